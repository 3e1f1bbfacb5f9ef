//! Why a sentence cannot be split.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use sentplan_syntax::Sentence;

/// A sentence that cannot be made into fragments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SplitError {
    sentence: usize,
    path: Option<Arc<Path>>,
    line: Option<usize>,
    kind: SplitErrorKind,
}

impl SplitError {
    pub(super) fn new(sentence: &Sentence, index: usize, kind: SplitErrorKind) -> Self {
        Self { sentence: index, path: sentence.path().map(Arc::from), line: sentence.line(), kind }
    }

    /// The sentence's index in its document.
    pub fn sentence(&self) -> usize {
        self.sentence
    }

    /// The file, if the sentence's reader opened it.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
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
        if let Some(path) = &self.path {
            write!(f, "{}: ", path.display())?;
        }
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
    /// The sentence passes `max_sentence_tokens`.
    #[error(
        "the sentence has {tokens} tokens, more than {limit}; `max_sentence_tokens` raises the limit"
    )]
    #[non_exhaustive]
    TooManyTokens {
        /// Its length.
        tokens: usize,
        /// The limit.
        limit: usize,
    },
    /// The tree passes `max_tree_depth`.
    #[error("the tree is {depth} arcs deep, more than {limit}; `max_tree_depth` raises the limit")]
    #[non_exhaustive]
    TreeTooDeep {
        /// Its depth.
        depth: usize,
        /// The limit.
        limit: usize,
    },
}
