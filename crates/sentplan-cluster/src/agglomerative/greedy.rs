//! Best pair first, with an upper bound on each row in place of a search of the whole matrix.
//!
//! A merged group is never more similar to a third than both its parts were, so a row's old
//! maximum stays an upper bound. Only the row with the highest bound is ever scanned: either it
//! attains the bound and holds the best pair of all, or its bound drops.

use super::lazy_rows::{Blend, LazyRows};
use super::tournament::Tournament;
use super::{Join, scan};

/// The merges down to `threshold`, in order.
pub(super) fn joins<B: Blend>(rows: Vec<&mut [f32]>, threshold: f32) -> Vec<Join> {
    let item_count = rows.len();
    let mut rows = LazyRows::<B>::new(rows);
    let maxima = (0..item_count).map(|item| scan::maximum(rows.upper(item)));
    let mut bounds = Tournament::new(maxima.collect());
    let mut joins = Vec::with_capacity(item_count);

    while let Some((low, bound)) = bounds.winner(threshold) {
        let upper = rows.upper(low);
        let Some(offset) = scan::position(upper, |value| value == bound) else {
            bounds.set(low, scan::maximum(upper));
            continue;
        };
        let high = low + 1 + offset;
        rows.merge(low, high);
        bounds.set(low, scan::maximum(rows.upper(low)));
        bounds.remove(high);
        joins.push(Join {
            low,
            high,
            similarity: bound,
        });
    }
    joins
}
