//! Hands the clauses of a text to the stages that merge them and choose how to refer.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use sentplan_english::value::Convention;
use sentplan_english::{Class, noun};
use sentplan_syntax::Text;
use sentplan_triples::{Pronoun as Given, Wording};

use super::analysis::{Analysis, Form, Referent};
use super::sort::Sort;
use super::tree::{self, Mentions, Statement};
use super::vocabulary::Description;
use super::{layout, noun_phrase, spans, statement, word};
use crate::discourse::{Entity, Genre, Pronoun};
use crate::fuser::{Discourse, Fuser};

/// One fact by itself.
pub(super) fn of_fact(analysis: &Analysis<'_>, fact: usize) -> String {
    let statements = statement::statements(analysis, &[fact]);
    let trees = statements
        .iter()
        .filter_map(|statement| tree::clause(analysis, statement, &mut Mentions::default()));
    trees.map(|tree| String::from(tree.to_text())).collect()
}

pub(super) fn wordings(analysis: &Analysis<'_>, groups: &[&[usize]]) -> Vec<Wording> {
    let implicit = genders(analysis, groups);
    let says_genders = |texts: &Vec<Text>| {
        let with_pronoun: FxHashSet<usize> =
            texts.iter().flat_map(|text| gendered(analysis, text)).collect();
        implicit.iter().all(|&fact| with_pronoun.contains(&analysis.messages[fact].fact.subject))
    };
    let mut texts = [Gender::ByPronoun, Gender::ByPronounAfterBreak]
        .into_iter()
        .map(|way| write(analysis, groups, &implicit, way));
    let texts = texts
        .find(says_genders)
        .unwrap_or_else(|| write(analysis, groups, &implicit, Gender::InWords));
    let wordings = texts.into_iter().zip(groups).map(|(text, group)| {
        let mut wording = spans::of_words(text);
        if analysis.convention == Convention::American {
            spans::close_dates(&mut wording);
        }
        spans::add_implied(analysis, group, &mut wording);
        wording
    });
    wordings.collect()
}

/// How a gender is said, from the best way to the surest.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gender {
    ByPronoun,
    /// Its group is cut in two, so that the second sentence can open with one.
    ByPronounAfterBreak,
    InWords,
}

/// The facts that give their subject a pronoun, and share a group with another fact about it.
fn genders(analysis: &Analysis<'_>, groups: &[&[usize]]) -> FxHashSet<usize> {
    let subject = |fact: usize| analysis.messages[fact].fact.subject;
    let is_gender = |&fact: &usize| {
        analysis.messages[fact].marks.description == Some(Description::Gender)
            && analysis.referents[subject(fact)].is_pronoun_from_facts()
    };
    let facts = groups.iter().flat_map(|group| {
        let (genders, others): (Vec<_>, Vec<_>) = group.iter().copied().partition(is_gender);
        let is_said = |&fact: &usize| analysis.messages[fact].fact.implied_by.is_none();
        let described: FxHashSet<usize> = others.into_iter().filter(is_said).map(subject).collect();
        genders.into_iter().filter(move |&fact| described.contains(&subject(fact)))
    });
    facts.collect()
}

/// The subjects that a text calls "he" or "she".
fn gendered<'a>(analysis: &'a Analysis<'_>, text: &'a Text) -> impl Iterator<Item = usize> + 'a {
    text.words().iter().filter_map(|word| {
        let source = word.source.as_ref()?;
        let is_gendered = spans::is_gendered(&text.as_str()[word.bytes.clone()]);
        (is_gendered && source.bytes.start == 0)
            .then(|| analysis.messages[source.item].fact.subject)
    })
}

fn write(
    analysis: &Analysis<'_>,
    groups: &[&[usize]],
    genders: &FxHashSet<usize>,
    way: Gender,
) -> Vec<Text> {
    let (mut trees, mut mentions) = (Vec::new(), Mentions::default());
    // The referents whose kind is said in the first group that is about them.
    let (mut topics, mut classified) = (FxHashSet::default(), FxHashSet::default());
    // The clauses of each sentence, and how many sentences each group has.
    let (mut members, mut sentence_counts) = (Vec::new(), Vec::new());
    let subject = |fact: usize| analysis.messages[fact].fact.subject;
    for (place, group) in groups.iter().enumerate() {
        let facts = group
            .iter()
            .copied()
            .filter(|fact| way == Gender::InWords || !genders.contains(fact))
            .collect_vec();
        let here: FxHashSet<usize> = facts.iter().copied().collect();
        let subjects = facts.iter().map(|&fact| analysis.messages[fact].fact.subject);
        let is_classified = |subject: &usize| {
            analysis.referents[*subject].kind.is_some_and(|kind| here.contains(&kind))
        };
        classified.extend(
            subjects.clone().filter(|&subject| topics.insert(subject)).filter(is_classified),
        );
        // A second "she" is a rival even if nothing is said of her.
        let objects = facts.iter().filter_map(|&fact| analysis.messages[fact].fact.object);
        let is_gendered = |&object: &usize| {
            matches!(analysis.referents[object].pronoun(), Some(Given::He | Given::She))
        };
        mentions.tracked.extend(subjects.chain(objects.filter(is_gendered)));
        let statements = statement::statements(analysis, &facts);
        let mut sentences =
            layout::sentences(analysis, statements, analysis.is_asked && trees.is_empty());
        let needs_break = way == Gender::ByPronounAfterBreak && facts.len() < group.len();
        if let ([only], true) = (&mut sentences[..], needs_break) {
            let second = only.split_off(middle(analysis, only));
            sentences.push(second);
        }
        let mut next = groups.get(place + 1).and_then(|next| next.first().copied());
        for statement in sentences.iter_mut().flatten().rev() {
            statement.is_continued =
                next.replace(statement.fact()).map(subject) == Some(subject(statement.fact()));
        }
        sentence_counts.push(sentences.len());
        for statements in sentences {
            let start = trees.len();
            trees.extend(
                statements
                    .iter()
                    .filter_map(|statement| tree::clause(analysis, statement, &mut mentions)),
            );
            members.push(start..trees.len());
        }
    }
    let discourse = Discourse::of_facts(
        trees,
        entities(analysis, &classified),
        Fuser::new().options(Genre::Facts),
    );
    let wordings =
        members.into_iter().map(|clauses| discourse.wording(&clauses.collect_vec())).collect_vec();
    let mut texts = discourse.write(&wordings).into_iter();
    sentence_counts.into_iter().map(|count| texts.by_ref().take(count).collect()).collect()
}

/// The place nearest to the middle that parts no two statements of one event.
fn middle(analysis: &Analysis<'_>, statements: &[Statement]) -> usize {
    let event = |place: usize| analysis.messages[statements[place].fact()].template.single_event();
    let places = (1..statements.len())
        .filter(|&place| event(place).is_none() || event(place) != event(place - 1));
    places
        .min_by_key(|place| place.abs_diff(statements.len().div_ceil(2)))
        .unwrap_or(statements.len())
}

fn entities(analysis: &Analysis<'_>, classified: &FxHashSet<usize>) -> Vec<Entity> {
    let kinds = analysis.referents.iter().enumerate().map(|(index, referent)| {
        let stated = referent
            .kind
            .map(|fact| noun_phrase::as_common(&analysis.messages[fact].fact.value.text));
        let kind = referent
            .given
            .kind()
            .map(String::from)
            .or(stated.clone().filter(|_| classified.contains(&index)));
        (kind.or_else(|| noun_in_name(referent)), stated)
    });
    let kinds = kinds.collect_vec();
    // "The airport" must be the only one, by any account.
    let mut uses: FxHashMap<String, usize> = FxHashMap::default();
    for (referent, (kind, stated)) in analysis.referents.iter().zip(&kinds) {
        let accounts = [
            kind.as_ref(),
            stated.as_ref(),
            Some(&referent.name).filter(|_| referent.form != Form::Common || referent.is_subject),
        ];
        let heads = accounts.into_iter().flatten().map(|phrase| noun::head(phrase).to_lowercase());
        heads.unique().for_each(|head| *uses.entry(head).or_default() += 1);
    }
    let entities = analysis.referents.iter().zip(kinds).map(|(referent, (kind, _))| {
        let is_clear = |kind: &String| {
            let is_plain = referent.given.kind().is_some()
                || noun_phrase::lacks_article(kind) && !kind.contains(" of ");
            is_plain
                && !referent.is_plural()
                && uses.get(&noun::head(kind).to_lowercase()) == Some(&1)
        };
        let short_name = referent.given.short_name().map(String::from);
        Entity {
            animacy: referent.animacy(),
            is_plural: referent.is_plural(),
            is_participant: referent.form == Form::Pronoun,
            pronoun: referent.pronoun().map(|pronoun| match pronoun {
                Given::He => Pronoun::He,
                Given::She => Pronoun::She,
                Given::It => Pronoun::It,
                _ => Pronoun::They,
            }),
            short_name: short_name.or_else(|| Some(format!("the {}", kind.filter(is_clear)?))),
            ..Entity::default()
        }
    });
    entities.collect()
}

/// "Airport", for "Norvik Airport".
fn noun_in_name(referent: &Referent) -> Option<String> {
    let head = noun::head(&referent.name);
    let is_kind = Class::PlaceHead.contains(head)
        && referent.sorts.has(Sort::Place)
        && !word::is_lower_case(head);
    is_kind.then(|| head.to_lowercase())
}
