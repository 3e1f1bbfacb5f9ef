use std::fmt;

use crate::Sentence;

/// A sentence that cannot be made into fragments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SplitError {
    sentence: usize,
    line: Option<usize>,
    kind: SplitErrorKind,
}

impl SplitError {
    pub(super) fn new(sentence: &Sentence, index: usize, kind: SplitErrorKind) -> Self {
        Self { sentence: index, line: sentence.line(), kind }
    }

    /// The sentence's index in its document.
    pub fn sentence(&self) -> usize {
        self.sentence
    }

    /// The line of its first row, if it was read from text.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The cause.
    pub fn kind(&self) -> &SplitErrorKind {
        &self.kind
    }
}

impl fmt::Display for SplitError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.kind),
            None => write!(f, "sentence at index {}: {}", self.sentence, self.kind),
        }
    }
}

impl std::error::Error for SplitError {}

/// The cause of a [`SplitError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SplitErrorKind {
    /// The sentence is tagged at most.
    #[error("the sentence has no dependency tree; run a parser first")]
    NoTree,
    /// The sentence is far longer than real ones are.
    #[error("the sentence has {tokens} tokens, and the limit is {limit}")]
    #[non_exhaustive]
    TooLong {
        /// Its length.
        tokens: usize,
        /// The limit.
        limit: usize,
    },
}
