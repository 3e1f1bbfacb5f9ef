//! What can be wrong with a model file.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::VERSION;

/// A model file that cannot be read or written.
///
/// ```
/// use sentplan_similarity::{ModelErrorKind, TripleModel};
///
/// let error = TripleModel::from_json(r#"{"format": "sentplan-model", "ver"#).unwrap_err();
/// assert!(matches!(error.kind(), ModelErrorKind::Truncated));
/// assert_eq!(error.to_string(), "line 1: the model file is truncated");
/// ```
#[derive(Debug)]
pub struct ModelError {
    path: Option<PathBuf>,
    line: Option<usize>,
    kind: ModelErrorKind,
}

impl ModelError {
    pub(super) fn in_file(self, path: &Path) -> Self {
        Self { path: Some(path.into()), ..self }
    }

    pub(super) fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The file, if the model was not given as text.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The line, counted from 1. `None` if the fault is with the file as a whole.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The cause.
    pub fn kind(&self) -> &ModelErrorKind {
        &self.kind
    }
}

impl From<ModelErrorKind> for ModelError {
    fn from(kind: ModelErrorKind) -> Self {
        Self { path: None, line: None, kind }
    }
}

impl fmt::Display for ModelError {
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

impl std::error::Error for ModelError {}

/// The cause of a [`ModelError`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ModelErrorKind {
    /// The file system failed.
    #[error("{0}")]
    Io(io::Error),
    /// The file is larger than `load` reads. `from_json` takes text of any size.
    #[error("the model file is larger than the limit of {limit} bytes")]
    #[non_exhaustive]
    TooLarge {
        /// The limit in bytes.
        limit: u64,
    },
    /// The text stops before the model does.
    #[error("the model file is truncated")]
    Truncated,
    /// The checksum is missing, or is not that of the contents.
    #[error("the model file was edited or damaged: its checksum does not match its contents")]
    Edited,
    /// The JSON is broken, or holds a value that no model has.
    #[error("the model file was edited or damaged: {detail}")]
    #[non_exhaustive]
    Malformed {
        /// What is wrong. The wording may change.
        detail: String,
    },
    /// The text is not JSON with sentplan's `format` tag.
    #[error("this is not a sentplan model file")]
    NotAModel,
    /// A newer sentplan wrote the file.
    #[error(
        "the model file is from a newer sentplan: it has format version {found}, and this one \
         reads up to {VERSION}"
    )]
    #[non_exhaustive]
    NewerVersion {
        /// The file's version.
        found: u64,
    },
    /// The model is for another job.
    #[error("this is a model of {found}, not of {expected}")]
    #[non_exhaustive]
    WrongKind {
        /// The kind that was asked for.
        expected: &'static str,
        /// The file's kind.
        found: String,
    },
    /// The model uses a feature that this sentplan does not have.
    #[error("the model uses the unknown feature `{name}`; it may be from a newer sentplan")]
    #[non_exhaustive]
    UnknownFeature {
        /// The feature.
        name: String,
    },
}
