//! What can go wrong in a search.

use crate::{ConstraintError, HypergraphError, PartitionerError};

/// Exact search takes 3ⁿ steps, which is some seconds here.
pub(super) const EXACT_AT_MOST: usize = 20;

/// Why a [`SetSearch`](crate::SetSearch) failed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The constraints cannot be met.
    #[error(transparent)]
    Constraint(#[from] ConstraintError),
    /// A score is NaN or infinite.
    #[error("the score of the group {items:?} is not finite")]
    #[non_exhaustive]
    NotFinite {
        /// The group.
        items: Vec<usize>,
    },
    /// A group that cannot be split has no score.
    #[error("the group {items:?} cannot be split, but has no score")]
    #[non_exhaustive]
    Unscored {
        /// A single item, or a group that the constraints force.
        items: Vec<usize>,
    },
    /// A related pair names an item that is not there.
    #[error("the related item {item} is not among the {item_count} items")]
    #[non_exhaustive]
    UnknownItem {
        /// The item.
        item: usize,
        /// How many there are.
        item_count: usize,
    },
    /// There are too many items for exact search.
    #[error("exact search takes at most {EXACT_AT_MOST} items, not {item_count}")]
    #[non_exhaustive]
    TooManyForExact {
        /// How many there are, with those that must be together counted as one.
        item_count: usize,
    },
    /// The hypergraph of the items could not be built.
    #[error(transparent)]
    Hypergraph(#[from] HypergraphError),
    /// The hypergraph of the items could not be cut.
    #[error(transparent)]
    Partitioner(#[from] PartitionerError),
}
