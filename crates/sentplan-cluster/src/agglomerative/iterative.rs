//! Clustering in which the caller rescores each merged group.

use serde::{Deserialize, Serialize};

use super::row_bounds::RowBounds;
use super::{Dendrogram, Join, NO_PAIR, SimilarityMatrix, checked_threshold};
use crate::{ClusterError, parallel};

/// With fewer groups left, rescoring one of them is not worth waking threads for.
const PARALLEL_FROM_GROUPS: usize = 128;

/// Scores and merges the groups that [`Iterative`] clusters.
///
/// In both methods `a` is the group with the lower lowest member.
pub trait GroupSimilarity {
    /// Whatever scoring needs to know about a group.
    type Group;

    /// How alike two groups are; higher merges sooner. It must be finite.
    fn similarity(&self, a: &Self::Group, b: &Self::Group) -> f32;

    /// Makes one group of two.
    fn merge(&self, a: Self::Group, b: Self::Group) -> Self::Group;
}

/// Merges the two most similar groups, has the result rescored against the rest, and repeats.
///
/// Ties are broken as by [`Agglomerative`](crate::Agglomerative). A merged group may score higher
/// than its parts did, so the similarities of the merges need not descend. Fewer than n² pairs
/// are scored, in any order and on any thread.
///
/// ```
/// use sentplan_cluster::{GroupSimilarity, Iterative};
///
/// /// Prefers the groups that make the shortest text.
/// struct Brevity;
///
/// impl GroupSimilarity for Brevity {
///     type Group = String;
///
///     fn similarity(&self, a: &String, b: &String) -> f32 {
///         -((a.len() + b.len()) as f32)
///     }
///
///     fn merge(&self, a: String, b: String) -> String {
///         format!("{a} {b}")
///     }
/// }
///
/// let words = ["to", "aggregate", "is", "fun"].map(String::from).to_vec();
/// let dendrogram = Iterative::new().stop_at(-8.0).cluster(&Brevity, words)?;
/// assert_eq!(dendrogram.cut_at(-8.0)?.to_groups(), [vec![0, 2, 3], vec![1]]);
/// # Ok::<(), sentplan_cluster::ClusterError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Iterative {
    stop_at: Option<f32>,
    max_items: usize,
}

impl Iterative {
    /// Merges until one group is left.
    pub fn new() -> Self {
        Self { stop_at: None, max_items: SimilarityMatrix::DEFAULT_MAX_ITEMS }
    }

    /// Stops as soon as no pair of groups has a similarity of at least `threshold`.
    #[must_use]
    pub fn stop_at(mut self, threshold: f32) -> Self {
        self.stop_at = Some(threshold).filter(|&threshold| threshold != f32::NEG_INFINITY);
        self
    }

    /// Refuses more groups than this, since n of them take 4n² bytes. The default is 50,000.
    #[must_use]
    pub fn max_items(self, max_items: usize) -> Self {
        Self { max_items, ..self }
    }

    /// Clusters `groups`, each of which is one item of the dendrogram.
    ///
    /// # Errors
    ///
    /// [`ClusterError::NotFinite`] if the scorer returns NaN or an infinity,
    /// [`ClusterError::NanThreshold`] if the threshold is NaN, [`ClusterError::TooManyItems`] past
    /// the limit, and [`ClusterError::TooLarge`] if the n × n scores cannot be allocated.
    pub fn cluster<S>(&self, scorer: &S, groups: Vec<S::Group>) -> Result<Dendrogram, ClusterError>
    where
        S: GroupSimilarity + Sync + ?Sized,
        S::Group: Sync,
    {
        let threshold = checked_threshold(self.stop_at.unwrap_or(f32::NEG_INFINITY))?;
        let item_count = groups.len();
        let score = |i: usize, j: usize| scorer.similarity(&groups[i], &groups[j]);
        let mut matrix = SimilarityMatrix::from_fn_with_limit(item_count, self.max_items, score)?;
        // Only the upper triangle is kept current.
        let mut rows = matrix.rows_mut();
        let mut bounds = RowBounds::new(&rows);
        let mut live = LiveGroups { names: (0..item_count).collect(), groups };
        let mut joins = Vec::new();

        while let Some(group) = bounds.most_promising(threshold) {
            let Some(join @ Join { low, high, .. }) = bounds.confirm(group, rows[group]) else {
                continue;
            };
            joins.push(join);
            let scores = live.merge(scorer, low, high)?;
            for (&other, score) in live.names.iter().zip(scores) {
                let (row, column) = (low.min(other), low.max(other));
                rows[other][high] = NO_PAIR;
                rows[row][column] = score;
                bounds.raise(row, score);
            }
        }
        Ok(Dendrogram::new(item_count, &joins, threshold))
    }
}

impl Default for Iterative {
    fn default() -> Self {
        Self::new()
    }
}

/// The groups that have not been taken in by another, in order of their lowest member.
struct LiveGroups<G> {
    names: Vec<usize>,
    groups: Vec<G>,
}

impl<G: Sync> LiveGroups<G> {
    /// Lets `low` take in `high`, and scores the result against each group that is left.
    fn merge<S>(&mut self, scorer: &S, low: usize, high: usize) -> Result<Vec<f32>, ClusterError>
    where
        S: GroupSimilarity<Group = G> + Sync + ?Sized,
    {
        let place_of = |group| self.names.partition_point(|&name| name < group);
        let (merged, gone) = (place_of(low), place_of(high));
        self.names.remove(gone);
        let b = self.groups.remove(gone);
        let a = self.groups.remove(merged);
        self.groups.insert(merged, scorer.merge(a, b));

        let mut scores = vec![NO_PAIR; self.groups.len()];
        let use_threads = scores.len() >= PARALLEL_FROM_GROUPS;
        parallel::try_for_each_chunk(&mut scores, 1, use_threads, |other, score| {
            if other == merged {
                return Ok(());
            }
            let (a, b) = (merged.min(other), merged.max(other));
            let value = scorer.similarity(&self.groups[a], &self.groups[b]);
            if !value.is_finite() {
                return Err(ClusterError::NotFinite {
                    first: self.names[a],
                    second: self.names[b],
                    value,
                });
            }
            score[0] = value;
            Ok(())
        })?;
        Ok(scores)
    }
}
