//! What splitting returns.

use sentplan_syntax::{Node, Tree};

use crate::Fragment;

/// Fragments in source order and, apart from them, where each came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Split {
    fragments: Vec<Fragment>,
    provenance: Vec<Provenance>,
}

impl Split {
    /// The fragments.
    pub fn fragments(&self) -> &[Fragment] {
        &self.fragments
    }

    /// One entry for each fragment.
    pub fn provenance(&self) -> &[Provenance] {
        &self.provenance
    }

    /// The fragments, without their provenance.
    pub fn into_fragments(self) -> Vec<Fragment> {
        self.fragments
    }

    pub(super) fn push(&mut self, tree: &Tree<'_>, sentence: usize) {
        let tokens = tree.nodes().iter().map(Node::token).collect();
        self.fragments.push(Fragment::from_tree(tree));
        self.provenance.push(Provenance { sentence, tokens });
    }
}

/// Where a fragment came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Provenance {
    sentence: usize,
    tokens: Vec<Option<usize>>,
}

impl Provenance {
    /// The index of the source sentence in its document.
    pub fn sentence(&self) -> usize {
        self.sentence
    }

    /// For each token of the fragment, its index in the source sentence; `None` for a word
    /// that the splitter supplied.
    pub fn tokens(&self) -> &[Option<usize>] {
        &self.tokens
    }
}
