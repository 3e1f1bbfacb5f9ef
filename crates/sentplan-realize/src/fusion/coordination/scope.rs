//! Chooses the conjunction that says what the two clauses said.

use std::ops::Range;

use sentplan_fragments::Upos;

use super::alignment::Pair;
use super::conjunct::{Conjunct, Shape};
use crate::fusion::syntax::{Clause, Inflection, Relation, Word, WordList};

/// Words under which neither "and" nor "or" is sure to keep the sense.
static RESTRICTING_WORDS: WordList = WordList::new(
    "only few hardly scarcely barely rarely seldom refuse deny lack doubt forbid prevent \
     unable unlikely impossible except unless whether until nor neither",
);

/// Two claims about "some birds" need not be about the same birds.
static PARTIAL_QUANTIFIERS: WordList =
    WordList::new("some many most several another others half someone somebody something");

static CONDITIONS: WordList = WordList::new("if whenever");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Conjunction {
    And,
    Or,
    But,
}

impl Conjunction {
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::And => "and",
            Self::Or => "or",
            Self::But => "but",
        }
    }
}

/// What the words above and before a phrase do to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Context {
    Asserted,
    /// Under one negation or condition, which "or" distributes.
    Denied,
    Unclear,
}

/// `None` if any conjunction could change what a negation, a modal or a quantifier covers.
pub(super) fn conjunction(pair: &Pair<'_, '_>) -> Option<Conjunction> {
    let Pair { first, second, .. } = pair;
    let is_tensed = first.shape() >= Shape::Tensed;
    if has_partial_subject(first) || first.shape() == Shape::Tensed && could_absorb(first, second) {
        return None;
    }
    let contexts = [first, second].map(|c| context(c.clause, c.head, c.range.start));
    if contexts == [Context::Denied; 2] && !is_restricted(first) && !is_restricted(second) {
        return Some(Conjunction::Or);
    } else if contexts != [Context::Asserted; 2] {
        return None;
    }
    match (is_restricted(first), is_restricted(second)) {
        (false, false) => Some(Conjunction::And),
        _ if is_tensed => {
            let is_contrast = is_denied(first) != is_denied(second)
                && (is_denied(first) || is_same_verb(first, second));
            Some(if is_contrast { Conjunction::But } else { Conjunction::And })
        }
        // "no cats and no dogs", "a pool but no gym"
        (true, true) if is_denied(first) && is_denied(second) => Some(Conjunction::And),
        (false, true) if is_denied(second) => Some(Conjunction::But),
        (false, true) => Some(Conjunction::And),
        _ => None,
    }
}

/// Whether a word of the conjunct could seem to cover the next one too.
pub(super) fn is_restricted(conjunct: &Conjunct<'_, '_>) -> bool {
    conjunct.is_negative() || restricts(conjunct.clause, conjunct.range.clone())
}

fn restricts(clause: &Clause<'_>, mut words: Range<usize>) -> bool {
    words.any(|word| {
        let fails_to =
            clause[word].key.starts_with("fail") && clause.has(word, Relation::OpenComplement);
        fails_to || clause[word].is_in(&RESTRICTING_WORDS)
    })
}

/// Whether the head of the conjunct is itself negated.
fn is_denied(conjunct: &Conjunct<'_, '_>) -> bool {
    conjunct
        .own()
        .chain([conjunct.head])
        .any(|word| conjunct.clause[word].is_negator() && !conjunct.clause[word].is("without"))
}

/// Whether the clause leaves open that the thing at `noun` exists.
pub(crate) fn is_hypothetical(clause: &Clause<'_>, noun: usize) -> bool {
    context(clause, noun, noun) != Context::Asserted
}

fn context(clause: &Clause<'_>, head: usize, start: usize) -> Context {
    let (mut denials, mut is_in_other_clause, mut is_universal) = (0, false, false);
    for above in clause.lineage(head) {
        let before = clause.dependents(above).filter(|&word| clause.extent(word).end <= start);
        for word in before.chain((above < start).then_some(above)) {
            match effect(clause, word, word == above) {
                Context::Asserted => {}
                Context::Denied if !is_in_other_clause => denials += 1,
                _ => return Context::Unclear,
            }
            is_universal |= clause[word].is("always every all both need necessarily");
        }
        let has_tense = clause[clause.first_verb(above)].is_finite();
        match clause[above].relation {
            Relation::Conjunct | Relation::Aside | Relation::AdverbialClause if has_tense => break,
            _ => is_in_other_clause |= has_tense,
        }
    }
    match denials {
        0 => Context::Asserted,
        1 if !is_universal => Context::Denied,
        _ => Context::Unclear,
    }
}

/// What one word, or unless `is_alone` its phrase, does to the words after it.
fn effect(clause: &Clause<'_>, place: usize, is_alone: bool) -> Context {
    let word = &clause[place];
    let is_argument =
        matches!(word.relation, Relation::Subject | Relation::Object | Relation::Adverb);
    let phrase = if is_argument && !is_alone { clause.extent(place) } else { place..place + 1 };
    let is_condition = word.relation == Relation::Marker && CONDITIONS.contains(&word.key);
    let negator = phrase.clone().find(|&word| clause[word].is_negator());
    if restricts(clause, phrase) {
        return Context::Unclear;
    }
    match negator {
        None if is_condition => Context::Denied,
        None => Context::Asserted,
        // A parser may hang the "not" of "not all otters swim" from the verb.
        Some(_)
            if word.is("not") && word.head.and_then(|verb| clause.subject(verb)) > Some(place) =>
        {
            Context::Unclear
        }
        Some(negator) if negator == place && word.relation != Relation::Other => Context::Denied,
        // "no otters" and "no longer" deny; "not all otters" and "not long ago" do not.
        Some(negator) if clause[negator].is("no") && clause[negator].head == Some(place) => {
            Context::Denied
        }
        Some(_) => Context::Unclear,
    }
}

fn has_partial_subject(conjunct: &Conjunct<'_, '_>) -> bool {
    let clause = conjunct.clause;
    let subjects = clause.lineage(conjunct.head).filter_map(|above| clause.subject(above));
    let mut shared = subjects.filter(|&subject| clause.extent(subject).end <= conjunct.range.start);
    // "A whale" in the present is any whale; "a mouse" in the past is some mouse.
    shared.any(|subject| {
        is_partial(clause, subject) || clause.is_past() && clause.has_word(subject, "a")
    })
}

/// Whether the phrase at `noun` may pick out other things each time: "some birds", "ten mice".
pub(crate) fn is_partial(clause: &Clause<'_>, noun: usize) -> bool {
    let words = || clause.dependents(noun).chain([noun]).map(|word| &clause[word]);
    let is_definite = clause.has(noun, Relation::Possessor)
        || words().any(|word| word.is("the these those all both"))
        || clause[noun].upos == Upos::Propn;
    let is_count =
        |word: &Word<'_>| word.upos == Upos::Num && !word.is_date() || word.is("% percent");
    let is_counted = clause.spoken(clause.extent(noun).start..noun + 1).any(|word| {
        is_count(&clause[word]) && (word == noun || clause[word].relation == Relation::Number)
    });
    words().any(|word| PARTIAL_QUANTIFIERS.contains(&word.key)) || is_counted && !is_definite
}

/// Whether a word before `noun` in its phrase denies or restricts it: "not all", "only".
pub(crate) fn is_narrowed(clause: &Clause<'_>, noun: usize) -> bool {
    let mut modifiers = clause.words()[clause.extent(noun).start..noun].iter();
    modifiers.any(|word| word.is("not") || word.is_in(&RESTRICTING_WORDS))
}

/// Whether the second verb would seem to follow an auxiliary of the first: "They can swim and
/// run", "Ann was fired and sued".
fn could_absorb(first: &Conjunct<'_, '_>, second: &Conjunct<'_, '_>) -> bool {
    let (verb, last) = (second.first_verb(), first.listed().next_back());
    let last = last.as_ref().unwrap_or(first);
    let has_auxiliary = [first, last].iter().any(|c| c.find(Relation::Auxiliary).is_some());
    match (last.word().inflection, verb.inflection) {
        _ if verb.upos == Upos::Aux || !has_auxiliary => false,
        // After a denial, "but" shows where the auxiliary ends.
        (Inflection::Base, Inflection::Present) => !is_denied(first) || is_denied(second),
        (Inflection::Participle, Inflection::Past) => {
            last.first_verb().is("is are was were")
                && last.range.end == last.head + 1
                && second.find(Relation::Object).is_none()
        }
        _ => false,
    }
}

fn is_same_verb(first: &Conjunct<'_, '_>, second: &Conjunct<'_, '_>) -> bool {
    let [a, b] = [first, second].map(|c| c.word().lemma.unwrap_or(&c.word().key));
    a.starts_with(b) || b.starts_with(a)
}
