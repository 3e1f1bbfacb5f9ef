//! Finds the negations and conditions that a phrase falls under.

use crate::syntax::{Draft, Relation, WordList};

const CONDITIONS: WordList = WordList("if unless whether until provided when whenever once");
const NEGATIVE_VERBS: WordList = WordList("deny refuse fail lack doubt");

/// Whether a negation reaches `node` from a word above it.
pub(super) fn is_negated(draft: &Draft<'_>, node: usize) -> bool {
    let arcs = draft.lineage(node).zip(draft.lineage(node).skip(1));
    let mut in_scope = arcs.take_while(|&(below, _)| {
        let relation = draft[below].relation();
        let is_own_clause = matches!(relation, Relation::Conjunct | Relation::AdverbialClause)
            && draft.subject(below).is_some();
        !is_own_clause && relation != Relation::Parataxis
    });
    in_scope.any(|(below, above)| {
        draft[above].is_negation()
            || draft[above].is_in(NEGATIVE_VERBS)
            || draft.dependents(above).any(|other| {
                let negates = negates(draft, other)
                    || draft[other].relation().is_subject() && has_negation(draft, other);
                negates && other < below
            })
    })
}

/// Whether `word` is a negation, or heads one such as "no longer".
pub(super) fn negates(draft: &Draft<'_>, word: usize) -> bool {
    draft[word].is_negation()
        || draft[word].relation() == Relation::Adverb
            && draft.has_dependent(word, |d| d.is_negation())
}

/// Whether a dependent of `node` negates it.
pub(super) fn has_negation(draft: &Draft<'_>, node: usize) -> bool {
    draft.dependents(node).any(|word| negates(draft, word))
}

/// Whether the clause at `node` states a condition.
pub(super) fn is_condition(draft: &Draft<'_>, node: usize) -> bool {
    draft.dependents(node).any(|word| word < node && CONDITIONS.contains(&draft[word].form))
}

/// Whether `node` is, or lies within, a condition.
pub(super) fn is_conditional(draft: &Draft<'_>, node: usize) -> bool {
    draft.lineage(node).any(|above| is_condition(draft, above))
}

pub(super) fn is_question(draft: &Draft<'_>) -> bool {
    draft.nodes().iter().any(|node| node.is_punctuation() && node.form.contains('?'))
}
