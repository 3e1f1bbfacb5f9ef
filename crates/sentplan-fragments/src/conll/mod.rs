//! Reading and writing the CoNLL family of formats, and reading plain text.

mod block;
mod error;
mod lines;
mod reader;
mod text_reader;
mod writer;

pub use error::{ReadError, ReadErrorKind};
pub use reader::{ConllReader, Documents};
pub use text_reader::TextReader;
pub use writer::ConllWriter;
