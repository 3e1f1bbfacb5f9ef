//! Finds the negations and conditions that a phrase falls under.

use sentplan_english::Class;
use sentplan_syntax::{Node, Relation, Tree, Upos};

pub(super) fn is_negation(word: &Node<'_>) -> bool {
    word.is_negator()
        || word.is_a(Class::NearNegator)
        || word.upos != Upos::Intj && word.has_feature("Polarity", "Neg")
}

/// Whether a negation reaches `node` from a word above it.
pub(super) fn is_negated(tree: &Tree<'_>, node: usize) -> bool {
    let arcs = tree.lineage(node).zip(tree.lineage(node).skip(1));
    let mut in_scope = arcs.take_while(|&(below, _)| {
        let relation = tree[below].relation();
        let is_own_clause = matches!(relation, Relation::Conjunct | Relation::AdverbialClause)
            && tree.subject(below).is_some();
        !is_own_clause && relation != Relation::Parataxis
    });
    in_scope.any(|(below, above)| {
        is_negation(&tree[above])
            || tree[above].is_form_of(Class::NegativeVerb)
            || tree.dependents(above).any(|other| {
                let negates = negates(tree, other)
                    || tree[other].relation().is_subject() && has_negation(tree, other);
                negates && other < below
            })
    })
}

/// Whether `word` is a negation, or heads one such as "no longer".
pub(super) fn negates(tree: &Tree<'_>, word: usize) -> bool {
    is_negation(&tree[word])
        || tree[word].relation() == Relation::Adverb && tree.has_dependent(word, is_negation)
}

/// Whether a dependent of `node` negates it.
pub(super) fn has_negation(tree: &Tree<'_>, node: usize) -> bool {
    tree.dependents(node).any(|word| negates(tree, word))
}

/// Whether the clause at `node` states a condition.
pub(super) fn is_condition(tree: &Tree<'_>, node: usize) -> bool {
    tree.dependents(node)
        .any(|word| word < node && tree[word].is_any(&[Class::Condition, Class::TimeCondition]))
}

/// Whether `node` is, or lies within, a condition.
pub(super) fn is_conditional(tree: &Tree<'_>, node: usize) -> bool {
    tree.lineage(node).any(|above| is_condition(tree, above))
}

pub(super) fn is_question(tree: &Tree<'_>) -> bool {
    tree.nodes().iter().any(|node| node.is_punctuation() && node.form().contains('?'))
}
