//! Single linkage of vectors: each row is computed once, offered to a forest, and forgotten.

use super::metric::Metric;
use super::panels::{self, Panels, QUERIES};
use crate::distance::single::{self, Forest};
use crate::distance::{Float, Join};
use crate::parallel;
use crate::simd::with_simd;

/// The merges in order. The coordinates are prepared for the `metric`.
pub(super) fn joins<T: Float>(
    coordinates: &[T],
    dimensions: usize,
    metric: Metric,
) -> Vec<Join<T>> {
    let vector = |item: usize| &coordinates[item * dimensions..][..dimensions];
    let item_count = coordinates.len() / dimensions;
    let order = single::scattered(item_count);
    let vectors: Vec<&[T]> = order.iter().map(|&item| vector(item)).collect();
    let panels = Panels::new(&vectors);

    let worker_count = parallel::worker_count(panels.is_worth_threads(item_count));
    let forests = parallel::map(worker_count, worker_count > 1, |worker| {
        let mut forest = Forest::new(item_count, Vec::new());
        let mut block = vec![T::zero(); QUERIES * item_count];
        for (index, queries) in
            vectors.chunks(QUERIES).enumerate().skip(worker).step_by(worker_count)
        {
            let first = index * QUERIES;
            let rows = block.chunks_mut(item_count).zip(first..first + queries.len());
            let mut rows: Vec<_> = rows.map(|(row, place)| &mut row[place + 1..]).collect();
            panels.fill(queries, &mut rows, Some(metric));
            for (place, row) in (first..).zip(rows) {
                with_simd!(simd => forest.offer(simd, place, row));
            }
        }
        forest
    });

    let mut tree: Vec<single::Edge<T>> = Forest::tree(forests);
    for edge in &mut tree {
        edge.ends = edge.ends.map(|place| order[place as usize] as u32);
    }
    single::joins_of_tree(tree, item_count, |a, b| {
        metric.of_square(panels::square(vector(a), vector(b)))
    })
}
