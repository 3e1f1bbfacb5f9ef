//! Readers: one module a format, over shared decoding and errors.

mod document;
mod error;
mod fields;
mod folder;
mod format;
mod json_lines;
mod limits;
mod lines;
mod nesting;
mod parser;
#[cfg(feature = "rdf")]
mod rdf;
mod reader;
#[cfg(feature = "csv")]
mod table;
mod text;
#[cfg(feature = "xml")]
mod webnlg;

pub use error::{ReadError, ReadErrorKind};
pub use format::Format;
pub use reader::TripleReader;
