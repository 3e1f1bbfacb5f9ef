//! The choices that a caller has: objective, balance and effort.

use serde::{Deserialize, Serialize};

/// What a partition should minimise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Objective {
    /// The weight of the edges that span more than one block.
    #[default]
    Cut,
    /// Connectivity minus one: each edge's weight, once for every block it spans after the first.
    Km1,
}

/// How much each block may weigh. No block is ever empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Balance {
    /// At most ⌊(1 + ε) · ⌈W / k⌉⌋, where W is the weight of all vertices. If some vertex
    /// weight is not whole, at most (1 + ε) · W / k.
    Epsilon(f64),
    /// At most its own limit, one for each block.
    Limits(Vec<f64>),
    /// Anything.
    Off,
}

/// How hard the partitioner tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Preset {
    /// A few multilevel runs, recombined.
    #[default]
    Default,
    /// Several times the work, for a few per cent less.
    Quality,
}
