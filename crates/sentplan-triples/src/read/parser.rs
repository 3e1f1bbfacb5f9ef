//! Picks the parser of a format, if this build has it.

use super::document::Document;
use super::limits::Limits;
use super::lines::Lines;
use super::text::TextSets;
use super::{Format, ReadError, ReadErrorKind, json_lines};
use crate::TripleSet;

pub(super) type Sets<'a> = Box<dyn Iterator<Item = Result<TripleSet, ReadError>> + Send + 'a>;

pub(super) enum Parser {
    Streaming(fn(Lines<'_>, Limits) -> Sets<'_>),
    #[cfg_attr(not(any(feature = "csv", feature = "rdf", feature = "xml")), expect(dead_code))]
    Whole(fn(&str, Limits) -> Document),
}

impl Parser {
    pub(super) fn of(format: Format) -> Result<Self, ReadErrorKind> {
        match format {
            Format::JsonLines => {
                Ok(Self::Streaming(|lines, limits| Box::new(json_lines::read(lines, limits))))
            }
            Format::Text => {
                Ok(Self::Streaming(|lines, limits| Box::new(TextSets::new(lines, limits))))
            }
            #[cfg(feature = "xml")]
            Format::WebNlg => Ok(Self::Whole(super::webnlg::read)),
            #[cfg(not(feature = "xml"))]
            Format::WebNlg => Err(ReadErrorKind::DisabledFormat { feature: "xml" }),
            #[cfg(feature = "csv")]
            Format::Csv => Ok(Self::Whole(super::table::read)),
            #[cfg(not(feature = "csv"))]
            Format::Csv => Err(ReadErrorKind::DisabledFormat { feature: "csv" }),
            #[cfg(feature = "rdf")]
            Format::NTriples => Ok(Self::Whole(super::rdf::read_n_triples)),
            #[cfg(feature = "rdf")]
            Format::Turtle => Ok(Self::Whole(super::rdf::read_turtle)),
            #[cfg(not(feature = "rdf"))]
            Format::NTriples | Format::Turtle => {
                Err(ReadErrorKind::DisabledFormat { feature: "rdf" })
            }
        }
    }
}
