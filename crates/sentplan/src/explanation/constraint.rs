//! Names the constraints that can decide a sentence.

use std::fmt;

use sentplan_cluster::Constraints;
use serde::{Deserialize, Serialize};

/// Something other than a score that can decide a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlanConstraint {
    /// `together`, with its two items.
    Together(usize, usize),
    /// `apart`, with its two items.
    Apart(usize, usize),
    /// `max_fragments` or `max_facts`, with its limit.
    MaxItems(usize),
    /// An `accept` function, counted from 0 in the order in which they were added.
    Accept(usize),
    /// Your realizer has no sentence for some group.
    Realizer,
    /// A fact that is given twice, or that another implies, is said once.
    Duplicates,
    /// A [`PatternRule`](crate::PatternRule), counted from 0 in the order in which they were added.
    Rule(usize),
    /// `keep_order`.
    KeepOrder,
    /// The model joins no more items than this of its own accord.
    ModelLimit(usize),
    /// In prose, a sentence moves up past others only if it merges there, and if that changes
    /// neither the order of events nor what a word refers to.
    ReadingOrder,
    /// The realizer says that some facts go together, as the date and the place of a birth do.
    Companions,
    /// In prose, a short sentence joins its neighbour where that is safe and reads better.
    ShortNeighbours,
}

impl fmt::Display for PlanConstraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Together(a, b) => write!(f, "together({a}, {b})"),
            Self::Apart(a, b) => write!(f, "apart({a}, {b})"),
            Self::MaxItems(limit) => write!(f, "your limit of {limit} in a sentence"),
            Self::Accept(number) => write!(f, "accept function {number}"),
            Self::Realizer => f.write_str("what your realizer can say"),
            Self::Duplicates => f.write_str("saying a repeated fact once"),
            Self::Companions => f.write_str("saying the parts of one matter together"),
            Self::ShortNeighbours => f.write_str("joining short neighbours"),
            Self::Rule(number) => write!(f, "pattern rule {number}"),
            Self::KeepOrder => f.write_str("keeping the order"),
            Self::ModelLimit(limit) => write!(f, "the model's limit of {limit} in a sentence"),
            Self::ReadingOrder => {
                f.write_str("the reading order, which only a safe merge may change")
            }
        }
    }
}

/// Those of the constraints that need no look at the items.
pub(crate) fn index_constraints<'a>(constraints: &[PlanConstraint]) -> Constraints<'a> {
    constraints.iter().fold(Constraints::new(), |all, &constraint| match constraint {
        PlanConstraint::Together(a, b) => all.together(a, b),
        PlanConstraint::Apart(a, b) => all.apart(a, b),
        PlanConstraint::MaxItems(limit) => all.max_items(limit),
        _ => all,
    })
}
