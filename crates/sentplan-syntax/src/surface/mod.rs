//! Turns a tree into text. [`Tree::to_text`](crate::Tree::to_text) is the one function that does.
//!
//! Words that were neighbours in their sentence stay as they were. Where an edit has made a new
//! seam, commas and brackets that it stranded go, contractions and articles are fitted to their
//! new neighbours, and spaces follow English custom. Then come the first capital and the last stop.
//!
//! ```
//! use sentplan_syntax::{Edit, Scheme, Sentence, Tree, Word};
//!
//! let sentence = Sentence::from_words([
//!     Word::new("an").depends_on(4, "det"),
//!     Word::new("(").depends_on(2, "punct"),
//!     Word::new("old").depends_on(4, "amod"),
//!     Word::new(")").depends_on(2, "punct"),
//!     Word::new("mill").root(),
//! ])?;
//! let mut edit = Edit::of(&Tree::from_sentence(&sentence, Scheme::UdV2));
//! edit.remove([2]);
//! assert_eq!(edit.finish().to_text().as_str(), "A mill.");
//! # Ok::<(), sentplan_syntax::WordError>(())
//! ```

mod marks;
mod spacing;
mod spelling;
mod text;
mod writing;

pub(crate) use spacing::is_joined_by_custom;
pub use text::{Text, WordSpan};
