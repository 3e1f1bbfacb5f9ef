//! Tests whether two conjuncts can stand side by side and share the words around them.

use sentplan_fragments::Upos;

use super::agreement;
use super::alignment::Pair;
use super::conjunct::{Conjunct, Shape};
use crate::english::is_among;
use crate::fusion::syntax::{Clause, Origin, Relation, WordList};

/// Words that would relate the conjuncts to each other.
static RELATING_WORDS: WordList = WordList::new(
    "between among amongst combination mix mixture blend pair sum ratio total consist combine \
     compare confuse separate marry married",
);

/// What happens to a thing once, so that a place and a time for it belong to one event.
static SINGLE_EVENTS: WordList = WordList::new(
    "born died founded established built constructed created invented discovered written composed \
     painted designed completed buried",
);

/// "Black and white tea" is one tea.
static COLOURS: WordList = WordList::new("black white grey gray red blue green yellow brown pink");

pub(super) fn holds(pair: &Pair<'_, '_>) -> bool {
    let Pair { first, second, .. } = pair;
    first.word().relation == second.word().relation
        && are_of_a_kind(first, second)
        && [first, second].into_iter().all(|conjunct| {
            fits_its_role(conjunct) && can_share(conjunct) && !is_bound_from_above(conjunct)
        })
        && first.listed().all(|listed| listed.shape() <= first.shape())
        && (first.shape() == Shape::Clause || !ends_in_other_clause(first))
        && !reaches_over(first, second)
        && !hides_shared_preposition(first)
        && !repeats(first, second)
        && (first.shape() < Shape::Clause || first.range.start > 0)
}

fn are_of_a_kind(first: &Conjunct<'_, '_>, second: &Conjunct<'_, '_>) -> bool {
    let is_nominal = |conjunct: &Conjunct<'_, '_>| {
        conjunct.word().is_noun()
            || matches!(conjunct.word().upos, Upos::Pron | Upos::Num | Upos::Sym)
    };
    let is_attribute = first.word().relation.is_attribute();
    first.shape() == second.shape()
        && match first.shape() {
            Shape::Phrase if is_attribute => true,
            Shape::Phrase if is_nominal(first) => {
                let is_predicate = first.clause.is_predicate(first.head);
                is_nominal(second)
                    && first.is_time() == second.is_time()
                    && (!is_predicate || first.word().upos == second.word().upos)
            }
            Shape::Phrase => first.word().upos == second.word().upos,
            Shape::Prepositional => {
                let is_place =
                    |conjunct: &Conjunct<'_, '_>| is_among(conjunct.preposition(), "in at on near");
                let are_alike = first.preposition() == second.preposition()
                    || is_place(first) && is_place(second);
                are_alike && first.is_time() == second.is_time()
                    || describe_one_event(first, second)
            }
            Shape::Untensed => first.first_verb().inflection == second.first_verb().inflection,
            _ => true,
        }
}

fn fits_its_role(conjunct: &Conjunct<'_, '_>) -> bool {
    let (clause, word) = (conjunct.clause, conjunct.word());
    let governor = word.head.unwrap_or(conjunct.head);
    match word.relation {
        Relation::Subject if governor > conjunct.head => {
            let is_listable = word.is_noun() || word.is("you he she we they");
            is_listable && !conjunct.is_negative() && agreement::can_be_listed(conjunct)
        }
        // "A red car" and "a blue car" are two cars, and "a red and blue car" is one.
        Relation::Adjective | Relation::Compound => {
            let is_name = clause[governor].upos == Upos::Propn;
            let is_counted = clause.has(governor, Relation::Number);
            let fits_noun = if is_name {
                !word.is_capitalized() && word.relation == Relation::Adjective
            } else {
                !is_counted && !is_one_thing(clause, governor) && !COLOURS.contains(&word.key)
            };
            conjunct.head < governor && clause.origin == Origin::Parsed && fits_noun
        }
        Relation::NounModifier => {
            let is_in_subject = clause[governor].relation == Relation::Subject;
            !(is_one_thing(clause, governor) && (word.upos == Upos::Propn || is_in_subject))
        }
        Relation::Adverb => {
            !word.is_negator() && conjunct.head > governor || word.key.ends_with("ly")
        }
        Relation::Root
        | Relation::Subject
        | Relation::Object
        | Relation::IndirectObject
        | Relation::Oblique
        | Relation::OpenComplement
        | Relation::ClausalComplement
        | Relation::AdverbialClause
        | Relation::NounClause => true,
        _ => false,
    }
}

/// Whether the phrase at `noun` picks out one thing, which other modifiers would make another.
fn is_one_thing(clause: &Clause<'_>, noun: usize) -> bool {
    let is_determined =
        clause.has(noun, Relation::Determiner) || clause.has(noun, Relation::Possessor);
    is_determined && !clause[noun].is_plural() && !clause.has(noun, Relation::Auxiliary)
}

/// Whether the dependents outside the conjunct are understood with each conjunct of a list.
fn can_share(conjunct: &Conjunct<'_, '_>) -> bool {
    let clause = conjunct.clause;
    let is_clause = conjunct.shape() == Shape::Clause;
    conjunct.shared().all(|dependent| {
        let word = &clause[dependent];
        match (word.relation, dependent < conjunct.head) {
            (Relation::Adjective | Relation::Compound | Relation::Number, _) => false,
            (Relation::Flat | Relation::Fixed | Relation::Apposition, _) => false,
            (Relation::Determiner, _) => !word.is("a the another each every this that"),
            (Relation::Possessor, _) => conjunct.word().upos == Upos::Noun,
            (Relation::Case, is_before) => is_before && !word.is_in(&RELATING_WORDS),
            (Relation::Marker, _) => !(is_clause && word.is("that")),
            (Relation::Subject | Relation::Expletive, _) if word.is("there") => {
                conjunct.shape() < Shape::Tensed
            }
            (Relation::Auxiliary | Relation::Expletive | Relation::Subject, _) => !is_clause,
            (Relation::Adverb, true) => {
                let is_degree = conjunct.word().upos == Upos::Adj
                    && dependent + 1 == conjunct.head
                    && !word.is_negator();
                clause.is_predicate(conjunct.head) && !is_degree
                    || clause
                        .find(conjunct.head, Relation::Case)
                        .is_some_and(|case| dependent < case)
            }
            (_, true) | (Relation::Aside, _) => true,
            (Relation::Conjunct, _) => clause.is_predicate(dependent),
            (Relation::Object, _) => {
                !is_clause && !conjunct.is_negative() && conjunct.range.end == conjunct.head + 1
            }
            _ => !is_clause,
        }
    })
}

/// Whether the conjunct lies in a phrase that would name something else with a list in it.
fn is_bound_from_above(conjunct: &Conjunct<'_, '_>) -> bool {
    let clause = conjunct.clause;
    let relates = conjunct.word().head.is_some_and(|head| clause[head].is_in(&RELATING_WORDS));
    relates && conjunct.shape() == Shape::Phrase
        || clause.lineage(conjunct.head).skip(1).any(|above| match clause[above].relation {
            Relation::Subject => clause[above].is_verb() || is_one_thing(clause, above),
            Relation::Conjunct => !clause.is_predicate(above),
            Relation::RelativeClause | Relation::Apposition | Relation::Possessor => true,
            Relation::Flat | Relation::Compound | Relation::Number | Relation::Other => true,
            _ => false,
        })
}

/// Whether a modifier of the first conjunct would seem to cover the second, or to end with it:
/// "less effective and safe", "3 cats and dogs", "allergic to nuts and diabetic".
fn reaches_over(first: &Conjunct<'_, '_>, second: &Conjunct<'_, '_>) -> bool {
    let clause = first.clause;
    let is_adjective = first.word().upos == Upos::Adj && clause.is_predicate(first.head);
    let opens_bare = second.range.start == second.head;
    match first.shape() {
        Shape::Phrase if is_adjective => {
            let takes_complement = first.own().any(|word| clause.has(word, Relation::Case));
            opens_bare && first.range.start < first.head
                || takes_complement && second.own().next().is_none()
        }
        Shape::Phrase => opens_bare && first.find(Relation::Number).is_some(),
        Shape::Untensed => first.ends_in_clause() && first.word().relation == Relation::Root,
        _ => false,
    }
}

/// "was born in Oslo" and "was born in 1991".
pub(super) fn describe_one_event(first: &Conjunct<'_, '_>, second: &Conjunct<'_, '_>) -> bool {
    first.shape() == Shape::Prepositional
        && first.word().head.is_some_and(|verb| SINGLE_EVENTS.contains(&first.clause[verb].key))
        && (first.is_time() != second.is_time()
            || first.preposition() != second.preposition() && !first.is_time())
}

/// Whether another main clause would stand between the shared words and the next conjunct.
fn ends_in_other_clause(conjunct: &Conjunct<'_, '_>) -> bool {
    let clause = conjunct.clause;
    conjunct.own().any(|word| {
        let is_bracketed = clause.follows(clause.extent(word).start, "(");
        let is_loose = clause[word].relation == Relation::Aside || clause.has_word(word, "so");
        word > conjunct.head && is_loose && !is_bracketed && clause.subject(word).is_some()
    })
}

/// Whether the next conjunct would seem to continue a clause that ends this one.
fn hides_shared_preposition(conjunct: &Conjunct<'_, '_>) -> bool {
    let clause = conjunct.clause;
    conjunct.shared().any(|word| clause[word].relation == Relation::Case)
        && conjunct.own().any(|word| word > conjunct.head && clause[word].is_verb())
}

/// Whether the list would name something twice, as in "tea, and tea and coffee".
fn repeats(first: &Conjunct<'_, '_>, second: &Conjunct<'_, '_>) -> bool {
    let [a, b] = [first, second].map(|conjunct| conjunct.words().iter().map(|word| &word.key));
    a.eq(b)
}
