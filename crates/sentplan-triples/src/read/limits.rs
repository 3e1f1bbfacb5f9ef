//! What a reader refuses to hold.

use super::ReadErrorKind;
use crate::resource::Capacity;

#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    pub(super) line_bytes: usize,
    pub(super) document_bytes: usize,
    pub(super) depth: usize,
    pub(super) triples: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { line_bytes: 64 << 20, document_bytes: 1 << 30, depth: 256, triples: 1_000_000 }
    }
}

impl Limits {
    pub(super) fn capacity(self) -> Capacity {
        Capacity { statements: self.triples, bytes: self.document_bytes }
    }

    pub(super) fn check_document_bytes(self, bytes: usize) -> Result<(), ReadErrorKind> {
        let limit = self.document_bytes;
        if bytes > limit { Err(ReadErrorKind::DocumentTooLarge { limit }) } else { Ok(()) }
    }

    pub(super) fn check_depth(self, depth: usize) -> Result<(), ReadErrorKind> {
        let limit = self.depth;
        if depth > limit { Err(ReadErrorKind::TooDeep { limit }) } else { Ok(()) }
    }

    pub(super) fn check_triples(self, count: usize) -> Result<(), ReadErrorKind> {
        let limit = self.triples;
        if count > limit { Err(ReadErrorKind::TooManyTriples { limit }) } else { Ok(()) }
    }
}
