//! Single linkage by Prim's spanning tree, which reads each row once and writes nothing.
//!
//! Prim's algorithm finishes a cluster before it leaves it, so in its visiting order every
//! cluster is a contiguous span. Joining neighbouring spans, strongest link first, yields the
//! dendrogram.

use super::scan::{BLOCK, higher};
use super::{Join, NO_PAIR, scan};
use crate::simd::with_simd;
use crate::spans;

/// Marks an item that is in the tree. NaN loses every comparison, so it is never raised or chosen.
const VISITED: f32 = f32::NAN;

/// The merges down to `threshold`, each group's own in order.
pub(super) fn joins(rows: &[&mut [f32]], threshold: f32) -> Vec<Join> {
    let (order, links) = with_simd!(_ => visit(rows));
    let mut boundaries: Vec<usize> = (1..rows.len()).filter(|&k| links[k] >= threshold).collect();
    boundaries.sort_unstable_by_key(|&boundary| {
        (std::cmp::Reverse(scan::ordinal(links[boundary])), boundary)
    });

    let mut joins = Vec::with_capacity(boundaries.len());
    let touch = |a: &[usize], b: &[usize], tied: &[usize]| {
        let similarity = links[tied[0]];
        spans::any_pair(a, b, |i, j| rows[i][j] == similarity)
    };
    let report = |low, high, at: usize| joins.push(Join { low, high, similarity: links[at] });
    spans::merge_all(&order, &boundaries, |boundary| links[boundary], touch, report);
    joins
}

/// The items in visiting order, and the similarity by which each joined the tree.
#[inline(always)]
fn visit(rows: &[&mut [f32]]) -> (Vec<usize>, Vec<f32>) {
    let item_count = rows.len();
    let mut order = Vec::with_capacity(item_count);
    let mut links = Vec::with_capacity(item_count);
    let mut to_tree = vec![NO_PAIR; item_count];
    // A block is closed once all its items are in the tree.
    let mut open_blocks: Vec<usize> = (0..item_count).step_by(BLOCK).collect();
    let block_at = |start: usize| start..item_count.min(start + BLOCK);

    let mut next = (item_count > 0).then_some(0);
    while let Some(item) = next {
        order.push(item);
        links.push(std::mem::replace(&mut to_tree[item], VISITED));

        let (mut best, mut best_block) = (NO_PAIR, 0..0);
        let mut still_open = 0;
        for place in 0..open_blocks.len() {
            let start = open_blocks[place];
            let block = block_at(start);
            let (known, new) = (&mut to_tree[block.clone()], &rows[item][block.clone()]);
            let highest = scan::update(known, new, |known, new| higher(new, known));
            if highest > best {
                (best, best_block) = (highest, block);
            }
            open_blocks[still_open] = start;
            still_open += usize::from(highest > NO_PAIR);
        }
        open_blocks.truncate(still_open);
        let offset = scan::position(&to_tree[best_block.clone()], |value| value == best);
        next = offset.map(|offset| best_block.start + offset);
    }
    (order, links)
}
