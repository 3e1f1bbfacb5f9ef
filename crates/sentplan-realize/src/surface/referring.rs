//! Chooses how to refer: by the name first, and then by a pronoun or a short name.
//!
//! A pronoun is written only where the reader that links the input would be sure of it. A pronoun of
//! the input is never given a name, since a wrong guess would then be stated as fact.

use std::borrow::Cow;
use std::ops::Range;

use sentplan_english::{Animacy, Class};
use sentplan_syntax::{Edit, Inflection, Node, Relation, Upos};

use super::rivals;
use crate::aggregate::{Construction, Context};
use crate::clause::Clause;
use crate::discourse::{
    Anaphor, Entity, Form, Genre, Mention, Pronoun, Read, Resolution, Seen, mentions,
};

/// Other words for a mention.
struct Change {
    noun: usize,
    /// The words that go.
    phrase: Range<usize>,
    form: Cow<'static, str>,
    /// The article whose place it takes: "the capital of Italy" becomes "its capital".
    article: Option<usize>,
    /// How a later pronoun sees it.
    seen_as: Form,
}

/// Beside each clause, the clause to say for it, if that is another.
pub(super) fn refer<'a>(clauses: &[&Clause<'a>], context: Context<'_>) -> Vec<Option<Clause<'a>>> {
    let mut referrer =
        Referrer { context, read: Vec::new(), is_known: vec![false; context.entities.len()] };
    clauses.iter().map(|clause| referrer.refer(clause)).collect()
}

struct Referrer<'c, 'a> {
    context: Context<'c>,
    read: Vec<Read<'c, 'a>>,
    /// Beside each entity: whether the text has brought it in yet.
    is_known: Vec<bool>,
}

impl<'c, 'a> Referrer<'c, 'a> {
    fn refer(&mut self, clause: &'c Clause<'a>) -> Option<Clause<'a>> {
        let mut here = Read { clause, seen: Vec::new() };
        let mut changes: Vec<Change> = Vec::new();
        for mut mention in mentions(clause) {
            let noun = mention.noun;
            let Some(entity) = clause[noun].entity.filter(|&entity| entity < self.is_known.len())
            else {
                continue;
            };
            let is_known = std::mem::replace(&mut self.is_known[entity], true);
            if changes.iter().any(|change| change.phrase.contains(&noun)) {
                continue;
            }
            if let Some(change) = is_known.then(|| self.change(&here, mention, entity)).flatten() {
                // Its owner goes with it.
                changes.retain(|owner| !change.phrase.contains(&owner.noun));
                here.seen.retain(|owner| !change.phrase.contains(&owner.noun));
                mention.form = change.seen_as;
                changes.push(change);
            }
            here.seen.push(Seen::new(clause, mention, entity));
        }
        self.read.push(here);
        (!changes.is_empty()).then(|| apply(clause, changes))
    }

    /// Facts never have the "it" of "it took a week", so a topic with no rival is always understood.
    fn continues_lone_topic(&self, here: &Read<'c, 'a>, noun: usize, pronoun: Pronoun) -> bool {
        let read = if here.seen.is_empty() { self.read.last() } else { Some(here) };
        let (seen, word) = (read.map_or(&[][..], |read| &read.seen), &here.clause[noun]);
        let is_own = |seen: &Seen| Some(seen.entity) == word.entity;
        self.context.options.genre == Genre::Facts
            && matches!(word.relation(), Relation::Subject | Relation::Possessor)
            && seen.first().is_some_and(is_own)
            && seen
                .iter()
                .all(|seen| is_own(seen) || !self.context.entities[seen.entity].may_be(pronoun))
    }

    fn change(&self, here: &Read<'c, 'a>, mention: Mention, index: usize) -> Option<Change> {
        let (clause, entity, noun) = (here.clause, &self.context.entities[index], mention.noun);
        let is_understood = |pronoun| {
            let anaphor = Anaphor {
                pronoun,
                word: noun,
                here,
                before: &self.read,
                entities: self.context.entities,
            };
            self.continues_lone_topic(here, noun, pronoun)
                || matches!(anaphor.resolve(), Resolution::Sure(meant) if meant == index)
        };
        let options = self.context.options;
        if options.genre == Genre::Fragments || clause.is_quoted(noun) {
            return None;
        }
        // In "On the merits, they say", a reader looks no further back than "the merits".
        let follows_opening = clause[noun].relation() == Relation::Subject
            && entity.animacy != Some(Animacy::Person)
            && (clause.extent(noun).start > 0 && here.seen.iter().all(|seen| seen.entity != index));
        if !clause.is_sure()
            || follows_opening
            || !is_replaceable(clause, mention)
            || clause.anchors.contains(&index)
        {
            return None;
        }
        let previous = self.read.last().map(|read| read.clause);
        let is_clear = |pronoun: Pronoun| {
            let is_text = self.context.is_text();
            is_text && rivals::repeats_object(clause, noun, pronoun)
                || is_understood(pronoun)
                    && (options.genre == Genre::Facts
                        || !rivals::follows_unlinked(previous, clause, noun, pronoun))
                    && !(is_text && rivals::has_nearer(previous, clause, noun, pronoun))
        };
        let pronoun = entity
            .pronoun
            .filter(|&pronoun| options.allows(Construction::Pronoun) && is_clear(pronoun));
        pronoun.and_then(|pronoun| pronoun_for_name(clause, noun, pronoun)).or_else(|| {
            let is_full = mention.form == Form::Name && options.allows(Construction::ShortName);
            is_full.then(|| short_name(clause, noun, entity, options.genre)).flatten()
        })
    }
}

/// Whether the phrase only points to what is known, in a place where a pronoun can stand.
fn is_replaceable(clause: &Clause<'_>, mention: Mention) -> bool {
    use Relation::{IndirectObject, NounModifier, Object, Oblique, Possessor, Subject};
    let (noun, word) = (mention.noun, &clause[mention.noun]);
    let is_in_title = word.relation() != Subject
        && word
            .head
            .is_some_and(|head| clause[head].is_capitalized() && clause[head].upos == Upos::Propn);
    let has_role = match word.relation() {
        Subject => {
            word.head > Some(noun)
                && (word.head != Some(clause.root()) || clause.has_whole_subject())
        }
        Object | IndirectObject | Possessor => true,
        Oblique | NounModifier => clause.preposition(noun).is_some(),
        _ => false,
    };
    matches!(mention.form, Form::Name | Form::Definite | Form::Bare)
        && has_role
        && !is_in_title
        && clause.only_points_back(noun)
        && !mention.is_predicative(clause)
        && !mention.points_back(clause)
        && !word.head.is_some_and(|verb| clause[verb].is_a(Class::NamingParticiple) && verb < noun)
}

fn pronoun_for_name(clause: &Clause<'_>, noun: usize, pronoun: Pronoun) -> Option<Change> {
    let word = &clause[noun];
    if let Some(owned) = clause.owned_by(noun) {
        let (form, article) = (pronoun.as_owner()?.into(), Some(owned.start - 1));
        return Some(Change {
            noun,
            phrase: clause.extent(noun),
            form,
            article,
            seen_as: Form::Pronoun(pronoun),
        });
    }
    let (form, phrase) = match word.relation() {
        Relation::Possessor => (pronoun.as_owner()?, clause.extent(noun)),
        // The verb would have to change: "the staff are", or a singular "they".
        Relation::Subject if !agrees(&clause[clause.first_verb(word.head?)], pronoun) => {
            return None;
        }
        Relation::Subject => (pronoun.as_subject()?, clause.noun_phrase(noun)),
        // "gave Ann it"
        Relation::Object
            if !clause.nodes()[..clause.noun_phrase(noun).start].last().is_some_and(|before| {
                before.is_verb() || before.relation() == Relation::Particle
            }) =>
        {
            return None;
        }
        // "lives in it", "the mayor of it"
        Relation::Oblique | Relation::NounModifier
            if !pronoun.is_personal() || clause.preposition(noun) == Some("of") =>
        {
            return None;
        }
        _ => (pronoun.as_object()?, clause.noun_phrase(noun)),
    };
    Some(Change { noun, phrase, form: form.into(), article: None, seen_as: Form::Pronoun(pronoun) })
}

fn agrees(verb: &Node<'_>, pronoun: Pronoun) -> bool {
    let is_plural = verb.inflection == Inflection::Present || verb.is("were");
    let is_singular = verb.inflection == Inflection::ThirdPerson || verb.is("was");
    if pronoun == Pronoun::They { !is_singular } else { !is_plural }
}

fn short_name(clause: &Clause<'_>, noun: usize, entity: &Entity, genre: Genre) -> Option<Change> {
    let (phrase, short) = (clause.noun_phrase(noun), entity.short_name.as_ref()?);
    // A name that was made from data is one word, however long.
    let is_shorter =
        genre == Genre::Facts || short.split(' ').count() < clause.words(phrase.clone()).count();
    is_shorter.then(|| Change {
        noun,
        phrase,
        form: short.clone().into(),
        article: None,
        seen_as: Form::Name,
    })
}

fn apply<'a>(clause: &Clause<'a>, changes: Vec<Change>) -> Clause<'a> {
    let mut edit = Edit::of(clause);
    for Change { noun, phrase, form, article, seen_as } in changes {
        if let Some(article) = article {
            edit.put_after(article, &[noun]);
            edit.remove([article]);
        }
        // "picked it up"
        if let Some(particle) = phrase.start.checked_sub(1).filter(|&before| {
            matches!(seen_as, Form::Pronoun(_))
                && clause[noun].relation() == Relation::Object
                && clause[before].relation() == Relation::Particle
        }) {
            edit.put_after(noun, &[particle]);
        }
        edit.remove(phrase.filter(|&word| word != noun));
        let word = &mut edit[noun];
        word.set_form(form);
        (word.has_opening_capital, word.is_verbatim) = (false, false);
    }
    clause.edited(edit)
}
