//! Says a group of fragments as one sentence.
//!
//! Parsed and plain fragments both become a `Clause`. Pairs of clauses then merge, by
//! coordination or by embedding, until no merge is safe, and what is left is written out.

mod coordination;
mod embedding;
mod fuser;
mod merging;
mod plain;
mod prose;
mod syntax;

pub use fuser::Fuser;
