//! Function words, and the other small sets of words that grammar must tell apart.
//!
//! A word can be in any number of classes. In `data/classes/`, a line such as `[Negator]` heads
//! the words of a class. One in lower case matches in any case, and one with a capital only as it
//! is written, so that "US" is not "us".
//!
//! ```
//! use sentplan_english::{Class, Classes};
//!
//! let classes = Classes::of("Neither");
//! assert!(classes.has(Class::Negator) && classes.has(Class::Determiner));
//! ```

mod antonym;
mod cardinal;
mod contraction;
mod index;
mod measure;
mod names;
mod nominal;

pub use antonym::are_antonyms;
pub use cardinal::cardinal;
pub use contraction::expand_contraction;
pub use index::Classes;
pub use measure::measure_preposition;
pub use names::Class;
pub use nominal::verb_of_event;
