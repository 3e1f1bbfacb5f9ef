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
pub use words::words;
