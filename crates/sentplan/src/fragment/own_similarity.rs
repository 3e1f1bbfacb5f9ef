//! Average linkage on the caller's similarity.

use std::sync::Arc;

use sentplan_cluster::{
    Agglomerative, ClusterError, Constraints, GroupSimilarity, Linkage, Partition,
    SimilarityMatrix, SparseClustering,
};
use sentplan_fragments::Fragment;

use super::FragmentGroup;

#[derive(Clone)]
pub(super) struct OwnSimilarity<'a> {
    pub(super) threshold: f32,
    pub(super) of_pair: Arc<dyn Fn(FragmentGroup<'_>) -> f32 + Send + Sync + 'a>,
}

impl OwnSimilarity<'_> {
    pub(super) fn group(
        &self,
        document: &[Fragment],
        constraints: Constraints<'_>,
        keeps_order: bool,
    ) -> Result<Partition, ClusterError> {
        let (count, threshold) = (document.len(), self.threshold);
        let matrix = SimilarityMatrix::from_fn(count, |a, b| {
            (self.of_pair)(FragmentGroup { indices: &[a, b], document })
        })?;
        if constraints.is_empty() && !keeps_order {
            return Agglomerative::new(Linkage::Average)
                .stop_at(threshold)
                .cluster(matrix)?
                .cut_at(threshold);
        }
        let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b]));
        let related = pairs.filter(|&[a, b]| {
            if keeps_order { a + 1 == b } else { matrix.get(a, b) >= Some(threshold) }
        });
        let clustering = SparseClustering::new(related)
            .stop_at(threshold)
            .constraints(constraints)
            .keep_order(keeps_order);
        clustering
            .cluster(&Means(matrix), (0..count).map(|item| vec![item]).collect())?
            .cut_at(threshold)
    }
}

struct Means(SimilarityMatrix);

impl GroupSimilarity for Means {
    type Group = Vec<usize>;

    fn similarity(&self, a: &Vec<usize>, b: &Vec<usize>) -> f32 {
        Linkage::Average
            .combine(a.iter().flat_map(|&a| b.iter().filter_map(move |&b| self.0.get(a, b))))
    }

    fn merge(&self, a: Vec<usize>, b: Vec<usize>) -> Vec<usize> {
        [a, b].concat()
    }
}
