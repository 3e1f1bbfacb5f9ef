//! What the caller has told a reader, and what each format's parser hands back.

use serde::{Deserialize, Serialize};

use super::limits::Limits;
use super::{ReadError, ReadErrorKind};
use crate::record::{self, Data};
use crate::resource::{Description, Graph};
use crate::{RecordMapping, TripleSet};

/// A result for each set of a file.
pub(super) type Sets<'a> = Box<dyn Iterator<Item = Result<TripleSet, ReadError>> + Send + 'a>;

/// What the rows of a table are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Layout {
    /// A fact a row: subject, predicate and object.
    Triples,
    /// A record a row, under a header that names its fields.
    Records,
}

/// What stands between a whole number and its fraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DecimalMark {
    /// `1,234.5`
    Point,
    /// `1.234,5`
    Comma,
}

#[derive(Clone, Debug)]
pub(super) struct Settings {
    pub(super) limits: Limits,
    pub(super) layout: Option<Layout>,
    pub(super) decimal_mark: Option<DecimalMark>,
    pub(super) mapping: RecordMapping,
    pub(super) language: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            limits: Limits::default(),
            layout: None,
            decimal_mark: None,
            mapping: RecordMapping::new(),
            language: "en".into(),
        }
    }
}

impl Settings {
    /// The facts of a record, or of several as one set.
    pub(super) fn facts(&self, data: Data) -> Result<TripleSet, ReadErrorKind> {
        Ok(record::to_set(data, &self.mapping, self.limits.capacity(), &self.language)?)
    }

    /// Restates a set by the graph that has a statement for each of its triples.
    pub(super) fn restate(&self, set: TripleSet, graph: Graph) -> Result<TripleSet, ReadErrorKind> {
        Ok(Description::of(graph, &self.language)?.restate(set))
    }
}
