//! Merges two clauses that differ in one phrase: "Otters eat crabs and eels".

mod agreement;
mod alignment;
mod conjunct;
mod merge;
mod parallel;
mod scope;

pub(super) use merge::{Coordination, coordinate};
pub(super) use scope::{is_hypothetical, is_narrowed, is_partial};
