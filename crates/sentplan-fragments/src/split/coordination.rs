//! Finds a coordination: its conjuncts, and the word that joins them.

use std::ops::RangeInclusive;

use itertools::Itertools;
use sentplan_syntax::{Relation, Tree};

use super::punctuation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Coordinator {
    And,
    Or,
    But,
    /// Commas alone.
    Unspoken,
}

pub(super) struct Coordination {
    /// The first conjunct, which heads the others.
    pub(super) head: usize,
    pub(super) others: Vec<usize>,
    pub(super) coordinator: Coordinator,
    /// From the end of the first conjunct to the end of the last.
    pub(super) tail: RangeInclusive<usize>,
}

impl Coordination {
    pub(super) fn at(tree: &Tree<'_>, head: usize) -> Option<Self> {
        let others: Vec<usize> = tree.all(head, Relation::Conjunct).collect();
        let (second, last) = (tree.extent(*others.first()?).start, *others.last()?);
        let end = *punctuation::phrase(tree, last).end();
        let members =
            others.iter().flat_map(|&other| tree.subtree(other)).sorted_unstable().collect_vec();
        let is_interrupted = (second..=end)
            .any(|word| !tree[word].is_punctuation() && members.binary_search(&word).is_err());
        let is_tangled =
            others.iter().any(|&other| !tree.is_contiguous(other) || tree[other].is_punctuation());
        if second <= head || is_interrupted || is_tangled || tree[head].copied.is_some() {
            return None;
        }
        // A closing bracket or quotation mark stays with the first conjunct.
        let ends_first = |&i: &usize| {
            !tree[i].is_punctuation() || tree.counterpart(i).is_some_and(|open| open < i)
        };
        let first_end = (head..second).rfind(ends_first).unwrap_or(head);
        let coordinator = coordinator_of(tree, &others)?;
        Some(Self { head, others, coordinator, tail: first_end + 1..=end })
    }

    pub(super) fn conjuncts(&self) -> impl Iterator<Item = usize> + Clone {
        [self.head].into_iter().chain(self.others.iter().copied())
    }

    /// Whether `word` comes after the last conjunct.
    pub(super) fn precedes(&self, word: usize) -> bool {
        word > *self.tail.end()
    }
}

/// `None` for a mix, and for words such as "nor" and "rather than", whose sense would be lost.
fn coordinator_of(tree: &Tree<'_>, others: &[usize]) -> Option<Coordinator> {
    let mut found = Coordinator::Unspoken;
    for word in others.iter().flat_map(|&other| tree.all(other, Relation::Coordinator)) {
        let is_single_word = tree.dependents(word).next().is_none();
        let coordinator = match &tree[word] {
            node if (node.is("and") || node.is("&")) && is_single_word => Coordinator::And,
            node if node.is("or") && is_single_word => Coordinator::Or,
            node if node.is("but") && is_single_word => Coordinator::But,
            _ if tree.extent(word).all(|part| matches!(tree[part].key(), "as" | "well")) => {
                Coordinator::And
            }
            _ => return None,
        };
        if found != Coordinator::Unspoken
            && [found, coordinator].contains(&Coordinator::Or)
            && found != coordinator
        {
            return None;
        }
        found = coordinator;
    }
    Some(found)
}
