//! Why a model does not load, or a sentence has no tree.

use std::io;

/// Why a file or some bytes are not a [`Parser`](crate::Parser).
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError {
    /// The file cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The bytes do not start as a model does.
    #[error("this is not a parser model")]
    NotAModel,
    /// The model is in another version of the format.
    #[error("the model is in format {found}, and this library reads format {supported}")]
    #[non_exhaustive]
    Version {
        /// The model's version.
        found: u32,
        /// The version that this library reads.
        supported: u32,
    },
    /// The checksum does not match.
    #[error("the model is damaged or cut short: its checksum does not match")]
    Damaged,
    /// The checksum matches, but no trainer wrote these contents.
    #[error("the model's parts do not fit each other")]
    Inconsistent,
}

/// Why something that was given as one sentence has no tree.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// It has more than [`Parser::MAX_WORDS`](crate::Parser::MAX_WORDS).
    #[error("the sentence has {words} words, and the parser's limit is {limit}")]
    #[non_exhaustive]
    TooLong {
        /// Its words, punctuation included.
        words: usize,
        /// The most that a sentence may have.
        limit: usize,
    },
    /// It has no words, or a ready token is empty or holds a tab or a line break.
    #[error(transparent)]
    Words(#[from] sentplan_syntax::WordError),
}
