//! Hands the clauses of a text to the stages that merge them and choose how to refer.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use sentplan_english::{Class, Classes, noun};
use sentplan_syntax::Text;
use sentplan_triples::{FactSpan, Pronoun as Given, Wording};

use super::analysis::{Analysis, Form, Referent};
use super::sort::Sort;
use super::tree::{self, Mentions, Statement};
use super::vocabulary::Description;
use super::{noun_phrase, statement, word};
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
    texts.into_iter().map(with_spans).collect()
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
        let is_gendered = Classes::of(&text.as_str()[word.bytes.clone()])
            .has_any(&[Class::Masculine, Class::Feminine]);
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
    let mut members = Vec::new();
    for group in groups {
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
        let start = trees.len();
        let statements = statement::statements(analysis, &facts);
        trees.extend(
            statements
                .iter()
                .filter_map(|statement| tree::clause(analysis, statement, &mut mentions)),
        );
        let is_cut = way == Gender::ByPronounAfterBreak && facts.len() < group.len();
        let cut = if is_cut {
            trees.len().min(start + middle(analysis, &statements))
        } else {
            trees.len()
        };
        members.extend([start..cut, cut..trees.len()]);
    }
    let discourse = Discourse::of_facts(
        trees,
        entities(analysis, &classified),
        Fuser::new().options(Genre::Facts),
    );
    let wordings =
        members.into_iter().map(|clauses| discourse.wording(&clauses.collect_vec())).collect_vec();
    discourse
        .write(&wordings)
        .into_iter()
        .tuples()
        .map(|(first, second)| [first, second].into_iter().collect())
        .collect()
}

/// The place nearest to the middle that parts no two statements of one event.
fn middle(analysis: &Analysis<'_>, statements: &[Statement]) -> usize {
    let event = |place: usize| {
        analysis.messages[statements[place].facts.first()?.fact].template.single_event()
    };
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

/// Neighbouring words that stand for the same part of a fact make one span.
fn with_spans(text: Text) -> Wording {
    let words = text.words().iter().map(|word| {
        let source = word.source.as_ref()?;
        Some(FactSpan {
            output: word.bytes.clone(),
            fact: source.item,
            input: source.bytes.clone(),
        })
    });
    let runs = words.coalesce(|run, word| match (run, word) {
        (Some(run), Some(word)) if (run.fact, &run.input) == (word.fact, &word.input) => {
            Ok(Some(FactSpan { output: run.output.start..word.output.end, ..run }))
        }
        parted => Err(parted),
    });
    let spans = runs.flatten().collect();
    let mut wording = Wording::from(String::from(text));
    wording.spans = spans;
    wording
}
