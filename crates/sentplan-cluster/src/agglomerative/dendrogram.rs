//! The record of a clustering, and the ways to read groups off it.

use serde::{Deserialize, Serialize};

use super::{Join, checked_threshold};
use crate::{ClusterError, Partition, merge_tree};

/// One step of a [`Dendrogram`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Merge {
    clusters: [usize; 2],
    similarity: f32,
    size: usize,
}

impl Merge {
    /// The ids of the two merged clusters, lower first.
    ///
    /// As in SciPy, with `n` items, id `i < n` is item `i` and id `n + k` is the result of merge
    /// `k`.
    pub fn clusters(&self) -> [usize; 2] {
        self.clusters
    }

    /// The similarity of the two clusters.
    pub fn similarity(&self) -> f32 {
        self.similarity
    }

    /// The number of items in the two clusters together.
    pub fn size(&self) -> usize {
        self.size
    }
}

/// The merges of a clustering, in the order in which they were made.
///
/// ```
/// use sentplan_cluster::{Agglomerative, Linkage, SimilarityMatrix};
///
/// let matrix = SimilarityMatrix::from_condensed(3, &[0.25, 0.75, 0.5])?;
/// let dendrogram = Agglomerative::new(Linkage::Single).cluster(matrix)?;
///
/// assert_eq!(dendrogram.merges()[0].clusters(), [0, 2]);
/// assert_eq!(dendrogram.cut_at(0.75)?.labels(), [0, 1, 0]);
/// assert_eq!(dendrogram.cut_into(1)?.labels(), [0, 0, 0]);
/// assert_eq!(
///     dendrogram.to_scipy_linkage(|similarity| 1.0 - similarity)?,
///     [[0.0, 2.0, 0.25, 2.0], [1.0, 3.0, 0.5, 3.0]],
/// );
/// # Ok::<(), sentplan_cluster::ClusterError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Dendrogram {
    item_count: usize,
    merges: Vec<Merge>,
    /// The threshold that ended clustering while several groups were left.
    stopped_at: Option<f32>,
}

impl Dendrogram {
    pub(super) fn new(item_count: usize, joins: &[Join], threshold: f32) -> Self {
        let mut numbering = merge_tree::Numbering::new(item_count);
        let number = |join: &Join| {
            let (clusters, size) = numbering.merge(join.low, join.high);
            // Adding zero turns -0.0 into 0.0: which one a scan meets is an accident.
            Merge { clusters, similarity: join.similarity + 0.0, size }
        };
        Self {
            item_count,
            merges: joins.iter().map(number).collect(),
            stopped_at: (joins.len() + 1 < item_count).then_some(threshold),
        }
    }

    /// The number of items that were clustered.
    pub fn item_count(&self) -> usize {
        self.item_count
    }

    /// The merges in order: one fewer than there are items, unless clustering stopped early.
    pub fn merges(&self) -> &[Merge] {
        &self.merges
    }

    /// Applies the merges in order, up to the first whose similarity is below `threshold`.
    ///
    /// # Errors
    ///
    /// [`ClusterError::NanThreshold`] for NaN, and [`ClusterError::StoppedEarly`] if clustering
    /// stopped at a higher threshold, so that merges may be missing.
    pub fn cut_at(&self, threshold: f32) -> Result<Partition, ClusterError> {
        let threshold = checked_threshold(threshold)?;
        if self.stopped_at.is_some_and(|stop| threshold < stop) {
            self.check_complete()?;
        }
        let reaches = |merge: &&Merge| merge.similarity >= threshold;
        Ok(self.partition_after(self.merges.iter().take_while(reaches).count()))
    }

    /// Applies the merges in order until `count` groups are left.
    ///
    /// # Errors
    ///
    /// [`ClusterError::GroupCount`] if `count` exceeds the number of items, or is zero although
    /// there are items, and [`ClusterError::StoppedEarly`] if clustering stopped with more groups.
    pub fn cut_into(&self, count: usize) -> Result<Partition, ClusterError> {
        let merge_count = merge_tree::merges_to_leave(count, self.item_count)?;
        if merge_count > self.merges.len() {
            self.check_complete()?;
        }
        Ok(self.partition_after(merge_count))
    }

    /// The matrix of `scipy.cluster.hierarchy.linkage`: a row `[id, id, distance, size]` a merge.
    ///
    /// SciPy wants distances that are not negative, and `distance` derives one from a similarity:
    /// `|s| 1.0 - s` for probabilities, `|s| -s` for a
    /// [`negated`](crate::SimilarityMatrix::negated) matrix.
    ///
    /// # Errors
    ///
    /// [`ClusterError::StoppedEarly`] if clustering stopped early, [`ClusterError::NoMerges`] with
    /// fewer than two items, and [`ClusterError::InvalidHeight`] for a distance that is negative
    /// or not finite. SciPy accepts none of these.
    pub fn to_scipy_linkage(
        &self,
        distance: impl Fn(f64) -> f64,
    ) -> Result<Vec<[f64; 4]>, ClusterError> {
        self.check_complete()?;
        let row = |merge: &Merge| (merge.clusters, distance(merge.similarity.into()), merge.size);
        merge_tree::scipy_linkage(self.merges.iter().map(row))
    }

    /// These merges, then those of `upper`: one tree from a clustering in two stages.
    ///
    /// The items of `upper` are the groups that these merges leave, in order of their lowest member.
    ///
    /// ```
    /// use sentplan_cluster::{Agglomerative, Linkage, SimilarityMatrix};
    ///
    /// let single = || Agglomerative::new(Linkage::Single);
    /// let items = SimilarityMatrix::from_condensed(3, &[0.1, 0.9, 0.2])?;
    /// let lower = single().stop_at(0.5).cluster(items)?;
    /// let upper = single().cluster(SimilarityMatrix::from_condensed(2, &[0.4])?)?;
    ///
    /// let whole = lower.followed_by(&upper)?;
    /// assert_eq!(whole.cut_at(0.5)?.labels(), [0, 1, 0]);
    /// assert_eq!(whole.cut_at(0.4)?.labels(), [0, 0, 0]);
    /// assert!(whole.followed_by(&upper).is_err());
    /// # Ok::<(), sentplan_cluster::ClusterError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`ClusterError::StageMismatch`] if `upper` does not have one item for each group.
    pub fn followed_by(&self, upper: &Self) -> Result<Self, ClusterError> {
        let (group_count, item_count) = (self.item_count - self.merges.len(), upper.item_count);
        if group_count != item_count {
            return Err(ClusterError::StageMismatch { group_count, item_count });
        }
        let groups = self.partition_after(self.merges.len());
        let mut joins = self.joins((0..self.item_count).collect());
        joins.extend(upper.joins(groups.groups().map(|group| group[0]).collect()));
        Ok(Self::new(self.item_count, &joins, upper.stopped_at.unwrap_or(f32::MIN)))
    }

    /// The merges as joins of groups, given a name for each item.
    fn joins(&self, mut names: Vec<usize>) -> Vec<Join> {
        let join = |merge: &Merge| {
            let [a, b] = merge.clusters.map(|id| names[id]);
            names.push(a.min(b));
            Join { low: a.min(b), high: a.max(b), similarity: merge.similarity }
        };
        self.merges.iter().map(join).collect()
    }

    fn check_complete(&self) -> Result<(), ClusterError> {
        match self.stopped_at {
            Some(threshold) => Err(ClusterError::StoppedEarly { threshold }),
            None => Ok(()),
        }
    }

    fn partition_after(&self, merge_count: usize) -> Partition {
        merge_tree::partition(
            self.item_count,
            self.merges[..merge_count].iter().map(Merge::clusters),
        )
    }
}

/// A dendrogram as it was read, which may not be a tree.
#[derive(Deserialize)]
struct Unchecked {
    item_count: u32,
    merges: Vec<Merge>,
    stopped_at: Option<f32>,
}

impl TryFrom<Unchecked> for Dendrogram {
    type Error = &'static str;

    fn try_from(
        Unchecked { item_count, merges, stopped_at }: Unchecked,
    ) -> Result<Self, Self::Error> {
        let item_count = item_count as usize;
        let mut used = rustc_hash::FxHashSet::default();
        for (step, merge) in merges.iter().enumerate() {
            let size = |id: usize| id.checked_sub(item_count).map_or(1, |step| merges[step].size);
            let [low, high] = merge.clusters;
            let is_new =
                low < high && high < item_count + step && used.insert(low) && used.insert(high);
            if !is_new || merge.size != size(low) + size(high) {
                return Err("the merges of a dendrogram do not form a tree");
            }
        }
        let is_partial = merges.len() + 1 < item_count;
        let stopped_at = is_partial.then(|| stopped_at.unwrap_or(f32::MIN));
        Ok(Self { item_count, merges, stopped_at })
    }
}
