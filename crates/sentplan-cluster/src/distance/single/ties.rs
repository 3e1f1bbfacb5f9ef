//! From a spanning tree to merges, with equal edges in the order of the tie rule.

use super::kruskal::{self, Edge, Leaves, Sets};
use crate::distance::{Float, Join};
use crate::spans;

/// Among this many tied edges or fewer, looking for one that joins two groups is cheap.
const FEW_EDGES: usize = 16;

/// The merges of a `tree` whose edges ascend. `distance` is asked only where edges tie.
pub(in crate::distance) fn joins<T: Float>(
    mut tree: Vec<Edge<T>>,
    item_count: usize,
    distance: impl Fn(usize, usize) -> T,
) -> Vec<Join<T>> {
    let mut joins = Vec::with_capacity(tree.len());
    if tree.is_sorted_by(|a, b| a.length < b.length) {
        let mut sets = Sets::new(item_count);
        joins.extend(tree.iter().filter_map(|edge| {
            sets.unite(edge.ends).map(|(low, high)| Join { low, high, distance: edge.length })
        }));
        return joins;
    }

    let Leaves { items, links, .. } = kruskal::keep_forest(&mut tree, item_count);
    let edge_at = |boundary: usize| tree[links[boundary].unwrap_or(0) as usize];
    let mut boundaries: Vec<usize> = (1..item_count).collect();
    boundaries.sort_by_cached_key(|&boundary| edge_at(boundary).length.ordinal());

    let touch = |a: &[usize], b: &[usize], tied: &[usize]| {
        let length = edge_at(tied[0]).length;
        let is_tied = |i, j| distance(i, j) == length;
        let crosses = |&boundary: &usize| {
            let [i, j] = edge_at(boundary).ends.map(|end| end as usize);
            let is_between = |i, j| b.contains(&j) && a.contains(&i);
            (is_between(i, j) || is_between(j, i)) && is_tied(i, j)
        };
        // A tree edge saves searching all the pairs of a large group.
        let is_worth_trying = tied.len() <= FEW_EDGES && a.len() * b.len() > FEW_EDGES;
        (is_worth_trying && tied.iter().any(crosses)) || spans::any_pair(a, b, is_tied)
    };
    let report = |low, high, boundary| {
        joins.push(Join { low, high, distance: edge_at(boundary).length });
    };
    spans::merge_all(&items, &boundaries, |boundary| edge_at(boundary).length, touch, report);
    // Being stable, this keeps each group's own order.
    joins.sort_by_key(|join| (join.distance.ordinal(), join.low));
    joins
}
