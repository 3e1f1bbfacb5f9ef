use std::iter::successors;
use std::ops::{Index, RangeInclusive};

use super::{Node, Relation};

/// A dependency tree with its words in order. An [`Edit`](super::Edit) makes a changed copy.
#[derive(Clone, Debug)]
pub(crate) struct Draft<'a> {
    nodes: Vec<Node<'a>>,
    children: Vec<Vec<usize>>,
    root: usize,
}

impl<'a> Draft<'a> {
    /// The heads of `nodes` must form a tree.
    pub(crate) fn new(nodes: Vec<Node<'a>>) -> Self {
        let mut children = vec![Vec::new(); nodes.len()];
        let mut root = 0;
        for (index, node) in nodes.iter().enumerate() {
            match node.head {
                Some(head) => children[head].push(index),
                None => root = index,
            }
        }
        Self { nodes, children, root }
    }

    pub(crate) fn nodes(&self) -> &[Node<'a>] {
        &self.nodes
    }

    pub(crate) fn into_nodes(self) -> Vec<Node<'a>> {
        self.nodes
    }

    pub(crate) fn len(&self) -> usize {
        self.nodes.len()
    }

    pub(crate) fn root(&self) -> usize {
        self.root
    }

    /// The dependents of `node` other than punctuation, left to right.
    pub(crate) fn dependents(&self, node: usize) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.children[node]
            .iter()
            .copied()
            .filter(|&child| !self[child].is_punctuation() || !self.children[child].is_empty())
    }

    pub(crate) fn all(
        &self,
        node: usize,
        relation: Relation,
    ) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.dependents(node).filter(move |&child| self[child].relation() == relation)
    }

    pub(crate) fn find(&self, node: usize, relation: Relation) -> Option<usize> {
        self.all(node, relation).next()
    }

    pub(crate) fn has(&self, node: usize, relation: Relation) -> bool {
        self.find(node, relation).is_some()
    }

    /// Whether a dependent of `node` passes `test`.
    pub(crate) fn has_dependent(&self, node: usize, test: impl Fn(&Node<'a>) -> bool) -> bool {
        self.dependents(node).any(|child| test(&self[child]))
    }

    pub(crate) fn subject(&self, node: usize) -> Option<usize> {
        self.dependents(node).find(|&child| self[child].relation().is_subject())
    }

    /// The auxiliaries and the copula of `node`, then `node` itself.
    pub(crate) fn verb_chain(&self, node: usize) -> impl Iterator<Item = usize> {
        self.dependents(node).filter(|&child| self[child].relation().is_auxiliary()).chain([node])
    }

    /// The word that carries the tense and agreement of the clause at `node`.
    pub(crate) fn first_verb(&self, node: usize) -> usize {
        self.verb_chain(node).next().unwrap_or(node)
    }

    /// Whether `node` heads a clause: it is a verb, or has a subject or a copula.
    pub(crate) fn is_predicate(&self, node: usize) -> bool {
        let attributive = matches!(self[node].relation(), Relation::Adjective | Relation::Compound);
        self[node].is_verb() && !attributive
            || self.subject(node).is_some()
            || self.has(node, Relation::Copula)
    }

    /// `node`, its head, and so on up to the root.
    pub(crate) fn lineage(&self, node: usize) -> impl Iterator<Item = usize> + Clone {
        successors(Some(node), |&below| self[below].head)
    }

    /// Every node, heads before their dependents.
    pub(crate) fn top_down(&self) -> Vec<usize> {
        self.breadth_first(self.root)
    }

    /// `node` and all below it, left to right.
    pub(crate) fn subtree(&self, node: usize) -> Vec<usize> {
        let mut nodes = self.breadth_first(node);
        nodes.sort_unstable();
        nodes
    }

    /// From the first to the last word of the subtree at `node`, outer punctuation aside.
    pub(crate) fn span(&self, node: usize) -> RangeInclusive<usize> {
        let words = self.breadth_first(node).into_iter().filter(|&i| !self[i].is_punctuation());
        let (first, last) =
            words.fold((node, node), |(first, last), i| (first.min(i), last.max(i)));
        first..=last
    }

    pub(crate) fn start(&self, node: usize) -> usize {
        *self.span(node).start()
    }

    pub(crate) fn end(&self, node: usize) -> usize {
        *self.span(node).end()
    }

    /// Whether no other word interrupts the subtree at `node`.
    pub(crate) fn is_contiguous(&self, node: usize) -> bool {
        let subtree = self.subtree(node);
        self.span(node).all(|i| self[i].is_punctuation() || subtree.binary_search(&i).is_ok())
    }

    fn breadth_first(&self, top: usize) -> Vec<usize> {
        let mut nodes = vec![top];
        let mut next = 0;
        while let Some(&node) = nodes.get(next) {
            nodes.extend(&self.children[node]);
            next += 1;
        }
        nodes
    }
}

impl<'a> Index<usize> for Draft<'a> {
    type Output = Node<'a>;

    fn index(&self, node: usize) -> &Node<'a> {
        &self.nodes[node]
    }
}
