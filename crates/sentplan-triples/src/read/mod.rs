//! Readers: one module a format, over shared decoding and errors.

mod error;
mod fields;
mod folder;
mod format;
mod json_lines;
mod lines;
mod reader;
mod text;
#[cfg(feature = "xml")]
mod webnlg;

pub use error::{ReadError, ReadErrorKind};
pub use format::Format;
pub use reader::TripleReader;
