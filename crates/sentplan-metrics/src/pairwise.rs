//! Scores a grouping by the pairs of items that it joins.

use std::hash::Hash;
use std::iter::Sum;

use crate::MetricError;
use crate::error::same_length;
use crate::overlap::{share, tally};

/// Precision, recall and F over the pairs of items that share a group. Sum scores to pool pairs.
///
/// A score with no pairs to count is 1.
///
/// ```
/// use sentplan_metrics::PairScores;
///
/// let scores = PairScores::new(&[0, 0, 0], &[0, 0, 1])?;
/// assert_eq!((scores.precision(), scores.f1()), (1.0, 0.5));
/// # Ok::<(), sentplan_metrics::MetricError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PairScores {
    correct: u64,
    predicted: u64,
    gold: u64,
}

impl PairScores {
    /// Compares two labellings of the same items.
    ///
    /// # Errors
    /// If the lists differ in length.
    pub fn new<G: Hash + Eq, P: Hash + Eq>(
        gold: &[G],
        predicted: &[P],
    ) -> Result<Self, MetricError> {
        same_length(gold.len(), predicted.len())?;
        Ok(Self {
            correct: pairs(gold.iter().zip(predicted)),
            predicted: pairs(predicted),
            gold: pairs(gold),
        })
    }

    /// The share of predicted pairs that are gold pairs.
    pub fn precision(&self) -> f64 {
        share(self.correct, self.predicted)
    }

    /// The share of gold pairs that are predicted.
    pub fn recall(&self) -> f64 {
        share(self.correct, self.gold)
    }

    /// The harmonic mean of precision and recall.
    pub fn f1(&self) -> f64 {
        share(2 * self.correct, self.predicted + self.gold)
    }
}

impl Sum for PairScores {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), |sum, next| Self {
            correct: sum.correct + next.correct,
            predicted: sum.predicted + next.predicted,
            gold: sum.gold + next.gold,
        })
    }
}

fn pairs(labels: impl IntoIterator<Item = impl Hash + Eq>) -> u64 {
    tally(labels).values().map(|size| size * (size - 1) / 2).sum()
}
