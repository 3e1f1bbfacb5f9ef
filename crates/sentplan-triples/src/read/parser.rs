//! Picks the parser of a format, if this build has it.

use super::lines::Lines;
use super::settings::{Sets, Settings};
use super::text::TextSets;
use super::{Format, ReadError, ReadErrorKind, json};

pub(super) enum Parser {
    Streaming(fn(Lines<'_>, Settings) -> Sets<'_>),
    /// It gives one error if the file as a whole cannot be read.
    Whole(fn(&str, Settings) -> Result<Sets<'static>, ReadError>),
}

impl Parser {
    pub(super) fn of(format: Format) -> Result<Self, ReadErrorKind> {
        match format {
            Format::JsonLines => Ok(Self::Streaming(json::read_lines)),
            Format::Json => Ok(Self::Whole(json::read_document)),
            Format::Text => {
                Ok(Self::Streaming(|lines, settings| Box::new(TextSets::new(lines, settings))))
            }
            #[cfg(feature = "xml")]
            Format::WebNlg => Ok(Self::Whole(super::webnlg::read)),
            #[cfg(not(feature = "xml"))]
            Format::WebNlg => Err(ReadErrorKind::DisabledFormat { feature: "xml" }),
            #[cfg(feature = "csv")]
            Format::Csv => Ok(Self::Whole(super::table::read_delimited)),
            #[cfg(not(feature = "csv"))]
            Format::Csv => Err(ReadErrorKind::DisabledFormat { feature: "csv" }),
            #[cfg(feature = "markdown")]
            Format::Markdown => Ok(Self::Whole(|document, settings| {
                Ok(super::table::read_markdown(document, 1, settings))
            })),
            #[cfg(not(feature = "markdown"))]
            Format::Markdown => Err(ReadErrorKind::DisabledFormat { feature: "markdown" }),
            #[cfg(feature = "rdf")]
            Format::NTriples => Ok(Self::Streaming(super::rdf::read_n_triples)),
            #[cfg(feature = "rdf")]
            Format::Turtle => Ok(Self::Whole(super::rdf::read_turtle)),
            #[cfg(not(feature = "rdf"))]
            Format::NTriples | Format::Turtle => {
                Err(ReadErrorKind::DisabledFormat { feature: "rdf" })
            }
        }
    }
}
