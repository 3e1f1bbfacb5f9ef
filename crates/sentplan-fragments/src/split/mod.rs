//! Splits sentences into fragments, as in section 4.1 of Chenal and Cheung (2016).
//!
//! Each step turns one tree into two or more that read as sentences. A step that might garble
//! its input is not taken. The bare style is derived at the end, so both styles split alike.
//!
//! ```
//! use sentplan_fragments::{Sentence, Splitter, Word};
//!
//! let sentence = Sentence::from_words([
//!     Word::new("Ann").xpos("NNP").depends_on(5, "nsubj"),
//!     Word::new(",").xpos(",").depends_on(3, "punct"),
//!     Word::new("a").xpos("DT").depends_on(3, "det"),
//!     Word::new("nurse").xpos("NN").depends_on(0, "appos"),
//!     Word::new(",").xpos(",").depends_on(3, "punct"),
//!     Word::new("left").xpos("VBD").root(),
//! ])?;
//! let split = Splitter::new().split_sentence(&sentence)?;
//! let texts: Vec<_> = split.fragments().iter().map(ToString::to_string).collect();
//! assert_eq!(texts, ["Ann left.", "Ann is a nurse."]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agreement;
mod antecedent;
mod coordination;
mod distribution;
mod error;
mod extraction;
mod juxtaposition;
mod modifier;
mod outcome;
mod predication;
mod punctuation;
mod reduction;
mod relative;
mod scope;
mod sharing;
mod splitter;
mod style;
mod whole;

pub use error::{SplitError, SplitErrorKind};
pub use outcome::{Provenance, Split};
pub use splitter::{Conjuncts, Splitter};
pub use style::Style;
