//! What can be wrong with a file of triples.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::Format;
use crate::RecordError;
use crate::resource::Excess;

/// What is wrong with a file of triples, and where.
///
/// ```
/// use sentplan_triples::{Format, TripleReader};
///
/// let error = TripleReader::new("Rye | colour".as_bytes(), Format::Text).find_map(Result::err);
/// assert_eq!(error.unwrap().to_string(), "line 1: expected 3 fields, found 2");
/// ```
#[derive(Debug)]
pub struct ReadError {
    path: Option<PathBuf>,
    line: Option<usize>,
    kind: ReadErrorKind,
    loss: Loss,
}

/// What a fault costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Loss {
    Line,
    Set,
    File,
}

impl ReadError {
    pub(super) fn new(line: usize, kind: ReadErrorKind) -> Self {
        Self { path: None, line: Some(line), kind, loss: Loss::Set }
    }

    pub(super) fn of_whole_input(kind: ReadErrorKind) -> Self {
        Self { path: None, line: None, kind, loss: Loss::File }
    }

    pub(super) fn unopened(path: &Path, cause: io::Error) -> Self {
        Self::of_whole_input(ReadErrorKind::Io(cause)).in_file(Some(path))
    }

    pub(super) fn in_file(self, path: Option<&Path>) -> Self {
        Self { path: path.map(Into::into), ..self }
    }

    pub(super) fn ending_file(self) -> Self {
        Self { loss: Loss::File, ..self }
    }

    #[cfg(feature = "rdf")]
    pub(super) fn sparing_set(self) -> Self {
        Self { loss: Loss::Line, ..self }
    }

    /// The file or folder, if the reader was given a path.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The line, counted from 1. `None` if the fault is with the input as a whole.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The cause.
    pub fn kind(&self) -> &ReadErrorKind {
        &self.kind
    }

    /// Whether the fault costs all that is not yet read of its file, and not just one set.
    pub fn ends_file(&self) -> bool {
        self.loss == Loss::File
    }

    /// Whether the fault costs only its line, so that the set is still to come. That is so in
    /// N-Triples.
    pub fn spares_set(&self) -> bool {
        self.loss == Loss::Line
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
    /// The file's extension names no format.
    #[error("the extension names no format of triples; use one of {}", Format::extensions(false))]
    UnknownFormat,
    /// No file in the folder has the extension of a format.
    #[error("the folder holds no file that ends in one of {}", Format::extensions(true))]
    EmptyFolder,
    /// The input is empty, or has only blank lines, comments or a header.
    #[error("the file holds no triples")]
    EmptyFile,
    /// The format's reader was left out of the build.
    #[error("reading this format needs the cargo feature `{feature}`")]
    #[non_exhaustive]
    DisabledFormat {
        /// The feature to turn on.
        feature: &'static str,
    },
    /// The bytes are not Unicode text.
    #[error("the text is neither UTF-8 nor UTF-16 with a byte order mark; save it as UTF-8")]
    Encoding,
    /// The input has a NUL byte.
    #[error(
        "a NUL byte shows that the file is binary, or is UTF-16 with no byte order mark; save it \
         as UTF-8 text"
    )]
    NotText,
    /// A line passes [`max_line_bytes`](crate::TripleReader::max_line_bytes).
    #[error("the line is longer than {limit} bytes; `max_line_bytes` raises the limit")]
    #[non_exhaustive]
    LineTooLong {
        /// The limit in bytes.
        limit: usize,
    },
    /// The input passes [`max_document_bytes`](crate::TripleReader::max_document_bytes).
    #[error("the document comes to more than {limit} bytes; `max_document_bytes` raises the limit")]
    #[non_exhaustive]
    DocumentTooLarge {
        /// The limit in bytes.
        limit: usize,
    },
    /// Brackets or elements pass [`max_depth`](crate::TripleReader::max_depth).
    #[error("the nesting is deeper than {limit} levels; `max_depth` raises the limit")]
    #[non_exhaustive]
    TooDeep {
        /// The limit in levels.
        limit: usize,
    },
    /// A set passes [`max_triples`](crate::TripleReader::max_triples).
    #[error("the set has more than {limit} triples; `max_triples` raises the limit")]
    #[non_exhaustive]
    TooManyTriples {
        /// The limit in triples.
        limit: usize,
    },
    /// The text breaks the rules of its format.
    #[error("invalid {format}: {message}")]
    #[non_exhaustive]
    Syntax {
        /// The format that was expected.
        format: Format,
        /// What is wrong. The wording may change.
        message: String,
    },
    /// A row has too many or too few fields.
    #[error("expected {expected} fields, found {found}{}", if found > expected {
        "; remove the extra column, or put a value that holds the separator in double quotes"
    } else {
        ""
    })]
    #[non_exhaustive]
    FieldCount {
        /// Three, or the number of columns in the header.
        expected: usize,
        /// The number in this row.
        found: usize,
    },
    /// A subject, predicate or object is blank.
    #[error("the {field} is empty")]
    #[non_exhaustive]
    EmptyField {
        /// "subject", "predicate" or "object".
        field: &'static str,
    },
    /// A reference in JSON Lines points past the last triple.
    #[error("a reference names triple {index}, but the set has {triples}, counted from 0")]
    #[non_exhaustive]
    ReferenceOutOfRange {
        /// The index in the reference.
        index: usize,
        /// The number of triples.
        triples: usize,
    },
    /// A record cannot be made into facts.
    #[error("{0}")]
    Record(RecordError),
}

impl ReadErrorKind {
    pub(super) fn syntax(format: Format, message: impl fmt::Display) -> Self {
        Self::Syntax { format, message: message.to_string() }
    }
}

impl From<RecordError> for ReadErrorKind {
    fn from(error: RecordError) -> Self {
        match error {
            RecordError::TooManyValues { limit } => Self::TooManyTriples { limit },
            RecordError::TooLarge { limit } => Self::DocumentTooLarge { limit },
            error => Self::Record(error),
        }
    }
}

impl From<Excess> for ReadErrorKind {
    fn from(excess: Excess) -> Self {
        RecordError::from(excess).into()
    }
}
