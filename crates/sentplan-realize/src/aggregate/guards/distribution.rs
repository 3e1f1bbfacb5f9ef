//! What was said of each member of a list is not turned into a claim about them together.

use sentplan_english::Class;
use sentplan_syntax::{Relation, Upos};

use crate::aggregate::agreement::{countable_class, predicates};
use crate::aggregate::candidate::{Candidate, Overlap, Site};
use crate::aggregate::conjunct::{Conjunct, Shape};
use crate::aggregate::parallel::is_one_thing;
use crate::clause::Timing;

pub(super) fn holds(site: &Site<'_, '_>, candidate: &Candidate<'_, '_>) -> bool {
    let Overlap::Context(pair) = candidate.overlap else { return true };
    [&pair.first, &pair.second].into_iter().all(|conjunct| {
        let is_subject = conjunct.word().relation() == Relation::Subject
            && conjunct.word().head > Some(conjunct.head);
        let is_pooled = shares_one_object(conjunct)
            || site.context.is_prose() && shares_one_amount(conjunct)
            || site.context.is_text() && shares_one_whole(conjunct);
        !is_bound_from_above(conjunct) && !is_pooled && (!is_subject || can_be_listed(conjunct))
    })
}

/// Whether what is said of this subject alone can be said of it in a list.
fn can_be_listed(subject: &Conjunct<'_, '_>) -> bool {
    let clause = subject.clause;
    let Some(head) = subject.word().head else { return false };
    let said = &clause.nodes()[subject.range.end..];
    let is_one_thing = predicates(clause, head).any(|predicate| {
        let word = &clause[predicate];
        let is_nominal = word.is_noun() || matches!(word.upos, Upos::Pron | Upos::Num);
        let is_counted = word.is_plural() && !clause.has_word(predicate, "the")
            || predicate == clause.root() && countable_class(clause).is_some();
        is_nominal && !is_counted && !clause.has(predicate, Relation::Case)
            || word.is_form_of(Class::CollectivePredicate)
                && !clause.has(predicate, Relation::Object)
            || clause.has_word(predicate, "the") && !clause.has(predicate, Relation::Case)
    });
    !is_one_thing
        && !said.iter().any(|word| !word.is_supplied() && word.is_a(Class::SubjectOriented))
}

/// In "gave Bob and Carl a book", there is one book.
fn shares_one_object(conjunct: &Conjunct<'_, '_>) -> bool {
    let (clause, word) = (conjunct.clause, conjunct.word());
    let is_recipient = word.relation() == Relation::IndirectObject
        || word.relation() == Relation::Oblique
            && matches!(clause.preposition(conjunct.head), Some("to" | "from" | "for"));
    let object =
        word.head.filter(|_| is_recipient).and_then(|verb| clause.find(verb, Relation::Object));
    object
        .is_some_and(|object| clause.has_word(object, "a") || clause.has(object, Relation::Number))
        && word.head.is_some_and(|verb| clause.timing_of(verb) == Timing::Event)
}

/// "a layer of pasta and cheese" is one layer.
fn shares_one_whole(conjunct: &Conjunct<'_, '_>) -> bool {
    let clause = conjunct.clause;
    let is_one = |whole: usize| {
        clause.has_word(whole, "a")
            && clause[whole].relation() == Relation::Object
            && clause[whole].head.is_some_and(|verb| clause.timing_of(verb) == Timing::Event)
    };
    conjunct.word().relation() == Relation::NounModifier
        && clause.preposition(conjunct.head) == Some("of")
        && conjunct.word().head.is_some_and(is_one)
}

/// "500 units in March and June" is a total.
fn shares_one_amount(conjunct: &Conjunct<'_, '_>) -> bool {
    let (clause, word) = (conjunct.clause, conjunct.word());
    let is_amount = |object: usize| {
        clause[object].relation() == Relation::Object && clause.has(object, Relation::Number)
    };
    let is_circumstance = matches!(word.relation(), Relation::Oblique | Relation::NounModifier);
    is_circumstance
        && word.head.is_some_and(|head| is_amount(head) || clause.dependents(head).any(is_amount))
}

/// Whether the conjunct lies in a phrase that would name something else with a list in it.
fn is_bound_from_above(conjunct: &Conjunct<'_, '_>) -> bool {
    let clause = conjunct.clause;
    let relates =
        conjunct.word().head.is_some_and(|head| clause[head].is_form_of(Class::RelatingWord));
    relates && conjunct.shape() == Shape::Phrase
        || clause.lineage(conjunct.head).skip(1).any(|above| match clause[above].relation() {
            Relation::Subject | Relation::ClausalSubject => {
                clause[above].is_verb() || is_one_thing(clause, above)
            }
            Relation::Conjunct => !clause.is_predicate(above),
            Relation::RelativeClause | Relation::Apposition | Relation::Possessor => true,
            Relation::Flat | Relation::Compound | Relation::Number | Relation::Other => true,
            _ => false,
        })
}
