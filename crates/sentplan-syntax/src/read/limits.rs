//! The readers' limits.

use crate::sentence::table::DEFAULT_MAX_BYTES;

/// Bounds on what a reader holds at once. Each is named as its setter is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    pub(super) max_line_bytes: usize,
    pub(super) max_sentence_bytes: usize,
    pub(super) max_sentence_tokens: usize,
    pub(super) max_document_sentences: usize,
    pub(super) max_mention_depth: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_line_bytes: DEFAULT_MAX_BYTES,
            max_sentence_bytes: DEFAULT_MAX_BYTES,
            max_sentence_tokens: 100_000,
            max_document_sentences: 1_000_000,
            max_mention_depth: 100,
        }
    }
}
