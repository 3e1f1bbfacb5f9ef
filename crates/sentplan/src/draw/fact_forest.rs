//! Unfolds a graph of facts into shallow trees, which can be drawn with no crossing lines.

use std::collections::{HashSet, VecDeque};

use sentplan_triples::{ConceptGraph, Triple};

use super::style::SentenceTag;

/// The most facts in a chain, which bounds the picture's width. Longer ones go on in a new tree.
pub(super) const MAX_DEPTH: usize = 3;

/// One place where a concept is drawn.
pub(super) struct Node<'a> {
    pub(super) concept: &'a str,
    /// Whether the concept has its own place elsewhere.
    pub(super) is_repeat: bool,
    pub(super) branches: Vec<Branch<'a>>,
}

/// A fact, under its subject.
pub(super) struct Branch<'a> {
    pub(super) predicate: &'a str,
    pub(super) tag: SentenceTag,
    pub(super) object: Node<'a>,
}

/// Trees that hold each fact once, roughly in speaking order.
pub(super) fn unfold<'a>(triples: &'a [Triple], tags: &[SentenceTag]) -> Vec<Node<'a>> {
    let graph = ConceptGraph::new(triples);
    let mut subjects: Vec<_> = triples.iter().map(Triple::subject).zip(tags).collect();
    // Concepts that nothing points to come first. The rest are left over only in cycles.
    subjects.sort_by_key(|&(subject, tag)| (graph.arcs_to(subject).len() > 0, tag));

    let mut unfolding =
        Unfolding { graph, tags, placed: HashSet::new(), too_deep: VecDeque::new() };
    let mut trees = Vec::new();
    for (subject, _) in subjects {
        if unfolding.placed.insert(subject) {
            trees.push(unfolding.grow(subject, 0));
        }
        while let Some(concept) = unfolding.too_deep.pop_front() {
            trees.push(unfolding.grow(concept, 0));
        }
    }
    trees
}

struct Unfolding<'a, 't> {
    graph: ConceptGraph<'a>,
    tags: &'t [SentenceTag],
    placed: HashSet<&'a str>,
    too_deep: VecDeque<&'a str>,
}

impl<'a> Unfolding<'a, '_> {
    fn grow(&mut self, concept: &'a str, depth: usize) -> Node<'a> {
        let mut facts: Vec<_> = self.graph.arcs_from(concept).collect();
        if depth == MAX_DEPTH && !facts.is_empty() {
            self.too_deep.push_back(concept);
            return repeat(concept);
        }
        facts.sort_by_key(|&(index, _)| self.tags[index]);
        // Claiming all the objects before descending keeps the tree shallow.
        let are_new: Vec<_> =
            facts.iter().map(|(_, triple)| self.placed.insert(triple.object())).collect();
        let branches = facts.into_iter().zip(are_new).map(|((index, triple), is_new)| Branch {
            predicate: triple.predicate(),
            tag: self.tags[index],
            object: if is_new {
                self.grow(triple.object(), depth + 1)
            } else {
                repeat(triple.object())
            },
        });
        Node { concept, is_repeat: false, branches: branches.collect() }
    }
}

fn repeat(concept: &str) -> Node<'_> {
    Node { concept, is_repeat: true, branches: Vec::new() }
}
