//! Readers: one module a format, over shared decoding and errors.
//!
//! A [`TripleReader`] decodes bytes into [`lines`], and hands them to the [`parser`] of its
//! [`Format`]. Text and JSON Lines stream a set at a time; the other formats are held whole. These
//! give the same triple:
//!
//! ```text
//! Mill | grinds | Rye
//! {"triples": [["Mill", "grinds", "Rye"]]}
//! ```

mod error;
mod fields;
mod folder;
mod format;
mod json;
mod json_tree;
mod limits;
mod lines;
mod nesting;
mod parser;
#[cfg(feature = "rdf")]
mod rdf;
mod reader;
mod settings;
mod table;
mod table_markers;
mod text;
#[cfg(feature = "xml")]
mod webnlg;

pub use error::{ReadError, ReadErrorKind};
pub use format::Format;
pub use reader::TripleReader;
pub use settings::{DecimalMark, Layout};
