//! Single linkage, from a minimum spanning tree.
//!
//! Joining the tree's edges from the shortest up gives the dendrogram. For points on a line at 0,
//! 1 and 5, the tree has (0, 1) at 1 and (1, 2) at 4, and the pair (0, 2) plays no part. A small
//! matrix gets its tree from [`prim`] or [`boruvka`]. A large one is streamed through a [`Forest`],
//! which needs each row once and in no particular order. [`ties`] then orders equal edges by the tie
//! rule.

mod boruvka;
mod forest;
mod kruskal;
mod prim;
mod ties;

use fearless_simd::Simd;

pub(super) use forest::{Forest, scattered};
pub(super) use kruskal::Edge;
pub(super) use ties::joins as joins_of_tree;

use super::groups::{Intake, row_start};
use super::{Float, Join, LinkageError, Method, PARALLEL_FROM_ITEMS, small};
use crate::parallel;
use crate::simd::with_simd;

/// With fewer items, one pass that reads columns beats several that do not.
const PASSES_FROM_ITEMS: usize = 256;

/// With fewer items the matrix is in cache, and several passes over it are faster.
const STREAM_FROM_ITEMS: usize = 3_000;

/// The merges of a condensed matrix, in order.
pub(super) fn joins<T: Float>(
    condensed: &[T],
    item_count: usize,
) -> Result<Vec<Join<T>>, LinkageError> {
    let intake = Intake::new(item_count, Method::Single);
    if item_count <= small::MOST_ITEMS {
        return with_simd!(simd => small::single_joins(simd, condensed, item_count, intake));
    }
    let tree = if item_count < PASSES_FROM_ITEMS {
        with_simd!(simd => prim::tree(simd, condensed, item_count, intake))?
    } else if item_count < STREAM_FROM_ITEMS {
        with_simd!(simd => boruvka::tree(simd, condensed, item_count, intake))?
    } else {
        let worker_count = parallel::worker_count(item_count >= PARALLEL_FROM_ITEMS);
        let order = scattered(item_count);
        let shares: Vec<_> = order.chunks(item_count.div_ceil(worker_count)).collect();
        let forests = parallel::map(
            shares.len(),
            worker_count > 1,
            |share| with_simd!(simd => stream(simd, condensed, item_count, shares[share], intake)),
        );
        match forests.into_iter().collect::<Result<Vec<_>, _>>() {
            Ok(forests) => Forest::tree(forests),
            // The rows were read out of order, so an earlier one may be at fault too.
            Err(error) => return intake.check(0, condensed).and(Err(error)),
        }
    };
    let distance = |a: usize, b: usize| {
        let (low, high) = (a.min(b), a.max(b));
        condensed[row_start(low, item_count) + high - low - 1]
    };
    Ok(ties::joins(tree, item_count, distance))
}

#[inline(always)]
fn stream<T: Float, S: Simd>(
    simd: S,
    condensed: &[T],
    item_count: usize,
    items: &[usize],
    intake: Intake<T>,
) -> Result<Forest<T>, LinkageError> {
    // In sorted input, the path through the items in order is most of the tree.
    let to_next = |item| Edge::new(item, item + 1, condensed[row_start(item, item_count)]);
    let mut forest = Forest::new(item_count, (0..item_count - 1).map(to_next).collect());
    for &item in items {
        let row = &condensed[row_start(item, item_count)..][..item_count - item - 1];
        intake.check(item, row)?;
        forest.offer(simd, item, row);
    }
    Ok(forest)
}
