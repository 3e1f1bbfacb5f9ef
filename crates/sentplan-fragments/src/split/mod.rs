//! Splits sentences into fragments, as in section 4.1 of Chenal and Cheung (2016).
//!
//! Each step turns one tree into two or more that read as sentences. A step that might garble
//! its input is not taken. The bare style is derived at the end, so both styles split alike.

mod agreement;
mod antecedent;
mod coordination;
mod distribution;
mod error;
mod juxtaposition;
mod modifier;
mod outcome;
mod predication;
mod punctuation;
mod relative;
mod scope;
mod sharing;
mod splitter;
mod style;

pub use error::{SplitError, SplitErrorKind};
pub use outcome::{Provenance, Split};
pub use splitter::{Conjuncts, Splitter};
pub use style::Style;
