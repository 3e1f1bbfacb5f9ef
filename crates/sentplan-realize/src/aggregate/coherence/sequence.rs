//! Finds how one sentence leads to the next: as its scene, its background or its reason.
//!
//! None of these ties claims a cause, since the input has not.

use sentplan_english::Class;
use sentplan_syntax::{Inflection, Relation, Upos};

use crate::clause::{Clause, Evaluation, Timing};

/// A longer sentence after an instruction is a remark of its own.
const MAX_WARNING_WORDS: usize = 5;

pub(in crate::aggregate) fn is_interruption(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let is_simple_past = second[second.root()].inflection == Inflection::Past;
    first.sets_scene
        && first.main_predicates().count() == 1
        && is_simple_past
        && second.timing_of(second.root()) == Timing::Event
        && !second.is_negated(second.root())
        && !(0..second.len()).any(|word| second.is_time(word))
}

/// "The site went down after a certificate had expired." The pluperfect vouches for the order.
pub(super) fn is_flashback(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let root = second.root();
    // Later in a story, it may be the background of an earlier event.
    first.opens_text
        && first.is_in_past()
        && (first.timing() == Timing::Event || first.is_mishap())
        && first.main_predicates().count() == 1
        && !first.has(first.root(), Relation::AdverbialClause)
        && !first.has_node(|word| {
            matches!(word.key(), "after" | "before" | "during") || word.is_negator()
        })
        && second.is_pluperfect()
        && second[root].inflection == Inflection::Participle
        && second.tense_count() == 1
        && second.timing() == Timing::Event
        && !second[root].is_form_of(Class::Expectation)
        && !second.is_negated(root)
        && !second.has(root, Relation::Adverb)
        && !(0..second.len()).any(|word| second.is_time(word))
        && first.topic() != second.topic()
}

/// "The generator did not start; its battery was flat."
pub(super) fn is_explanation(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let root = second.root();
    if first.is_command() {
        let is_about_it =
            second[0].upos == Upos::Pron && second[0].is_any(&[Class::Neuter, Class::ThirdPlural]);
        let is_warning = second.evaluation(root) == Some(Evaluation::Bad)
            || second[root].is_form_of(Class::Mishap)
            || second.has_word(root, "will");
        let is_related = is_about_it
            || super::share_noun(first, second)
                && second.evaluation(root).is_some()
                && !second.has_word(root, "can");
        return second.has_word(root, "otherwise")
            || is_related && is_warning && second.word_count() <= MAX_WARNING_WORDS;
    }
    let is_failure = first.is_mishap()
        || first.has_word(first.root(), "did")
            && first.is_negated(first.root())
            && !first.is_reassurance();
    let is_state = second.is_in_past()
        && !second[root].is_verb()
        && !second.is_classification()
        && !second.is_negated(root);
    let is_omission = second.is_pluperfect() && second.is_negated(root) && !second.is_reassurance();
    let is_fault = second.evaluation(root) == Some(Evaluation::Bad)
        || second[0].relation() == Relation::Possessor && second[0].is("its");
    is_failure && (is_state && is_fault || is_omission)
}

/// "Staff covered the drains, and no fuel leaked."
pub(super) fn is_upshot(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let root = second.root();
    let is_deed = first.is_in_past() && first.timing() == Timing::Event && !first.is_pluperfect();
    let is_remedy = first.main_predicates().any(|verb| first[verb].is_form_of(Class::Remedy));
    let is_recovery = second[root].is_form_of(Class::Restarting) && !second.is_negated(root);
    is_deed
        && second.is_in_past()
        && !first.is_mishap()
        && !first.is_negated(first.root())
        && (second.is_reassurance() && second[0].is_negator()
            || is_recovery && (is_remedy || first.has(first.root(), Relation::Object)))
}
