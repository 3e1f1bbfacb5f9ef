use std::fmt;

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
    /// A fact that is given twice is said once.
    Duplicates,
    /// A [`PatternRule`](crate::PatternRule), counted from 0 in the order in which they were added.
    Rule(usize),
    /// `keep_order`.
    KeepOrder,
    /// The model joins no more items than this of its own accord.
    ModelLimit(usize),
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
            Self::Rule(number) => write!(f, "pattern rule {number}"),
            Self::KeepOrder => f.write_str("keeping the order"),
            Self::ModelLimit(limit) => write!(f, "the model's limit of {limit} in a sentence"),
        }
    }
}
