//! Why a value gives no facts.

use std::fmt::Display;

use crate::resource::Excess;

/// Why a value could not be made into facts.
///
/// ```
/// use sentplan_triples::{RecordError, TripleSet};
///
/// assert_eq!(TripleSet::from_record(&42), Err(RecordError::NotARecord));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The value is a bare number or string, or a list of those, and so has no fields.
    #[error("the value has no fields; give a struct, a map, or a list of them")]
    NotARecord,
    /// No record has a value for any field given to [`named_by`](crate::RecordMapping::named_by).
    #[error("no record has a value for `{field}`, which is to name it")]
    #[non_exhaustive]
    MissingName {
        /// The first such field.
        field: String,
    },
    /// The key of a map is not a string, a number, a boolean or a plain variant.
    #[error("the map{} has a key that is neither text nor a number", at(path))]
    #[non_exhaustive]
    InvalidKey {
        /// The fields that lead to the map, joined by dots. Empty for the value itself.
        path: String,
    },
    /// Records and lists nest too deeply, as they do in a cycle of `Rc`s.
    #[error("the record nests more than {limit} deep{}", at(path))]
    #[non_exhaustive]
    TooDeep {
        /// The first few of the fields that lead there, joined by dots.
        path: String,
        /// The limit in levels.
        limit: usize,
    },
    /// There are too many values for one text.
    #[error("the value has more than {limit} parts; describe a few records at a time")]
    #[non_exhaustive]
    TooManyValues {
        /// The limit.
        limit: usize,
    },
    /// The facts are too large, when each has its subject and predicate written out.
    #[error("the facts come to more than {limit} bytes; describe a few records at a time")]
    #[non_exhaustive]
    TooLarge {
        /// The limit in bytes.
        limit: usize,
    },
    /// A keyword of JSON-LD would change the meaning of the facts, and is not read.
    #[error("JSON-LD's `{keyword}` is not supported; convert the file to Turtle")]
    #[non_exhaustive]
    UnsupportedKeyword {
        /// The keyword, with its `@`.
        keyword: String,
    },
    /// The value's own `Serialize` failed, as that of a poisoned `Mutex` does.
    #[error("the value{} cannot be serialized: {message}", at(path))]
    #[non_exhaustive]
    Serialize {
        /// The fields that lead to it, joined by dots. Empty for the value itself.
        path: String,
        /// What it reported.
        message: String,
    },
}

fn at(path: &str) -> String {
    if path.is_empty() { String::new() } else { format!(" at `{path}`") }
}

impl From<Excess> for RecordError {
    fn from(excess: Excess) -> Self {
        match excess {
            Excess::Statements(limit) => Self::TooManyValues { limit },
            Excess::Bytes(limit) => Self::TooLarge { limit },
        }
    }
}

/// A [`RecordError`] on its way out of the serializer. It keeps serde's trait off the public type.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub(super) struct Failure(#[from] pub(super) RecordError);

impl Failure {
    /// Puts a field before the path.
    pub(super) fn under(mut self, field: &str) -> Self {
        const MAX_FIELDS: usize = 8;
        if let RecordError::InvalidKey { path }
        | RecordError::TooDeep { path, .. }
        | RecordError::Serialize { path, .. } = &mut self.0
        {
            let fields = [field].into_iter().chain(path.split_terminator('.'));
            *path = Vec::from_iter(fields.take(MAX_FIELDS)).join(".");
        }
        self
    }
}

impl serde::ser::Error for Failure {
    fn custom<T: Display>(message: T) -> Self {
        Self(RecordError::Serialize { path: String::new(), message: message.to_string() })
    }
}
