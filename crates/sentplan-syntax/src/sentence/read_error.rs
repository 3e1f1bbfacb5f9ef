//! What can be wrong with a file.

use std::path::Path;
use std::sync::Arc;
use std::{fmt, io};

use super::TreeError;

/// What is wrong with a file, and where.
#[derive(Debug)]
pub struct ReadError {
    path: Option<Arc<Path>>,
    line: Option<usize>,
    kind: ReadErrorKind,
}

impl ReadError {
    pub(crate) fn new(line: usize, kind: ReadErrorKind) -> Self {
        Self { path: None, line: Some(line), kind }
    }

    pub(crate) fn unreadable(cause: io::Error) -> Self {
        Self { path: None, line: None, kind: ReadErrorKind::Io(cause) }
    }

    pub(crate) fn in_file(self, path: Option<Arc<Path>>) -> Self {
        Self { path, ..self }
    }

    /// Whether nothing more can be read.
    pub(crate) fn is_final(&self) -> bool {
        matches!(self.kind, ReadErrorKind::Io(_))
    }

    /// The file, if the reader opened it.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The line, counted from 1. `None` if the file could not be opened or read.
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
    /// The bytes are not Unicode text, or hold a NUL.
    #[error(
        "the text is neither UTF-8 nor UTF-16 with a byte order mark, or holds a NUL; save it as UTF-8"
    )]
    Encoding,
    /// A byte order mark stands inside a line of plain text, which may thus be two.
    #[error("a byte order mark stands inside the line; were files joined with no line break?")]
    MarkInLine,
    /// A line passes `max_line_bytes`.
    #[error("the line has more than {limit} bytes; `max_line_bytes` raises the limit")]
    #[non_exhaustive]
    LineTooLong {
        /// The limit.
        limit: usize,
    },
    /// The lines of a sentence pass `max_sentence_bytes`.
    #[error("the sentence has more than {limit} bytes; `max_sentence_bytes` raises the limit")]
    #[non_exhaustive]
    SentenceTooLarge {
        /// The limit.
        limit: usize,
    },
    /// A sentence passes `max_sentence_tokens`.
    #[error("the sentence has more than {limit} tokens; `max_sentence_tokens` raises the limit")]
    #[non_exhaustive]
    TooManyTokens {
        /// The limit.
        limit: usize,
    },
    /// A document passes `max_document_sentences`.
    #[error(
        "the document has more than {limit} sentences; `max_document_sentences` raises the limit"
    )]
    #[non_exhaustive]
    TooManySentences {
        /// The limit.
        limit: usize,
    },
    /// More mentions are open at once than `max_mention_depth` allows.
    #[error("mentions nest more than {limit} deep; `max_mention_depth` raises the limit")]
    #[non_exhaustive]
    MentionsTooDeep {
        /// The limit.
        limit: usize,
    },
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
    /// A file of CoNLL-U Plus lacks a column that every sentence needs.
    #[error("`global.columns` names no {name} column")]
    #[non_exhaustive]
    UndeclaredColumn {
        /// `ID` or `FORM`.
        name: &'static str,
    },
    /// The FORM column is empty.
    #[error("the token has no form")]
    EmptyForm,
    /// An ID is malformed or out of sequence.
    #[error(
        "expected ID {expected}, found `{found}`; is a row or a blank line missing, or one too many?"
    )]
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
    #[error("{0}{hint}", hint = blank_line_hint(*.0))]
    Tree(TreeError),
    /// An `Entity=` bracket or mention part has no counterpart in its sentence.
    #[error("a mention of entity `{entity}` is not both opened and closed in its sentence")]
    #[non_exhaustive]
    UnmatchedMention {
        /// The entity's id.
        entity: String,
    },
}

fn blank_line_hint(error: TreeError) -> &'static str {
    if error == TreeError::HeadOutOfRange {
        "; is the sentence cut short by a blank line?"
    } else {
        ""
    }
}

/// As much of a faulty text as suits a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars()
        .take(40)
        .map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c })
        .collect()
}
