//! Single linkage by Prim's spanning tree, which reads each row once and writes nothing.
//!
//! Prim's algorithm finishes a cluster before it leaves it, so in its visiting order every
//! cluster is a contiguous span. Joining neighbouring spans, strongest link first, yields the
//! dendrogram.

use std::ops::Range;

use multiversion::multiversion;

use super::scan::{BLOCK, higher};
use super::{Join, NO_PAIR, scan, tied_groups};

/// Marks an item that is in the tree. NaN loses every comparison, so it is never raised or chosen.
const VISITED: f32 = f32::NAN;

/// The merges down to `threshold`, each group's own in order.
pub(super) fn joins(rows: &[&mut [f32]], threshold: f32) -> Vec<Join> {
    let (order, links) = visit(rows);
    let mut boundaries: Vec<usize> = (1..rows.len()).filter(|&k| links[k] >= threshold).collect();
    boundaries.sort_unstable_by_key(|&boundary| {
        (std::cmp::Reverse(scan::ordinal(links[boundary])), boundary)
    });

    let mut spans = Spans::new(&order);
    let mut joins = Vec::with_capacity(boundaries.len());
    let mut tied = Vec::new();
    let mut boundaries = boundaries.into_iter().peekable();
    while let Some(boundary) = boundaries.next() {
        let similarity = links[boundary];
        let (start, mut end) = (spans.start_by_end[boundary], boundary);
        tied.push(spans.group(start..end));
        loop {
            let span = end..spans.end_by_start[end];
            end = span.end;
            tied.push(spans.group(span));
            let continues = |&next: &usize| next == end && links[next] == similarity;
            if boundaries.next_if(continues).is_none() {
                break;
            }
        }
        let name = tied_groups::merge(rows, &mut tied, similarity, &mut joins);
        spans.unite(start..end, name);
    }
    joins
}

/// The items in visiting order, and the similarity by which each joined the tree.
#[multiversion(targets("x86_64+avx2"))]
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
        open_blocks.retain(|&start| {
            let block = block_at(start);
            let (known, new) = (&mut to_tree[block.clone()], &rows[item][block.clone()]);
            let highest = scan::update(known, new, |known, new| higher(new, known));
            if highest > best {
                (best, best_block) = (highest, block);
            }
            highest > NO_PAIR
        });
        let offset = scan::position(&to_tree[best_block.clone()], |value| value == best);
        next = offset.map(|offset| best_block.start + offset);
    }
    (order, links)
}

/// The current groups, as spans of the visiting order.
struct Spans<'a> {
    order: &'a [usize],
    end_by_start: Vec<usize>,
    start_by_end: Vec<usize>,
    name_by_start: Vec<usize>,
}

impl<'a> Spans<'a> {
    fn new(order: &'a [usize]) -> Self {
        Self {
            order,
            end_by_start: (1..=order.len()).collect(),
            start_by_end: (0..=order.len()).map(|end| end.saturating_sub(1)).collect(),
            name_by_start: order.to_vec(),
        }
    }

    fn group(&self, span: Range<usize>) -> tied_groups::Group<'a> {
        tied_groups::Group::new(self.name_by_start[span.start], &self.order[span])
    }

    fn unite(&mut self, span: Range<usize>, name: usize) {
        self.end_by_start[span.start] = span.end;
        self.start_by_end[span.end] = span.start;
        self.name_by_start[span.start] = name;
    }
}
