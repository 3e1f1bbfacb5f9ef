//! Clustering by a fixed linkage: the settings, and the choice of algorithm.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    Dendrogram, GroupSimilarity, SimilarityMatrix, chain, checked_threshold, components, greedy,
    prim, scan,
};
use crate::ClusterError;

/// How the similarity of two groups follows from the similarities of their members.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Linkage {
    /// That of their most similar pair.
    Single,
    /// That of their least similar pair.
    Complete,
    /// The mean over all their pairs (UPGMA).
    ///
    /// The mean is kept in `f32` and rounded at each merge, but never leaves the range of the
    /// values that it averages: the mean of equal similarities is exactly that similarity.
    ///
    /// Time is O(n²) on typical input and bounded by O(n³). The other linkages are always O(n²).
    Average,
}

impl Linkage {
    /// The similarity of two groups, from those of the pairs between them. NaN if any is.
    ///
    /// ```
    /// assert_eq!(sentplan_cluster::Linkage::Average.combine([0.25, 0.75]), 0.5);
    /// ```
    pub fn combine(self, similarities: impl IntoIterator<Item = f32>) -> f32 {
        let (mut least, mut most, mut sum, mut count) =
            (f32::INFINITY, f32::NEG_INFINITY, 0.0, 0.0);
        for similarity in similarities {
            (least, most) = (least.min(similarity), most.max(similarity));
            (sum, count) = (sum + f64::from(similarity), count + 1.0);
        }
        match self {
            Self::Single if !sum.is_nan() => most,
            Self::Complete if !sum.is_nan() => least,
            _ => (sum / count) as f32,
        }
    }

    /// This linkage as a similarity of lists of items, for [`SparseClustering`](crate::SparseClustering).
    /// `of_pair` gets the lower item first.
    ///
    /// ```
    /// use sentplan_cluster::{GroupSimilarity, Linkage};
    ///
    /// let nearest = Linkage::Single.over(|a, b| -((b - a) as f32));
    /// assert_eq!(nearest.similarity(&vec![0, 7], &vec![5]), -2.0);
    /// ```
    pub fn over(
        self,
        of_pair: impl Fn(usize, usize) -> f32,
    ) -> impl GroupSimilarity<Group = Vec<usize>> {
        Linked { linkage: self, of_pair }
    }
}

struct Linked<F> {
    linkage: Linkage,
    of_pair: F,
}

impl<F: Fn(usize, usize) -> f32> GroupSimilarity for Linked<F> {
    type Group = Vec<usize>;

    fn similarity(&self, a: &Vec<usize>, b: &Vec<usize>) -> f32 {
        let pairs = a.iter().flat_map(|&a| b.iter().map(move |&b| (a.min(b), a.max(b))));
        self.linkage.combine(pairs.map(|(a, b)| (self.of_pair)(a, b)))
    }

    fn merge(&self, a: Vec<usize>, b: Vec<usize>) -> Vec<usize> {
        [a, b].concat()
    }
}

/// Clusters items by merging the two most similar groups, again and again.
///
/// Name each group by its lowest member. Of equally similar pairs `(a, b)` with `a < b`, the one
/// with the lowest `a` merges first, then the one with the lowest `b`.
///
/// ```
/// use sentplan_cluster::{Agglomerative, Linkage, SimilarityMatrix};
///
/// // The pairs (0, 1) and (1, 2) tie, so (0, 1) goes first.
/// let matrix = SimilarityMatrix::from_condensed(3, &[0.75, 0.25, 0.75])?;
/// let dendrogram = Agglomerative::new(Linkage::Average).stop_at(0.6).cluster(matrix)?;
/// assert_eq!(dendrogram.cut_at(0.6)?.to_groups(), [vec![0, 1], vec![2]]);
/// # Ok::<(), sentplan_cluster::ClusterError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Agglomerative {
    linkage: Linkage,
    stop_at: Option<f32>,
}

impl Agglomerative {
    /// Merges by `linkage` until one group is left.
    pub fn new(linkage: Linkage) -> Self {
        Self { linkage, stop_at: None }
    }

    /// Merges only groups whose similarity is at least `threshold`.
    ///
    /// The merges are exactly the first ones of the full dendrogram, found sooner.
    #[must_use]
    pub fn stop_at(mut self, threshold: f32) -> Self {
        // JSON cannot hold the infinity that means "never".
        self.stop_at = Some(threshold).filter(|&threshold| threshold != f32::NEG_INFINITY);
        self
    }

    /// Clusters the items of `matrix`, which is used up as working memory.
    ///
    /// # Errors
    ///
    /// [`ClusterError::NanThreshold`] if the threshold is NaN.
    pub fn cluster(&self, mut matrix: SimilarityMatrix) -> Result<Dendrogram, ClusterError> {
        let threshold = checked_threshold(self.stop_at.unwrap_or(f32::NEG_INFINITY))?;
        let cluster = |rows: Vec<&mut [f32]>| match self.linkage {
            Linkage::Single => prim::joins(&rows, threshold),
            Linkage::Complete => chain::joins(rows, threshold),
            Linkage::Average => greedy::joins(rows, threshold),
        };
        let mut joins = if threshold > f32::MIN {
            components::cluster_each(matrix.rows_mut(), threshold, cluster)
        } else {
            cluster(matrix.rows_mut())
        };
        // Orders merges that were found out of turn. Being stable, it keeps each group's own order.
        joins.sort_by_key(|join| (Reverse(scan::ordinal(join.similarity)), join.low));
        Ok(Dendrogram::new(matrix.item_count(), &joins, threshold))
    }
}
