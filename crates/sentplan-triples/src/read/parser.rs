//! Picks the parser of a format, if this build has it.

use super::lines::Lines;
use super::{Format, ReadError, ReadErrorKind, json_lines, text};
use crate::TripleSet;

pub(super) type Sets<'a> = Box<dyn Iterator<Item = Result<TripleSet, ReadError>> + Send + 'a>;

pub(super) enum Parser {
    Streaming(fn(Lines<'_>) -> Sets<'_>),
    #[cfg_attr(not(any(feature = "csv", feature = "rdf", feature = "xml")), expect(dead_code))]
    Whole(fn(&str) -> Vec<Result<TripleSet, ReadError>>),
}

impl Parser {
    pub(super) fn of(format: Format) -> Result<Self, ReadErrorKind> {
        match format {
            Format::JsonLines => Ok(Self::Streaming(|l| Box::new(json_lines::read(l).fuse()))),
            Format::Text => Ok(Self::Streaming(|lines| Box::new(text::read(lines).fuse()))),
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
