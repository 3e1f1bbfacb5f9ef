//! Rearranges a tree, and grafts others on to it.

use std::iter::successors;
use std::ops::{Index, IndexMut, Range};

use super::{Node, Relation, Tree};
use crate::Upos;

/// A tree being rearranged. Nodes keep their indices until [`finish`](Self::finish), whether or not
/// they have a place in the new order.
///
/// ```
/// use sentplan_syntax::{Edit, Relation, Scheme, Sentence, Tree, Upos};
///
/// let [first, second] = ["Rain fell", "crops grew"].map(|text| Sentence::from_text(text).unwrap());
/// let first = Tree::from_sentence(&first, Scheme::UdV2);
/// let second = Tree::from_sentence(&second, Scheme::UdV2).for_item(1);
///
/// let mut edit = Edit::of(&first);
/// let graft = edit.graft(&second);
/// let conjunct = graft.node(second.root());
/// edit[conjunct].attach(first.root(), Relation::Conjunct);
/// edit.supply("and", Upos::Cconj, conjunct, Relation::Coordinator);
/// edit.append(graft.nodes(0..second.len()));
/// assert_eq!(edit.finish().to_text().as_str(), "Rain fell and crops grew.");
/// ```
#[derive(Clone, Debug)]
pub struct Edit<'a> {
    nodes: Vec<Node<'a>>,
    /// The nodes that stay, in their new order.
    order: Vec<usize>,
    root: usize,
}

/// Where the nodes of another tree are in an [`Edit`].
#[derive(Clone, Copy, Debug)]
pub struct Graft {
    offset: usize,
}

impl Graft {
    /// The index in the edit of one of that tree's nodes.
    pub fn node(self, node: usize) -> usize {
        self.offset + node
    }

    /// The same for a run of them.
    pub fn nodes(self, nodes: Range<usize>) -> Range<usize> {
        self.node(nodes.start)..self.node(nodes.end)
    }
}

impl<'a> Edit<'a> {
    /// Starts from the whole of `tree`.
    pub fn of(tree: &Tree<'a>) -> Self {
        Self::keeping(tree, 0..tree.len(), tree.root())
    }

    /// Starts from some nodes of `tree`, with `root` on top.
    pub fn keeping(tree: &Tree<'a>, order: impl IntoIterator<Item = usize>, root: usize) -> Self {
        Self { nodes: tree.nodes().to_vec(), order: order.into_iter().collect(), root }
    }

    /// Puts `node` on top, in place of the root.
    pub fn set_root(&mut self, node: usize) {
        self.root = node;
    }

    /// Takes in the nodes of another tree. They have no place in the order yet.
    pub fn graft(&mut self, other: &Tree<'a>) -> Graft {
        let graft = Graft { offset: self.nodes.len() };
        self.nodes.extend_from_slice(other.nodes());
        for node in &mut self.nodes[graft.offset..] {
            node.head = node.head.map(|head| graft.node(head));
        }
        graft
    }

    /// Takes in a node, and returns its index. It has no place in the order yet.
    pub fn add(&mut self, mut node: Node<'a>, head: usize, relation: Relation) -> usize {
        node.attach(head, relation);
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// Adds a new word at the end.
    pub fn supply(&mut self, form: &'a str, upos: Upos, head: usize, relation: Relation) {
        let word = self.add(Node::with_lemma(form, Some(form), upos), head, relation);
        self.order.push(word);
    }

    /// Adds a punctuation mark at the end.
    pub fn punctuate(&mut self, mark: &'a str, head: usize) {
        self.supply(mark, Upos::Punct, head, Relation::Punctuation);
    }

    /// Places `nodes` at the end.
    pub fn append(&mut self, nodes: impl IntoIterator<Item = usize>) {
        self.order.extend(nodes);
    }

    /// Takes `nodes` out of the order.
    pub fn remove(&mut self, nodes: impl IntoIterator<Item = usize>) {
        let mut removed = vec![false; self.nodes.len()];
        for node in nodes {
            removed[node] = true;
        }
        self.order.retain(|&node| !removed[node]);
    }

    /// Moves `nodes` to the front.
    pub fn put_first(&mut self, nodes: &[usize]) {
        self.remove(nodes.iter().copied());
        self.order.splice(0..0, nodes.iter().copied());
    }

    /// Moves `nodes` to just after `anchor`, or to the end if `anchor` has no place.
    pub fn put_after(&mut self, anchor: usize, nodes: &[usize]) {
        self.remove(nodes.iter().copied());
        let found = self.order.iter().position(|&node| node == anchor);
        let place = found.map_or(self.order.len(), |place| place + 1);
        self.order.splice(place..place, nodes.iter().copied());
    }

    /// Renumbers the nodes that stay. The root always does. A node whose head went hangs from its
    /// nearest ancestor that stays, or else from the root.
    pub fn finish(mut self) -> Tree<'a> {
        let root = self.order.iter().position(|&node| node == self.root).unwrap_or_else(|| {
            self.order.push(self.root);
            self.order.len() - 1
        });
        let mut places = vec![None; self.nodes.len()];
        for (new, &old) in self.order.iter().enumerate() {
            places[old] = Some(new);
        }
        let renumbered = self.order.iter().map(|&old| {
            let mut node = self.nodes[old].clone();
            // The bound ends a climb that an edit has made circular.
            let mut above =
                successors(node.head, |&head| self.nodes.get(head)?.head).take(places.len());
            node.head = above.find_map(|head| *places.get(head)?).or(Some(root));
            node
        });
        Tree::new(renumbered.collect(), root)
    }
}

impl<'a> Index<usize> for Edit<'a> {
    type Output = Node<'a>;

    fn index(&self, node: usize) -> &Node<'a> {
        &self.nodes[node]
    }
}

impl IndexMut<usize> for Edit<'_> {
    fn index_mut(&mut self, node: usize) -> &mut Self::Output {
        &mut self.nodes[node]
    }
}
