//! Grouping by a score on whole sets, with the number of groups left open.
//!
//! The searches work on units, the groups that constraints force, and not on items.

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
