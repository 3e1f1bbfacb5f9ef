//! Scores a grouping by how its groups overlap the true ones.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::iter::Sum;

use crate::MetricError;
use crate::error::same_length;
use crate::overlap::{share, tally};

/// Purity, collocation and their F1. Sum the scores of documents to pool their items.
///
/// ```
/// use sentplan_metrics::ClusterScores;
///
/// let scores = ClusterScores::low(&["a", "a", "b", "b"], &[0, 1, 2, 2])?;
/// assert_eq!((scores.purity(), scores.collocation()), (1.0, 0.75));
/// # Ok::<(), sentplan_metrics::MetricError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ClusterScores {
    items: u64,
    pure: u64,
    collocated: u64,
}

impl ClusterScores {
    /// The lower bound, LOW: items belong together only if they have the same gold label.
    ///
    /// # Errors
    /// If the lists differ in length.
    pub fn low<G: Hash + Eq, P: Hash + Eq>(
        gold: &[G],
        predicted: &[P],
    ) -> Result<Self, MetricError> {
        same_length(gold.len(), predicted.len())?;
        Ok(Self {
            items: gold.len() as u64,
            pure: largest_overlaps(predicted.iter().zip(gold)),
            collocated: largest_overlaps(gold.iter().zip(predicted)),
        })
    }

    /// The upper bound, UP: for purity, a gold group also takes in every item that shares one
    /// of its `entities` with a member. This is not closed transitively. Collocation is LOW's.
    ///
    /// Merging too much can raise UP, so tune on [`low`](Self::low).
    ///
    /// ```
    /// use sentplan_metrics::ClusterScores;
    ///
    /// let entities = [vec!["otter"], vec!["otter", "crab"]];
    /// assert_eq!(ClusterScores::up(&[0, 1], &[0, 0], &entities)?.purity(), 1.0);
    /// # Ok::<(), sentplan_metrics::MetricError>(())
    /// ```
    ///
    /// # Errors
    /// If the lists differ in length.
    pub fn up<G: Hash + Eq, P: Hash + Eq, E: Hash + Eq>(
        gold: &[G],
        predicted: &[P],
        entities: &[impl AsRef<[E]>],
    ) -> Result<Self, MetricError> {
        let low = Self::low(gold, predicted)?;
        same_length(gold.len(), entities.len())?;
        let mut groups_with: HashMap<&E, HashSet<&G>> = HashMap::new();
        for (group, entities) in gold.iter().zip(entities) {
            for entity in entities.as_ref() {
                groups_with.entry(entity).or_default().insert(group);
            }
        }
        let memberships = (0..gold.len()).flat_map(|item| {
            let related = entities[item].as_ref().iter().flat_map(|entity| &groups_with[entity]);
            let groups: HashSet<&G> = related.copied().chain([&gold[item]]).collect();
            groups.into_iter().map(move |group| (&predicted[item], group))
        });
        Ok(Self { pure: largest_overlaps(memberships), ..low })
    }

    /// The share of items that are in the commonest gold group of their predicted group.
    pub fn purity(&self) -> f64 {
        share(self.pure, self.items)
    }

    /// The share of items that are in the commonest predicted group of their gold group.
    pub fn collocation(&self) -> f64 {
        share(self.collocated, self.items)
    }

    /// The harmonic mean of purity and collocation. With no items, all three are 1.
    pub fn f1(&self) -> f64 {
        2.0 * self.purity() * self.collocation() / (self.purity() + self.collocation())
    }
}

impl Sum for ClusterScores {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), |sum, next| Self {
            items: sum.items + next.items,
            pure: sum.pure + next.pure,
            collocated: sum.collocated + next.collocated,
        })
    }
}

/// Sums, over the first labels, the count of the commonest second label.
fn largest_overlaps<A: Hash + Eq, B: Hash + Eq>(labels: impl Iterator<Item = (A, B)>) -> u64 {
    let mut largest = HashMap::new();
    for ((first, _), count) in tally(labels) {
        let best = largest.entry(first).or_default();
        *best = count.max(*best);
    }
    largest.values().sum()
}
