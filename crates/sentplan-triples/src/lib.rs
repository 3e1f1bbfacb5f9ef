#![doc = include_str!("../README.md")]

mod context;
mod graph;
mod read;
mod realizer;
mod set;
mod triple;
mod words;

pub use context::Context;
pub use graph::ConceptGraph;
pub use read::{Format, ReadError, ReadErrorKind, TripleReader};
pub use realizer::{Complexity, Realizer};
pub use set::TripleSet;
pub use triple::{ToTriple, Triple};
// Shared with the other sentplan crates, and not part of the stable API.
#[doc(hidden)]
pub use words::words;
