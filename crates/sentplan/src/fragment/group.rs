//! What the caller's functions see of a group of fragments.

use sentplan_fragments::Fragment;

/// Some of a document's fragments, as the planner shows them to your functions.
#[derive(Clone, Copy, Debug)]
pub struct FragmentGroup<'a> {
    pub(super) indices: &'a [usize],
    pub(super) document: &'a [Fragment],
}

impl<'a> FragmentGroup<'a> {
    /// Their indices in the document, ascending.
    pub fn indices(self) -> &'a [usize] {
        self.indices
    }

    /// The fragments.
    pub fn fragments(self) -> impl ExactSizeIterator<Item = &'a Fragment> + Clone {
        self.indices.iter().map(|&index| &self.document[index])
    }
}
