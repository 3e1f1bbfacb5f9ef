//! Agglomerative clustering: merge the two most similar groups, again and again.
//!
//! Throughout, a group is named by its lowest member. Its row and column of the matrix are that
//! member's, so the first of several equal entries is the one that the tie rule picks.
//!
//! Say that items 0 and 2 have similarity 0.9, and item 1 has 0.2 and 0.4 with them. The first
//! merge makes group 0 of {0, 2}. Its similarity to item 1 is then 0.4 under single linkage, 0.2
//! under complete and 0.3 under average. The [`Dendrogram`] records both merges, to be cut anywhere.

mod blend;
mod chain;
mod components;
mod dendrogram;
mod greedy;
mod iterative;
mod lazy_rows;
mod linkage;
mod matrix;
mod prim;
mod row_bounds;
mod scan;
mod sparse;

pub use dendrogram::{Dendrogram, Merge};
pub use iterative::{GroupSimilarity, Iterative};
pub use linkage::{Agglomerative, Linkage};
pub use matrix::SimilarityMatrix;
pub use sparse::SparseClustering;

use crate::ClusterError;

/// The entry of a pair that cannot merge: a group and itself, or one that is gone.
/// It loses every comparison, so scans need no mask.
const NO_PAIR: f32 = f32::NEG_INFINITY;

/// A merge as the algorithms report it: group `low` takes in group `high`.
#[derive(Clone, Copy, Debug)]
struct Join {
    low: usize,
    high: usize,
    similarity: f32,
}

/// Refuses NaN, and lifts the threshold above [`NO_PAIR`], which no similarity can notice.
fn checked_threshold(threshold: f32) -> Result<f32, ClusterError> {
    if threshold.is_nan() {
        return Err(ClusterError::NanThreshold);
    }
    Ok(threshold.max(f32::MIN))
}
