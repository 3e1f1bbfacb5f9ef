//! Sentences as a treebank or a parser gives them: rows of columns, kept in one string.
//!
//! A [`Sentence`] never changes. To rearrange its words, make a [`Tree`](crate::Tree) of it.
//!
//! ```
//! use sentplan_syntax::{Sentence, Word};
//!
//! let sentence = Sentence::from_words([
//!     Word::new("Otters").depends_on(1, "nsubj"),
//!     Word::new("swim").root(),
//! ])?;
//! assert_eq!(sentence.text(), "Otters swim");
//! assert_eq!(sentence.spans(), [Some(0..6), Some(7..11)]);
//! # Ok::<(), sentplan_syntax::WordError>(())
//! ```

pub(crate) mod comment;
mod conllu;
mod coreference;
mod document;
pub(crate) mod heads;
pub(crate) mod penn;
mod read_error;
mod record;
mod spans;
pub(crate) mod table;
mod token;
mod upos;
pub(crate) mod word;

pub use coreference::Mention;
pub use document::Document;
pub use heads::TreeError;
pub(crate) use read_error::excerpt;
pub use read_error::{ReadError, ReadErrorKind};
pub(crate) use record::ExtraRow;
pub use record::Sentence;
pub use table::Head;
pub(crate) use token::attribute;
pub use token::{Token, Tokens};
pub use upos::Upos;
pub use word::{Word, WordError};
