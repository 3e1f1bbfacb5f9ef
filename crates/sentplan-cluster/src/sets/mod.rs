//! Grouping by a score on whole sets, with the number of groups left open.
//!
//! The searches work on units, the groups that constraints force, and not on items.
//!
//! Say that each of three items scores 0 alone, {0, 1} scores 3, {1, 2} scores 4, and all three
//! score 1. The highest sum is 4, for {0} and {1, 2}. [`exact`] finds it over all subsets, and
//! [`large`] comes close where those are too many.

mod candidates;
mod error;
mod exact;
mod greedy_cover;
mod in_order;
mod large;
mod min_cut;
mod search;
mod space;

pub use error::SearchError;
pub use search::{SetScore, SetSearch, Strategy};

/// Indices of units.
type Group = Vec<usize>;
