use std::ops::{Index, IndexMut};

use super::{Draft, Node};

/// A draft being rearranged. Nodes keep their indices until [`finish`](Self::finish).
#[derive(Debug)]
pub(crate) struct Edit<'a> {
    nodes: Vec<Node<'a>>,
    /// The nodes that stay, in their new order.
    order: Vec<usize>,
    root: usize,
}

impl<'a> Edit<'a> {
    /// Starts from the whole of `draft`.
    pub(crate) fn of(draft: &Draft<'a>) -> Self {
        Self::keeping(draft, (0..draft.len()).collect(), draft.root())
    }

    /// Starts from the nodes in `order`, with `root` among them on top.
    pub(crate) fn keeping(draft: &Draft<'a>, order: Vec<usize>, root: usize) -> Self {
        Self { nodes: draft.nodes().to_vec(), order, root }
    }

    /// Puts `node` on top, in place of the root.
    pub(crate) fn set_root(&mut self, node: usize) {
        self.root = node;
    }

    /// Makes a node that has no place in the order yet.
    pub(crate) fn add(&mut self, mut node: Node<'a>, head: usize, label: &'a str) -> usize {
        node.attach(Some(head), label);
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    pub(crate) fn remove(&mut self, nodes: impl IntoIterator<Item = usize>) {
        let mut removed = vec![false; self.nodes.len()];
        for node in nodes {
            removed[node] = true;
        }
        self.order.retain(|&node| !removed[node]);
    }

    /// Moves `nodes` to the front.
    pub(crate) fn put_first(&mut self, nodes: &[usize]) {
        self.remove(nodes.iter().copied());
        self.order.splice(0..0, nodes.iter().copied());
    }

    /// Moves `nodes` to just after `anchor`, or to the end if `anchor` has no place.
    pub(crate) fn put_after(&mut self, anchor: usize, nodes: &[usize]) {
        self.remove(nodes.iter().copied());
        let found = self.order.iter().position(|&node| node == anchor);
        let place = found.map_or(self.order.len(), |place| place + 1);
        self.order.splice(place..place, nodes.iter().copied());
    }

    /// Renumbers the nodes that stay. One whose head went hangs from its nearest ancestor that
    /// stays, or else from the root.
    pub(crate) fn finish(self) -> Draft<'a> {
        let mut place = vec![None; self.nodes.len()];
        for (new, &old) in self.order.iter().enumerate() {
            place[old] = Some(new);
        }
        debug_assert!(place[self.root].is_some(), "the root must stay");
        let renumbered = self.order.iter().map(|&old| {
            let mut node = self.nodes[old].clone();
            if old == self.root {
                node.attach(None, "root");
            } else {
                let mut ancestors = std::iter::successors(node.head, |&head| self.nodes[head].head);
                node.head = ancestors.find_map(|head| place[head]).or(place[self.root]);
            }
            node
        });
        Draft::new(renumbered.collect())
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
