//! Reading and writing the CoNLL family of formats.

mod block;
mod error;
mod lines;
mod reader;
mod writer;

pub use error::{ReadError, ReadErrorKind};
pub use reader::{ConllReader, Documents};
pub use writer::ConllWriter;
