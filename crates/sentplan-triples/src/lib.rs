#![doc = include_str!("../README.md")]

mod context;
mod realizer;
mod set;
mod triple;
mod words;

pub use context::Context;
pub use realizer::{Complexity, Realizer};
pub use set::TripleSet;
pub use triple::{ToTriple, Triple};
pub use words::words;
