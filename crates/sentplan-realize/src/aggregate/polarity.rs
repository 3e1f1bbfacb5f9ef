//! Finds the negations and conditions that a phrase falls under, and the conjunction that suits them.

use std::ops::Range;

use sentplan_english::Class;
use sentplan_syntax::{Node, Relation};

use super::alignment::Pair;
use super::conjunct::{Conjunct, Shape};
use crate::clause::Clause;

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
    let contexts = [first, second].map(|c| context(c.clause, c.head, c.range.start));
    if contexts == [Context::Denied; 2] && !is_restricted(first) && !is_restricted(second) {
        return Some(Conjunction::Or);
    } else if contexts != [Context::Asserted; 2] {
        return None;
    }
    match (is_restricted(first), is_restricted(second)) {
        // "May take a refund and a new one" would allow both at once.
        (false, false) if first.shape() <= Shape::Prepositional && is_only_possible(first) => {
            Some(Conjunction::Or)
        }
        (false, false) if are_means(first) => Some(Conjunction::Or),
        (false, false) => Some(Conjunction::And),
        _ if is_tensed => {
            // "was not renamed but was moved"
            let is_correction = is_denied(first)
                && [first, second].iter().all(|conjunct| {
                    conjunct.auxiliary().is_some_and(Node::is_be) && conjunct.ends_at_head()
                });
            // "can swim but cannot dive"
            let are_abilities = [first, second].iter().all(|conjunct| {
                conjunct.auxiliary().is_some_and(|verb| verb.base_form() == "can")
                    && conjunct.word().inflection == first.word().inflection
            });
            let is_contrast = first.is_negative() != second.is_negative()
                && (is_same_verb(first, second) && is_denied(first) != is_denied(second)
                    || is_correction
                    || are_abilities)
                && !first.words().iter().chain(second.words()).any(|word| word.is("but"));
            Some(if is_contrast { Conjunction::But } else { Conjunction::And })
        }
        // "no cats and no dogs", "a pool but no gym"
        (true, true) if is_denied(first) && is_denied(second) => Some(Conjunction::And),
        (false, true) if is_denied(second) => Some(Conjunction::But),
        (false, true) => Some(Conjunction::And),
        _ => None,
    }
}

/// "can sign in with a code and a card" would take both.
fn are_means(conjunct: &Conjunct<'_, '_>) -> bool {
    let clause = conjunct.clause;
    let is_means = conjunct.word().relation() == Relation::Oblique
        && matches!(clause.preposition(conjunct.head), Some("with" | "by" | "via" | "through"));
    let is_able = |verb: usize| verb < conjunct.range.start && clause[verb].is("can");
    is_means && conjunct.word().head.is_some_and(|verb| clause.auxiliaries(verb).any(is_able))
}

/// Whether it falls under "may" or "might".
pub(super) fn is_only_possible(conjunct: &Conjunct<'_, '_>) -> bool {
    let clause = conjunct.clause;
    let is_may = |verb: usize| {
        verb < conjunct.range.start && (clause[verb].is("may") || clause[verb].is("might"))
    };
    clause.lineage(conjunct.head).any(|above| clause.auxiliaries(above).any(is_may))
}

/// Whether a word of the conjunct could seem to cover the next one too.
pub(super) fn is_restricted(conjunct: &Conjunct<'_, '_>) -> bool {
    conjunct.is_negative() || restricts(conjunct.clause, conjunct.range.clone())
}

fn is_restrictor(word: &Node<'_>) -> bool {
    word.is_any(&[Class::NearNegator, Class::Exclusive])
        || word.is_form_of(Class::Restrictor)
        || word.is_form_of(Class::NegativeVerb)
}

fn restricts(clause: &Clause<'_>, mut words: Range<usize>) -> bool {
    words.any(|word| {
        // "The pump failed" denies nothing.
        let is_plain_failure =
            clause[word].base_form() == "fail" && !clause.has(word, Relation::OpenComplement);
        is_restrictor(&clause[word]) && !is_plain_failure
    })
}

/// Whether the head of the conjunct is itself negated.
pub(super) fn is_denied(conjunct: &Conjunct<'_, '_>) -> bool {
    conjunct
        .own()
        .chain([conjunct.head])
        .any(|word| conjunct.clause[word].is_negator() && !conjunct.clause[word].is("without"))
}

/// Whether the clause leaves open that the thing at `noun` exists.
pub(super) fn is_hypothetical(clause: &Clause<'_>, noun: usize) -> bool {
    context(clause, noun, noun) != Context::Asserted
}

fn context(clause: &Clause<'_>, head: usize, start: usize) -> Context {
    let (mut denials, mut is_in_other_clause, mut is_universal) = (0, false, false);
    for above in clause.lineage(head) {
        let before = clause.dependents(above).filter(|&word| clause.extent(word).end <= start);
        for word in before.chain((above < start).then_some(above)) {
            // "Denies fever and pain" denies each.
            let is_own_verb = clause[head].relation() == Relation::Object
                && clause[head].head == Some(word)
                && clause[head].is_noun();
            match effect(clause, word, word == above) {
                _ if is_own_verb && clause[word].is_form_of(Class::NegativeVerb) => {}
                Context::Asserted => {}
                Context::Denied if !is_in_other_clause => denials += 1,
                _ => return Context::Unclear,
            }
            is_universal |= clause[word].is_a(Class::Universal);
        }
        let has_tense = clause[clause.first_verb(above)].is_finite();
        match clause[above].relation() {
            Relation::Conjunct | Relation::AdverbialClause if has_tense => break,
            relation if relation.is_aside() && has_tense => break,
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
        matches!(word.relation(), Relation::Subject | Relation::Object | Relation::Adverb);
    let phrase = if is_argument && !is_alone { clause.extent(place) } else { place..place + 1 };
    let is_condition = word.relation() == Relation::Marker && word.is_a(Class::Supposition);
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
        Some(negator) if negator == place && word.relation() != Relation::Other => Context::Denied,
        // "no otters" and "no longer" deny; "not all otters" and "not long ago" do not.
        Some(negator) if clause[negator].is("no") && clause[negator].head == Some(place) => {
            Context::Denied
        }
        Some(_) => Context::Unclear,
    }
}

/// Whether a word before `noun` in its phrase denies or restricts it: "not all", "only".
pub(super) fn is_narrowed(clause: &Clause<'_>, noun: usize) -> bool {
    let mut modifiers = clause.nodes()[clause.extent(noun).start..noun].iter();
    modifiers.any(|word| word.is("not") || is_restrictor(word))
}

fn is_same_verb(first: &Conjunct<'_, '_>, second: &Conjunct<'_, '_>) -> bool {
    first.word().base_form() == second.word().base_form()
}
