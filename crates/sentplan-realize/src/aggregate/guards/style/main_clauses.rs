//! Tells whether "and" between two whole clauses helps a reader.

use sentplan_syntax::{Node, Relation, Upos};

use super::MAX_SHORT_WORDS;
use crate::clause::{Clause, Timing};

const MAX_WORDS: usize = 24;

pub(super) fn belong_together(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let words = first.word_count() + second.word_count() + 1;
    if words > MAX_WORDS || second.has_connective() {
        return false;
    } else if !first.is_statement() {
        // A prohibition is no step.
        return !second.has_node(Node::is_negator) && !first.says_same_as(second);
    }
    let is_simple =
        |clause: &Clause<'_>| clause.main_predicates().count() == 1 && clause.tense_count() == 1;
    let is_parallel = first[first.root()].base_form() == second[second.root()].base_form();
    is_simple(first)
        && is_simple(second)
        && first.topic() != second.topic()
        && !second.leans_back
        && (is_parallel
            || goes_on_to_part(first, second)
            || words <= MAX_SHORT_WORDS && are_a_pair(first, second))
}

/// "Italy is a republic, and its capital is Rome."
fn goes_on_to_part(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let owner = |clause: &Clause<'_>| {
        let is_owner = |&word: &usize| {
            clause[word].relation() == Relation::Possessor || clause.owned_by(word).is_some()
        };
        clause[clause.dependents(clause.subject(clause.root())?).find(is_owner)?].entity
    };
    owner(second).is_some_and(|entity| [first.topic(), owner(first)].contains(&Some(entity)))
}

/// "The menu is short, and the staff are friendly.", "It hit a shelf, and the shelf fell."
fn are_a_pair(first: &Clause<'_>, second: &Clause<'_>) -> bool {
    let is_remark = |clause: &Clause<'_>| {
        clause[clause.root()].upos == Upos::Adj
            && clause
                .subject(clause.root())
                .is_some_and(|subject| clause[subject].upos == Upos::Noun)
    };
    let is_outcome = first.timing().min(second.timing()) == Timing::Event
        && !second.is_pluperfect()
        && second.topic().is_some()
        && first.has_node(|word| word.entity == second.topic());
    let is_plain =
        |clause: &Clause<'_>| !clause.has_node(|word| word.is_negator() || word.is("and"));
    (is_remark(first) && is_remark(second) || is_outcome)
        && first.is_in_past() == second.is_in_past()
        && is_plain(first)
        && is_plain(second)
}
