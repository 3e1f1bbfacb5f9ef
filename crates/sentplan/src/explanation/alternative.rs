//! The best change to a sentence that the planner did not make.

use serde::{Deserialize, Serialize};

use super::{PlanConstraint, Score};

/// A change to one sentence that the planner did not make.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alternative {
    pub(crate) change: Change,
    pub(crate) score: Score,
    pub(crate) blocked_by: Option<PlanConstraint>,
}

impl Alternative {
    /// What would be different.
    pub fn change(&self) -> &Change {
        &self.change
    }

    /// For fragments, the similarity of the two sides, to compare with the threshold. For facts,
    /// what the plan's total would gain, which is negative for a worse plan; the features are
    /// then differences too.
    pub fn score(&self) -> &Score {
        &self.score
    }

    /// The constraint that ruled it out, if by its score it would have been chosen.
    pub fn blocked_by(&self) -> Option<PlanConstraint> {
        self.blocked_by
    }
}

/// A change to a sentence. Other sentences are named by their index in the plan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Change {
    /// It joins another sentence.
    #[non_exhaustive]
    Merge {
        /// The other sentence.
        with: usize,
    },
    /// One of its items goes to another sentence.
    #[non_exhaustive]
    Move {
        /// The item.
        item: usize,
        /// The other sentence.
        to: usize,
    },
    /// Some of its items become a sentence of their own.
    #[non_exhaustive]
    Split {
        /// Those items, ascending.
        items: Vec<usize>,
    },
}
