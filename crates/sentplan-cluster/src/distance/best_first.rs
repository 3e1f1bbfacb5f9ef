//! Merging one pair at a time, from a lower bound on each row.
//!
//! Only the row with the lowest bound is scanned. Either it attains the bound, and so holds the
//! closest pair of all, or its bound rises and another row gets its turn. No search walks a column.

use fearless_simd::Simd;

use super::groups::Groups;
use super::update::Update;
use super::{Float, Join, scan};

/// Merges until one group is left, given the minimum of each row. Returns all the merges.
#[inline(always)]
pub(super) fn finish<T: Float, U: Update<T>, S: Simd>(
    simd: S,
    mut groups: Groups<'_, T>,
    mut bounds: Vec<T>,
) -> Vec<Join<T>> {
    let mut live: Vec<usize> = (0..groups.rows.len()).collect();
    let mut column = vec![T::zero(); live.len()];
    let mut floor = T::neg_infinity();

    while live.len() > 1 {
        // A group that is gone keeps its column, and is known by its weight.
        let (low, bound) = scan::first_minimum(simd, &bounds, &groups.weights, floor);
        let weights = &groups.weights[low + 1..];
        let (offset, distance) = scan::first_minimum(simd, groups.rows[low], weights, bound);
        bounds[low] = distance;
        if U::IS_REDUCIBLE {
            floor = bound;
        }
        if distance > bound {
            continue;
        }
        let high = low + 1 + offset;
        let update = U::new(groups.weights[low], groups.weights[high], distance);
        let [low_rank, high_rank] = [low, high].map(|group| live.partition_point(|&x| x < group));

        // Before `low`, both distances are in the other group's row.
        for &other in &live[..low_rank] {
            let row = &mut *groups.rows[other];
            let (kept, gone) = (low - other - 1, high - other - 1);
            row[kept] = update.apply(row[kept], row[gone], groups.weights[other]);
            if !U::IS_REDUCIBLE {
                bounds[other] = scan::lower(row[kept], bounds[other]);
            }
        }
        // A loop that only loads has the most cache misses under way at once.
        for &other in &live[low_rank + 1..high_rank] {
            column[other] = groups.rows[other][high - other - 1];
        }
        let gone = std::mem::take(&mut groups.rows[high]);
        let (between, after) = groups.rows[low].split_at_mut(offset + 1);
        update.apply_to_row(simd, between, &column[low + 1..], &groups.weights[low + 1..]);
        update.apply_to_row(simd, after, gone, &groups.weights[high + 1..]);

        groups.record(low, high, distance);
        live.remove(high_rank);
        let weights = &groups.weights[low + 1..];
        bounds[low] = scan::first_minimum(simd, groups.rows[low], weights, floor).1;
    }
    groups.joins
}
