//! Tests whether two conjuncts can stand side by side and share the words around them.

use sentplan_english::{Animacy, Class, noun};
use sentplan_syntax::{Inflection, Relation, Upos};

use super::agreement;
use super::alignment::Pair;
use super::conjunct::{Conjunct, Shape};
use crate::clause::Clause;

/// Whether the two have one role, and what is around them can be understood with each.
pub(super) fn share_context(pair: &Pair<'_, '_>) -> bool {
    let Pair { first, second, .. } = pair;
    have_one_role(first, second)
        && (first.shape() == second.shape() || are_qualities(first, second))
        && [first, second]
            .into_iter()
            .all(|conjunct| fits_its_role(conjunct) && can_share(conjunct))
        && first.listed().all(|listed| listed.shape() <= first.shape())
        && !repeats(first, second)
        && (first.shape() < Shape::Clause || first.range.start > 0)
}

/// Whether conjuncts of one shape make an even list.
pub(super) fn are_of_a_kind(first: &Conjunct<'_, '_>, second: &Conjunct<'_, '_>) -> bool {
    let is_nominal = |conjunct: &Conjunct<'_, '_>| {
        conjunct.word().is_noun()
            || matches!(conjunct.word().upos, Upos::Pron | Upos::Num | Upos::Sym)
    };
    let is_attribute = first.word().relation().is_attribute();
    match first.shape() {
        _ if are_qualities(first, second) => true,
        Shape::Phrase if is_attribute => true,
        Shape::Phrase if is_nominal(first) => {
            let is_predicate = first.clause.is_predicate(first.head);
            is_nominal(second)
                && first.is_time() == second.is_time()
                && (!is_predicate
                    || first.word().upos == second.word().upos
                        && first.clause.is_nationality(first.head)
                            == second.clause.is_nationality(second.head))
        }
        Shape::Phrase => first.word().upos == second.word().upos,
        Shape::Prepositional => {
            let is_place = |conjunct: &Conjunct<'_, '_>| {
                Class::PlacePreposition.contains(conjunct.preposition())
            };
            // "has toured throughout Europe and with a band"
            let are_circumstances = [first, second].iter().all(|conjunct| {
                conjunct.word().relation() == Relation::Oblique
                    && !conjunct.is_time()
                    && conjunct.preposition() != "of"
            });
            let are_alike = first.preposition() == second.preposition()
                || is_place(first) && is_place(second)
                || are_circumstances
                    && first.clause.is_statement()
                    && first.word().head.is_some_and(|verb| first.clause[verb].is_verb());
            are_alike && first.is_time() == second.is_time()
        }
        // "had been standing and not eaten"
        Shape::Untensed => {
            first.first_verb().inflection == second.first_verb().inflection
                && (first.auxiliary().is_none() || first.is_negative() == second.is_negative())
        }
        Shape::Tensed => {
            let numbers =
                [first, second].map(|conjunct| agreement::shows_plural(conjunct.first_verb()));
            !matches!(numbers, [Some(ours), Some(theirs)] if ours != theirs)
        }
        Shape::Clause => true,
    }
}

/// A parser may hang the same prepositional phrase from a verb in one sentence and a noun in the next,
/// and take "Tamil" for an adjective where it took "Hindi" for a noun.
fn have_one_role(first: &Conjunct<'_, '_>, second: &Conjunct<'_, '_>) -> bool {
    let is_guess = |conjunct: &Conjunct<'_, '_>| {
        matches!(conjunct.word().relation(), Relation::Oblique | Relation::NounModifier)
            && conjunct.word().confidence.is_some()
    };
    let is_people = |conjunct: &Conjunct<'_, '_>| {
        conjunct.word().relation().is_attribute()
            && conjunct.word().is_capitalized()
            && conjunct.word().confidence.is_some()
    };
    first.word().relation() == second.word().relation()
        || is_guess(first) && is_guess(second)
        || is_people(first) && is_people(second)
}

/// "is swollen and tender": after "is", a participle on its own is as good as an adjective.
fn are_qualities(first: &Conjunct<'_, '_>, second: &Conjunct<'_, '_>) -> bool {
    let is_adjective = |conjunct: &Conjunct<'_, '_>| conjunct.word().upos == Upos::Adj;
    let is_quality = |conjunct: &Conjunct<'_, '_>| {
        let clause = conjunct.clause;
        let follows_is = conjunct.range.start > 0
            && clause[conjunct.range.start - 1].is_a(Class::FiniteBe)
            && !clause.is_in_past();
        follows_is
            && (is_adjective(conjunct)
                || conjunct.word().inflection == Inflection::Participle && conjunct.ends_at_head())
    };
    is_quality(first) && is_quality(second) && is_adjective(first) != is_adjective(second)
}

fn fits_its_role(conjunct: &Conjunct<'_, '_>) -> bool {
    let (clause, word) = (conjunct.clause, conjunct.word());
    let governor = word.head.unwrap_or(conjunct.head);
    match word.relation() {
        Relation::Subject if governor > conjunct.head => {
            let is_listable = word.is_noun()
                || word.is_a(Class::SubjectPronoun) && !word.is("i") && !word.is("it");
            is_listable && !conjunct.is_negative()
        }
        // "A red car" and "a blue car" are two cars, and "a red and blue car" is one.
        Relation::Adjective | Relation::Compound => {
            let is_name = clause[governor].upos == Upos::Propn;
            let is_counted = clause.has(governor, Relation::Number);
            let fits_noun = if is_name {
                !word.is_capitalized() && word.relation() == Relation::Adjective
            } else {
                !is_counted && !is_one_thing(clause, governor) && !word.is_a(Class::Colour)
            };
            conjunct.head < governor && fits_noun
        }
        Relation::NounModifier => {
            let is_in_subject = clause[governor].relation() == Relation::Subject;
            !(is_one_thing(clause, governor) && (word.upos == Upos::Propn || is_in_subject))
        }
        Relation::Adverb => {
            !word.is_negator() && conjunct.head > governor || word.key().ends_with("ly")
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
pub(super) fn is_one_thing(clause: &Clause<'_>, noun: usize) -> bool {
    let is_determined =
        clause.has(noun, Relation::Determiner) || clause.has(noun, Relation::Possessor);
    is_determined && !clause[noun].is_plural() && clause.first_verb(noun) == noun
}

/// Whether the dependents outside the conjunct are understood with each conjunct of a list.
fn can_share(conjunct: &Conjunct<'_, '_>) -> bool {
    let clause = conjunct.clause;
    let is_clause = conjunct.shape() == Shape::Clause;
    conjunct.shared().all(|dependent| {
        let word = &clause[dependent];
        match (word.relation(), dependent < conjunct.head) {
            (Relation::Adjective | Relation::Compound | Relation::Number, _) => false,
            (Relation::Flat | Relation::Fixed | Relation::Particle | Relation::Apposition, _) => {
                false
            }
            // "is a painter and engraver"
            (Relation::Determiner, _) if word.is("a") && conjunct.head == clause.root() => {
                clause.is_classification()
                    && noun::is_known(conjunct.word().key())
                    && noun::animacy(conjunct.word().key()) != Some(Animacy::Thing)
            }
            (Relation::Determiner, _) => !word.is("the") && !word.is_a(Class::SingularDeterminer),
            (Relation::Possessor, _) => conjunct.word().upos == Upos::Noun,
            (Relation::Case, is_before) => is_before && !word.is_form_of(Class::RelatingWord),
            (Relation::Marker, _) => !(is_clause && word.is("that")),
            (Relation::Subject | Relation::Expletive, _) if word.is("there") => {
                conjunct.shape() < Shape::Tensed
            }
            (relation, _) if relation.is_auxiliary() || relation.is_subject() => !is_clause,
            (Relation::Adverb, true) => {
                let is_degree = conjunct.word().upos == Upos::Adj
                    && dependent + 1 == conjunct.head
                    && !word.is_negator();
                clause.is_predicate(conjunct.head) && !is_degree
                    || clause
                        .find(conjunct.head, Relation::Case)
                        .is_some_and(|case| dependent < case)
            }
            (relation, is_before) if is_before || relation.is_aside() => true,
            (Relation::Conjunct, _) => clause.is_predicate(dependent),
            (Relation::Object, _) => {
                !is_clause && !conjunct.is_negative() && conjunct.ends_at_head()
            }
            _ => !is_clause,
        }
    })
}

/// Whether the list would name something twice, as in "tea, and tea and coffee".
fn repeats(first: &Conjunct<'_, '_>, second: &Conjunct<'_, '_>) -> bool {
    let [a, b] = [first, second].map(|conjunct| conjunct.words().iter().map(|word| word.key()));
    a.eq(b)
}
