//! Chooses where to cut dendrograms.

use sentplan_cluster::{Dendrogram, Merge, Partition};

use super::TrainError;
use crate::fragment::LEAST_THRESHOLD;

/// Each candidate costs a pass over the development data.
const MAX_CANDIDATES: usize = 200;

/// The threshold whose cuts score highest. Of equals, the highest wins.
pub(super) fn best(
    dendrograms: &[Dendrogram],
    score: impl Fn(&[Partition]) -> f64,
) -> Result<f32, TrainError> {
    let mut best = None;
    for threshold in candidates(dendrograms) {
        let cuts = dendrograms.iter().map(|dendrogram| dendrogram.cut_at(threshold));
        let score = score(&cuts.collect::<Result<Vec<_>, _>>()?);
        if best.is_none_or(|(_, highest)| score > highest) {
            best = Some((threshold, score));
        }
    }
    best.map(|(threshold, _)| threshold).ok_or(TrainError::NoDevelopmentPairs)
}

/// Points midway between the similarities of merges, in descending order.
fn candidates(dendrograms: &[Dendrogram]) -> Vec<f32> {
    let mut levels: Vec<f32> =
        dendrograms.iter().flat_map(|d| d.merges()).map(Merge::similarity).collect();
    if dendrograms.iter().all(|dendrogram| dendrogram.item_count() < 2) {
        return levels;
    }
    levels.extend([LEAST_THRESHOLD, 1.0]);
    levels.sort_by(|a, b| b.total_cmp(a));
    levels.dedup();
    let stride = levels.len().div_ceil(MAX_CANDIDATES);
    levels.windows(2).step_by(stride).map(|pair| pair[0].midpoint(pair[1])).collect()
}
