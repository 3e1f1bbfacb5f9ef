//! Complete linkage by a chain of nearest neighbours, in O(n²) on any input.
//!
//! Two groups that are each other's nearest stay so whatever else merges, so they can merge out
//! of turn. That holds for the tie rule too, and a minimum is not rounded, so sorting the merges
//! afterwards gives exactly the best-first order.

use super::blend::Minimum;
use super::lazy_rows::LazyRows;
use super::{Join, scan};

/// The merges down to `threshold`, each group's own in order.
pub(super) fn joins(rows: Vec<&mut [f32]>, threshold: f32) -> Vec<Join> {
    let item_count = rows.len();
    let mut rows = LazyRows::<Minimum>::new(rows);
    let mut joins = Vec::with_capacity(item_count);

    // Each group in `chain` is the nearest to the one before it, and the first to `start`.
    let mut chain = Vec::new();
    let mut start = 0;
    while start < item_count {
        let tip = chain.last().copied().unwrap_or(start);
        let (nearest, similarity) = scan::first_maximum(rows.row(tip), f32::INFINITY);
        if similarity < threshold {
            // Similarities rise along the chain, so this is its start: finished, or taken in.
            start += 1;
            continue;
        }
        let previous = chain.iter().nth_back(1).copied().unwrap_or(start);
        if nearest != previous {
            chain.push(nearest);
            continue;
        }
        chain.truncate(chain.len().saturating_sub(2));
        let (low, high) = (tip.min(nearest), tip.max(nearest));
        rows.merge(low, high);
        joins.push(Join { low, high, similarity });
    }
    joins
}
