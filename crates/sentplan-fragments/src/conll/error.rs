use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::TreeError;
use crate::table::MAX_SENTENCE_BYTES;

/// What is wrong with a file, and where.
#[derive(Debug)]
pub struct ReadError {
    path: Option<PathBuf>,
    line: Option<usize>,
    kind: ReadErrorKind,
}

impl ReadError {
    pub(crate) fn new(line: usize, kind: ReadErrorKind) -> Self {
        Self { path: None, line: Some(line), kind }
    }

    pub(super) fn unopened(path: &Path, cause: io::Error) -> Self {
        Self { path: Some(path.into()), line: None, kind: ReadErrorKind::Io(cause) }
    }

    pub(super) fn in_file(self, path: Option<PathBuf>) -> Self {
        Self { path, ..self }
    }

    /// The file, if the reader opened it.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The line, counted from 1. `None` if the file could not be opened.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The cause.
    pub fn kind(&self) -> &ReadErrorKind {
        &self.kind
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(path) = &self.path {
            write!(f, "{}: ", path.display())?;
        }
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.kind.fmt(f)
    }
}

impl std::error::Error for ReadError {}

/// The cause of a [`ReadError`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The input could not be read.
    #[error("{0}")]
    Io(io::Error),
    /// The bytes are not Unicode text.
    #[error("the text is neither UTF-8 nor UTF-16 with a byte order mark; save it as UTF-8")]
    Encoding,
    /// A carriage return stands inside a line.
    #[error("a carriage return stands inside the line; end lines with LF or CRLF")]
    CarriageReturn,
    /// A sentence holds more than 64 MiB of text.
    #[error("the sentence is larger than {} MiB", MAX_SENTENCE_BYTES >> 20)]
    TooLarge,
    /// The first row has a number of columns that no known format has.
    #[error("expected 10 tab-separated columns (8 in CoNLL-X, 7 from CoreNLP), found {found}")]
    #[non_exhaustive]
    UnknownLayout {
        /// The number of columns.
        found: usize,
    },
    /// A row has more or fewer columns than the rows before it.
    #[error("expected {expected} tab-separated columns, found {found}")]
    #[non_exhaustive]
    ColumnCount {
        /// The number of columns in the first row.
        expected: usize,
        /// The number in this row.
        found: usize,
    },
    /// The FORM column is empty.
    #[error("the token has no form")]
    EmptyForm,
    /// An ID is malformed or out of sequence.
    #[error("expected ID {expected}, found `{found}`; is a row or a blank line missing?")]
    #[non_exhaustive]
    UnexpectedId {
        /// The ID that comes next.
        expected: usize,
        /// The column's text.
        found: String,
    },
    /// A multiword token overlaps another, or runs past the end of the sentence.
    #[error("the multiword token overlaps another or runs past the end of the sentence")]
    MultiwordRange,
    /// HEAD is neither a number nor `_`.
    #[error("expected a number or `_` as HEAD, found `{found}`")]
    #[non_exhaustive]
    InvalidHead {
        /// The column's text.
        found: String,
    },
    /// A comment follows a row with no blank line between them.
    #[error("a comment stands inside a sentence; is a blank line missing?")]
    CommentInSentence,
    /// Comments or empty nodes announce a sentence that has no tokens.
    #[error("the sentence has no tokens")]
    EmptySentence,
    /// The heads do not form a tree.
    #[error("{0}")]
    Tree(TreeError),
    /// An `Entity=` bracket or mention part has no counterpart in its sentence.
    #[error("a mention of entity `{entity}` is not both opened and closed in its sentence")]
    #[non_exhaustive]
    UnmatchedMention {
        /// The entity's id.
        entity: String,
    },
}
