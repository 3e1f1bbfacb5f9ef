//! Reads sentences from the CoNLL family of formats, and from plain text.
//!
//! Bytes become numbered lines, and lines become the rows of a sentence with no further copy.
//!
//! ```
//! let row = "1\tStop\tstop\tVERB\tVB\t_\t0\troot\t_\t_\n";
//! for sentence in sentplan_syntax::ConllReader::new(row.as_bytes()) {
//!     assert_eq!(sentence?.text(), "Stop");
//! }
//! # Ok::<(), sentplan_syntax::ReadError>(())
//! ```

mod block;
mod cells;
mod conll_reader;
mod declarations;
mod documents;
mod limits;
mod line_reader;
mod lines;
mod preamble;

pub use conll_reader::ConllReader;
pub use documents::Documents;
pub use line_reader::LineReader;
