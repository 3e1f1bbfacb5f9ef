use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::envelope::VERSION;

/// A model file that cannot be read or written.
#[derive(Debug)]
pub struct ModelError {
    path: Option<PathBuf>,
    kind: ModelErrorKind,
}

impl ModelError {
    pub(super) fn in_file(self, path: &Path) -> Self {
        Self { path: Some(path.into()), ..self }
    }

    /// The file, if the model was not given as text.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The cause.
    pub fn kind(&self) -> &ModelErrorKind {
        &self.kind
    }
}

impl From<ModelErrorKind> for ModelError {
    fn from(kind: ModelErrorKind) -> Self {
        Self { path: None, kind }
    }
}

impl fmt::Display for ModelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.path {
            Some(path) => write!(f, "{}: {}", path.display(), self.kind),
            None => self.kind.fmt(f),
        }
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
    /// The text stops before the model does.
    #[error("the model file is truncated: it stops at line {line}")]
    #[non_exhaustive]
    Truncated {
        /// The last line.
        line: usize,
    },
    /// The text is not JSON, or not a model's.
    #[error("the model file is malformed: {detail}")]
    #[non_exhaustive]
    Malformed {
        /// The line of the fault.
        line: usize,
        /// The fault and its place, in words.
        detail: String,
    },
    /// The JSON lacks sentplan's `format` tag.
    #[error("this is not a sentplan model file")]
    NotAModel,
    /// A newer sentplan wrote the file.
    #[error(
        "the model has format version {found}, and this sentplan reads up to {VERSION}; upgrade it"
    )]
    #[non_exhaustive]
    UnknownVersion {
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
    #[error(
        "the model uses the unknown feature `{name}`; it was edited, or is from a newer sentplan"
    )]
    #[non_exhaustive]
    UnknownFeature {
        /// The feature.
        name: String,
    },
    /// The model lacks a feature of its feature set.
    #[error("the model has no weight for the feature `{name}`")]
    #[non_exhaustive]
    MissingFeature {
        /// The feature.
        name: String,
    },
}
