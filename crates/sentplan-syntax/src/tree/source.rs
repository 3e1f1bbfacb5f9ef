//! Where words came from.

use std::ops::Range;

/// The input that a word stands for. It may have been inflected or recased since.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Source {
    /// The index of the input item.
    pub item: usize,
    /// The word's bytes in that item's text, as [`Sentence::spans`](crate::Sentence::spans) gives
    /// them.
    pub bytes: Range<usize>,
}

impl Source {
    /// These bytes of the item with this index.
    pub fn new(item: usize, bytes: Range<usize>) -> Self {
        Self { item, bytes }
    }
}

/// A token of the sentence that a tree was made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    pub(crate) item: usize,
    pub(crate) token: usize,
}
