//! The record of a clustering by distance, and the ways to read groups off it.

use serde::{Deserialize, Serialize};

use super::{Float, Join};
use crate::{ClusterError, Partition, merge_tree};

/// One merge: a row of SciPy's linkage matrix, with the field names of kodama.
///
/// With `n` items, cluster `i < n` is item `i` and cluster `n + k` is the result of step `k`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step<T> {
    /// The lower of the two merged clusters.
    pub cluster1: usize,
    /// The higher of the two.
    pub cluster2: usize,
    /// Their distance.
    pub dissimilarity: T,
    /// The number of items in the two together.
    pub size: usize,
}

/// The merges of a clustering by distance, closest pair first.
///
/// ```
/// use sentplan_cluster::{Method, linkage};
///
/// let dendrogram = linkage(&mut [1.0, 5.0, 4.0], 3, Method::Average)?;
/// assert_eq!(dendrogram.cut_at(2.0)?.labels(), [0, 0, 1]);
/// assert_eq!(dendrogram.cut_into(1)?.labels(), [0, 0, 0]);
/// assert_eq!(dendrogram.to_scipy_linkage()?, [[0.0, 1.0, 1.0, 2.0], [2.0, 3.0, 4.5, 3.0]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct DistanceDendrogram<T> {
    item_count: usize,
    steps: Vec<Step<T>>,
}

impl<T: Float> DistanceDendrogram<T> {
    /// `height` turns the value that an algorithm worked on into a distance.
    pub(super) fn new(item_count: usize, joins: &[Join<T>], height: impl Fn(T) -> T) -> Self {
        let mut clusters = merge_tree::Numbering::new(item_count);
        let number = |join: &Join<T>| {
            let ([cluster1, cluster2], size) = clusters.merge(join.low, join.high);
            // Adding zero turns -0.0 into 0.0: which one a scan meets is an accident.
            Step { cluster1, cluster2, dissimilarity: height(join.distance) + T::zero(), size }
        };
        Self { item_count, steps: joins.iter().map(number).collect() }
    }

    /// The number of items that were clustered.
    pub fn observations(&self) -> usize {
        self.item_count
    }

    /// The merges in order: one fewer than there are items.
    pub fn steps(&self) -> &[Step<T>] {
        &self.steps
    }

    /// The number of merges.
    pub fn len(&self) -> usize {
        self.steps.len()
    }

    /// Whether there were too few items for a merge.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// The number of items in a cluster; 0 if there is no such cluster.
    pub fn cluster_size(&self, cluster: usize) -> usize {
        let size_after = |step: usize| self.steps.get(step).map_or(0, |step| step.size);
        cluster.checked_sub(self.item_count).map_or(1, size_after)
    }

    /// Applies the merges in order, up to the first whose distance is above `threshold`.
    ///
    /// # Errors
    ///
    /// [`ClusterError::NanThreshold`] for NaN.
    pub fn cut_at(&self, threshold: T) -> Result<Partition, ClusterError> {
        if threshold.is_nan() {
            return Err(ClusterError::NanThreshold);
        }
        let within = self.steps.iter().take_while(|step| step.dissimilarity <= threshold);
        self.cut_into(self.item_count - within.count())
    }

    /// Applies the merges in order until `count` groups are left.
    ///
    /// # Errors
    ///
    /// [`ClusterError::GroupCount`] if `count` exceeds the number of items, or is zero although
    /// there are items.
    pub fn cut_into(&self, count: usize) -> Result<Partition, ClusterError> {
        let steps = &self.steps[..merge_tree::merges_to_leave(count, self.item_count)?];
        let merges = steps.iter().map(|step| [step.cluster1, step.cluster2]);
        Ok(merge_tree::partition(self.item_count, merges))
    }

    /// The matrix of `scipy.cluster.hierarchy.linkage`: a row `[id, id, distance, size]` a merge.
    ///
    /// # Errors
    ///
    /// [`ClusterError::NoMerges`] with fewer than two items, and [`ClusterError::InvalidHeight`]
    /// for a negative distance. SciPy accepts neither.
    pub fn to_scipy_linkage(&self) -> Result<Vec<[f64; 4]>, ClusterError> {
        let row =
            |step: &Step<T>| ([step.cluster1, step.cluster2], step.dissimilarity.into(), step.size);
        merge_tree::scipy_linkage(self.steps.iter().map(row))
    }
}

impl<T> std::ops::Index<usize> for DistanceDendrogram<T> {
    type Output = Step<T>;

    fn index(&self, step: usize) -> &Step<T> {
        &self.steps[step]
    }
}
