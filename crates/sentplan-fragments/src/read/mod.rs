//! Reading the CoNLL family of formats, and plain text.

mod block;
mod cells;
mod conll_reader;
mod documents;
mod error;
mod limits;
mod lines;
mod preamble;
mod text_reader;

pub use conll_reader::ConllReader;
pub use documents::Documents;
pub(crate) use error::excerpt;
pub use error::{ReadError, ReadErrorKind};
pub use text_reader::TextReader;
