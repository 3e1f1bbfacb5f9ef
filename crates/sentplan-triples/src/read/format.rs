//! The formats, and their file extensions.

use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};

/// A way to write sets of triples in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Format {
    /// A JSON object a line, with `triples` and perhaps `id`, `category`, `context` and
    /// `references`: `.jsonl` or `.ndjson`.
    JsonLines,
    /// `subject | predicate | object` on each line, with a blank line between sets: `.txt`.
    Text,
    /// The XML of any WebNLG release: `.xml`. Needs the feature `xml`.
    WebNlg,
    /// A triple a row, split by commas, semicolons, tabs or bars: `.csv` or `.tsv`. Needs the
    /// feature `csv`.
    Csv,
    /// An RDF graph, read as one set: `.nt`. Needs the feature `rdf`.
    NTriples,
    /// An RDF graph, read as one set: `.ttl`. Needs the feature `rdf`.
    Turtle,
}

const EXTENSIONS: [(&str, Format); 8] = [
    ("jsonl", Format::JsonLines),
    ("ndjson", Format::JsonLines),
    ("txt", Format::Text),
    ("xml", Format::WebNlg),
    ("csv", Format::Csv),
    ("tsv", Format::Csv),
    ("nt", Format::NTriples),
    ("ttl", Format::Turtle),
];

impl Format {
    /// The format that a file's extension names, in any letter case.
    ///
    /// ```
    /// use sentplan_triples::Format;
    ///
    /// assert_eq!(Format::from_path("My Facts.TSV"), Some(Format::Csv));
    /// assert_eq!(Format::from_path("README.md"), None);
    /// ```
    pub fn from_path(path: impl AsRef<Path>) -> Option<Self> {
        Self::from_extension(path.as_ref().extension()?.to_str()?)
    }

    /// The format with this extension, in any letter case and without its dot.
    ///
    /// ```
    /// use sentplan_triples::Format;
    ///
    /// assert_eq!(Format::from_extension("ttl"), Some(Format::Turtle));
    /// ```
    pub fn from_extension(extension: &str) -> Option<Self> {
        let known = EXTENSIONS.iter().find(|(name, _)| extension.eq_ignore_ascii_case(name));
        known.map(|&(_, format)| format)
    }

    pub(super) fn extensions() -> String {
        EXTENSIONS.map(|(name, _)| format!(".{name}")).join(", ")
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::JsonLines => "JSON Lines",
            Self::Text => "text",
            Self::WebNlg => "WebNLG XML",
            Self::Csv => "CSV",
            Self::NTriples => "N-Triples",
            Self::Turtle => "Turtle",
        })
    }
}
