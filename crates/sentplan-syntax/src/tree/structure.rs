//! A tree, and the ways to walk it.

use std::iter::successors;
use std::ops::{Index, Range};

use itertools::Itertools;

use super::{Node, Relation, mark};

/// A dependency tree with its words in order: at least one node, one root and no cycle.
///
/// Nodes go by their indices. As with a slice, an index beyond the last is a bug in the caller, and
/// panics. An [`Edit`](crate::Edit) makes a changed copy.
#[derive(Clone, Debug)]
pub struct Tree<'a> {
    nodes: Vec<Node<'a>>,
    root: usize,
    /// The nodes in breadth-first order, so that each one's dependents stand together.
    top_down: Vec<usize>,
    /// For each node, where its dependents are in `top_down`.
    children: Vec<Range<usize>>,
    extents: Vec<Range<usize>>,
    counterparts: Vec<Option<usize>>,
}

impl<'a> Tree<'a> {
    /// The tree of these nodes, whose root is the first that has no head. Any node that does not
    /// hang from it is made to. `None` if every node has a head.
    ///
    /// ```
    /// use sentplan_syntax::{Node, Relation, Source, Tree, Upos};
    ///
    /// let mut subject = Node::from_data("cache-1".into(), Upos::Propn, Source::new(0, 0..7));
    /// subject.attach(1, Relation::Subject);
    /// subject.is_verbatim = true;
    /// let tree = Tree::from_nodes(vec![subject, Node::new("failed", Upos::Verb)]).unwrap();
    /// assert_eq!(tree.to_text().as_str(), "cache-1 failed.");
    /// ```
    pub fn from_nodes(nodes: Vec<Node<'a>>) -> Option<Self> {
        let root = nodes.iter().position(|node| node.head.is_none())?;
        Some(Self::new(nodes, root))
    }

    /// Any node that does not hang from `root`, which must be one of them, is made to.
    pub(crate) fn new(mut nodes: Vec<Node<'a>>, root: usize) -> Self {
        nodes[root].make_root();
        let (mut top_down, mut children) = breadth_first(&nodes, root);
        if top_down.len() < nodes.len() {
            let mut is_reached = vec![false; nodes.len()];
            top_down.iter().for_each(|&node| is_reached[node] = true);
            for node in is_reached.into_iter().positions(|is_reached| !is_reached) {
                nodes[node].head = Some(root);
            }
            (top_down, children) = breadth_first(&nodes, root);
        }
        let (extents, counterparts) =
            (extents(&nodes, &top_down), mark::pair(nodes.iter().map(Node::punctuation)));
        Self { nodes, root, top_down, children, extents, counterparts }
    }

    /// The nodes, in order.
    pub fn nodes(&self) -> &[Node<'a>] {
        &self.nodes
    }

    pub(crate) fn into_nodes(self) -> Vec<Node<'a>> {
        self.nodes
    }

    /// The number of nodes.
    #[expect(clippy::len_without_is_empty, reason = "a tree always has its root")]
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// The node that has no head.
    pub fn root(&self) -> usize {
        self.root
    }

    /// The nodes in `range` that are not punctuation.
    pub fn words(&self, range: Range<usize>) -> impl DoubleEndedIterator<Item = usize> + Clone {
        range.filter(|&node| !self[node].is_punctuation())
    }

    /// The number of nodes that are not punctuation.
    pub fn word_count(&self) -> usize {
        self.words(0..self.len()).count()
    }

    /// The dependents of `head` other than bare punctuation, left to right.
    pub fn dependents(&self, head: usize) -> impl DoubleEndedIterator<Item = usize> + Clone {
        let children = self.children(head).iter().copied();
        children.filter(|&child| !self[child].is_punctuation() || !self.children[child].is_empty())
    }

    /// The dependents of `head` that have this relation.
    pub fn all(
        &self,
        head: usize,
        relation: Relation,
    ) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.dependents(head).filter(move |&child| self[child].relation() == relation)
    }

    /// The first of them.
    pub fn find(&self, head: usize, relation: Relation) -> Option<usize> {
        self.all(head, relation).next()
    }

    /// Whether there is one.
    pub fn has(&self, head: usize, relation: Relation) -> bool {
        self.find(head, relation).is_some()
    }

    /// Whether a dependent of `head` passes `test`.
    pub fn has_dependent(&self, head: usize, test: impl Fn(&Node<'a>) -> bool) -> bool {
        self.dependents(head).any(|child| test(&self[child]))
    }

    /// `node`, its head, and so on up to the root.
    pub fn lineage(&self, node: usize) -> impl Iterator<Item = usize> + Clone {
        successors(Some(node), |&below| self[below].head)
    }

    /// Every node, heads before their dependents.
    pub fn top_down(&self) -> impl Iterator<Item = usize> {
        self.top_down.iter().copied()
    }

    /// `node` and all below it, left to right.
    pub fn subtree(&self, node: usize) -> Vec<usize> {
        let (mut nodes, mut next) = (vec![node], 0);
        while let Some(&node) = nodes.get(next) {
            nodes.extend(self.children(node));
            next += 1;
        }
        nodes.sort_unstable();
        nodes
    }

    /// From the first to the last word of the subtree at `node`, outer punctuation aside.
    pub fn extent(&self, node: usize) -> Range<usize> {
        self.extents[node].clone()
    }

    /// The last word of the subtree at `node`.
    pub fn last_word(&self, node: usize) -> usize {
        self.extents[node].end - 1
    }

    /// Whether no other word interrupts the subtree at `node`.
    pub fn is_contiguous(&self, node: usize) -> bool {
        let subtree = self.subtree(node);
        self.words(self.extent(node)).all(|word| subtree.binary_search(&word).is_ok())
    }

    /// The bracket or quotation mark that pairs with the one at `node`.
    pub fn counterpart(&self, node: usize) -> Option<usize> {
        self.counterparts[node]
    }

    fn children(&self, head: usize) -> &[usize] {
        &self.top_down[self.children[head].clone()]
    }
}

impl<'a> Index<usize> for Tree<'a> {
    type Output = Node<'a>;

    fn index(&self, node: usize) -> &Node<'a> {
        &self.nodes[node]
    }
}

/// The nodes that hang from `root`, and where each one's dependents are among them.
fn breadth_first(nodes: &[Node<'_>], root: usize) -> (Vec<usize>, Vec<Range<usize>>) {
    let by_head = (0..nodes.len()).sorted_by_key(|&node| nodes[node].head).collect_vec();
    let (mut order, mut children) = (Vec::with_capacity(nodes.len()), vec![0..0; nodes.len()]);
    order.push(root);
    let mut next = 0;
    while let Some(&head) = order.get(next) {
        let first = by_head.partition_point(|&node| nodes[node].head < Some(head));
        let start = order.len();
        order.extend(by_head[first..].iter().take_while(|&&node| nodes[node].head == Some(head)));
        children[head] = start..order.len();
        next += 1;
    }
    (order, children)
}

fn extents(nodes: &[Node<'_>], top_down: &[usize]) -> Vec<Range<usize>> {
    let cover = |a: Option<Range<usize>>, b: Range<usize>| match a {
        Some(a) => a.start.min(b.start)..a.end.max(b.end),
        None => b,
    };
    let mut words: Vec<Option<Range<usize>>> = vec![None; nodes.len()];
    for &node in top_down.iter().rev() {
        if !nodes[node].is_punctuation() {
            words[node] = Some(cover(words[node].take(), node..node + 1));
        }
        if let (Some(head), Some(below)) = (nodes[node].head, words[node].clone()) {
            words[head] = Some(cover(words[head].take(), below));
        }
    }
    words.into_iter().enumerate().map(|(node, words)| cover(words, node..node + 1)).collect()
}
