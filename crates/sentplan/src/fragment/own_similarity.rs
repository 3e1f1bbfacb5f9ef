//! Average linkage on the caller's similarity.

use std::sync::Arc;

use sentplan_cluster::{
    Agglomerative, ClusterError, Constraints, Dendrogram, Linkage, SimilarityMatrix,
    SparseClustering,
};
use sentplan_fragments::Fragment;

use super::FragmentGroup;

#[derive(Clone)]
pub(super) struct OwnSimilarity<'a> {
    pub(super) threshold: f32,
    pub(super) of_pair: Arc<dyn Fn(FragmentGroup<'_>) -> f32 + Send + Sync + 'a>,
}

impl OwnSimilarity<'_> {
    pub(super) fn matrix(
        &self,
        document: &[Fragment],
        max_items: usize,
    ) -> Result<SimilarityMatrix, ClusterError> {
        SimilarityMatrix::from_fn_with_limit(document.len(), max_items, |a, b| {
            (self.of_pair)(FragmentGroup { indices: &[a, b], document })
        })
    }

    /// The merges down to the threshold.
    pub(super) fn merges(
        &self,
        matrix: SimilarityMatrix,
        constraints: Constraints<'_>,
        keeps_order: bool,
    ) -> Result<Dendrogram, ClusterError> {
        let (count, threshold) = (matrix.item_count(), self.threshold);
        if constraints.is_empty() && !keeps_order {
            return Agglomerative::new(Linkage::Average).stop_at(threshold).cluster(matrix);
        }
        let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b]));
        let related = pairs.filter(|&[a, b]| {
            if keeps_order { a + 1 == b } else { matrix.get(a, b) >= Some(threshold) }
        });
        let clustering = SparseClustering::new(related)
            .stop_at(threshold)
            .constraints(constraints)
            .keep_order(keeps_order);
        let means = Linkage::Average.over(|a, b| matrix.get(a, b).unwrap_or(f32::NAN));
        clustering.cluster(&means, (0..count).map(|item| vec![item]).collect())
    }
}
