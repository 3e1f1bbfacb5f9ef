//! Average linkage, strictly best pair first.
//!
//! A rounded mean depends on the order of the merges, so merging out of turn, as a chain of
//! nearest neighbours does, would disturb ties and make an early stop differ from a cut.

use super::Join;
use super::blend::Mean;
use super::lazy_rows::LazyRows;
use super::row_bounds::RowBounds;

/// The merges down to `threshold`, in order.
pub(super) fn joins(rows: Vec<&mut [f32]>, threshold: f32) -> Vec<Join> {
    let mut joins = Vec::with_capacity(rows.len());
    // A mean never exceeds both its terms, so no merge outgrows a bound.
    let mut bounds = RowBounds::new(&rows);
    let mut rows = LazyRows::<Mean>::new(rows);

    while let Some(group) = bounds.most_promising(threshold) {
        if let Some(join) = bounds.confirm(group, rows.row(group)) {
            rows.merge(join.low, join.high);
            joins.push(join);
        }
    }
    joins
}
