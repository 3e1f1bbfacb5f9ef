//! Names a constraint, and says why some cannot be met.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// One constraint, as errors name it. Items are indices into the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Constraint {
    /// No group has more items than this.
    MaxItems(usize),
    /// These two items share a group.
    Together(usize, usize),
    /// These two items are in different groups.
    Apart(usize, usize),
    /// The caller's function accepts every group. Functions count from 0, as they were added.
    Accept(usize),
    /// Every group is a run of consecutive items.
    KeepOrder,
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MaxItems(limit) => write!(f, "the limit of {limit} in a group"),
            Self::Together(a, b) => write!(f, "together({a}, {b})"),
            Self::Apart(a, b) => write!(f, "apart({a}, {b})"),
            Self::Accept(number) => write!(f, "accept function {number}"),
            Self::KeepOrder => f.write_str("keeping the order"),
        }
    }
}

/// Constraints that no grouping can meet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConstraintError {
    /// A constraint names an item that is not there.
    #[error("{constraint} names an item that is not among the {item_count} items")]
    #[non_exhaustive]
    UnknownItem {
        /// The constraint.
        constraint: Constraint,
        /// How many items there are.
        item_count: usize,
    },
    /// Some constraints force a group that another forbids.
    #[error("{forbidden_by} forbids the group {items:?}, which {}", reason(forced_by))]
    #[non_exhaustive]
    Contradiction {
        /// The group.
        items: Vec<usize>,
        /// What forces it. Nothing does if it is a single item.
        forced_by: Vec<Constraint>,
        /// What forbids it.
        forbidden_by: Constraint,
    },
}

fn reason(forced_by: &[Constraint]) -> String {
    if forced_by.is_empty() {
        "cannot be split".into()
    } else {
        format!("is forced by {}", forced_by.iter().format(" and "))
    }
}
