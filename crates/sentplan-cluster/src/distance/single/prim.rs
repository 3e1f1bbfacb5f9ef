//! Prim's algorithm, for a matrix so small that its columns are cheap to read.

use fearless_simd::Simd;

use super::kruskal::Edge;
use crate::distance::groups::{Intake, row_start};
use crate::distance::{Float, LinkageError, scan};

/// A minimum spanning tree, shortest edge first.
#[inline(always)]
pub(super) fn tree<T: Float, S: Simd>(
    simd: S,
    condensed: &[T],
    item_count: usize,
    intake: Intake<T>,
) -> Result<Vec<Edge<T>>, LinkageError> {
    intake.check(0, condensed)?;
    // For each item outside the tree, its shortest edge into it. Those inside have no weight.
    let mut lengths = vec![T::infinity(); item_count];
    let mut ends = vec![T::zero(); item_count];
    let mut weights = vec![T::one(); item_count];
    let mut outside: Vec<_> =
        (0..item_count).map(|item| (item, row_start(item, item_count))).collect();
    let (mut edges, mut newest) = (Vec::with_capacity(item_count), 0);
    while outside.len() > 1 {
        let place = outside.partition_point(|&(item, _)| item < newest);
        let (_, own_start) = outside.remove(place);
        weights[newest] = T::zero();
        let end = T::from_count(newest);
        for &(item, start) in &outside[..place] {
            let length = condensed[start + newest - item - 1];
            if length < lengths[item] {
                (lengths[item], ends[item]) = (length, end);
            }
        }
        let later = lengths[newest + 1..].iter_mut().zip(&mut ends[newest + 1..]);
        for ((known, known_end), &length) in later.zip(&condensed[own_start..]) {
            *known_end = if length < *known { end } else { *known_end };
            *known = scan::lower(length, *known);
        }
        let (first, _) = outside[0];
        let (offset, length) =
            scan::first_minimum(simd, &lengths[first..], &weights[first..], T::neg_infinity());
        let nearest = first + offset;
        let end = ends[nearest].to_count();
        edges.push(Edge::new(nearest.min(end), nearest.max(end), length));
        newest = nearest;
    }
    edges.sort_unstable_by_key(|edge| edge.length.ordinal());
    Ok(edges)
}
