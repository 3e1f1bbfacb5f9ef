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
    /// `references`, or else a record a line: `.jsonl` or `.ndjson`.
    JsonLines,
    /// `subject | predicate | object` on each line, with a blank line between sets: `.txt`.
    Text,
    /// The XML of any WebNLG release: `.xml`. Needs the feature `xml`.
    WebNlg,
    /// A triple or a record a row, split by commas, semicolons, tabs or bars: `.csv` or `.tsv`. Needs the
    /// feature `csv`.
    Csv,
    /// An RDF graph, read as one set: `.nt`. Needs the feature `rdf`.
    NTriples,
    /// An RDF graph, read as one set: `.ttl`. Needs the feature `rdf`.
    Turtle,
    /// Records, triples, sets as in JSON Lines, or simple JSON-LD: `.json` or `.jsonld`.
    Json,
    /// The tables in a document, each read as CSV is: `.md` or `.markdown`. Needs the feature
    /// `markdown`.
    Markdown,
}

const EXTENSIONS: [(&str, Format); 12] = [
    ("jsonl", Format::JsonLines),
    ("ndjson", Format::JsonLines),
    ("txt", Format::Text),
    ("xml", Format::WebNlg),
    ("csv", Format::Csv),
    ("tsv", Format::Csv),
    ("nt", Format::NTriples),
    ("ttl", Format::Turtle),
    ("json", Format::Json),
    ("jsonld", Format::Json),
    ("md", Format::Markdown),
    ("markdown", Format::Markdown),
];

impl Format {
    /// The format that a file's extension names, in any letter case. Markdown has none here, as
    /// most such files are prose.
    ///
    /// ```
    /// use sentplan_triples::Format;
    ///
    /// assert_eq!(Format::from_path("My Facts.TSV"), Some(Format::Csv));
    /// assert_eq!(Format::from_path("README.md"), None);
    /// ```
    pub fn from_path(path: impl AsRef<Path>) -> Option<Self> {
        Self::of_file(path.as_ref()).filter(|&format| format != Self::Markdown)
    }

    pub(super) fn of_file(path: &Path) -> Option<Self> {
        Self::from_extension(path.extension()?.to_str()?)
    }

    /// Whether a folder's files of this format are read unasked. Beside a corpus, JSON and Markdown
    /// are mostly about it.
    pub(super) fn is_read_in_folders(self) -> bool {
        !matches!(self, Self::Json | Self::Markdown)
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

    pub(super) fn extensions(are_in_folder: bool) -> String {
        let known =
            EXTENSIONS.iter().filter(|(_, format)| format.is_read_in_folders() || !are_in_folder);
        Vec::from_iter(known.map(|(name, _)| format!(".{name}"))).join(", ")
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
            Self::Json => "JSON",
            Self::Markdown => "Markdown",
        })
    }
}
