//! Cuts a hypergraph whose edges are likely groups.
//!
//! With the number of blocks left free, the least cut is always one block. So each number is
//! tried, and the expected number of items in a right group decides among them.

use super::candidates::Candidate;
use super::space::{FORBIDDEN, Space};
use super::{Group, SearchError, greedy_cover};
use crate::{Balance, Hypergraph, Partitioner};

/// Only the likeliest groups become edges. The many unlikely ones would drown them.
const EDGES_PER_UNIT: usize = 4;

pub(super) fn solve(
    ranked: &[Candidate],
    space: &mut Space<'_>,
    seed: u64,
) -> Result<Vec<Group>, SearchError> {
    let count = space.unit_count();
    let mut builder = Hypergraph::builder(count);
    for edge in ranked.iter().filter(|edge| edge.group.len() > 1).take(EDGES_PER_UNIT * count) {
        builder.add_edge(edge.group.iter().copied(), edge.value.clamp(0.0, 1.0))?;
    }
    let hypergraph = builder.build()?;

    let mut best = (FORBIDDEN, Vec::new());
    // Every number up to 8, then steps of a quarter.
    let block_counts = std::iter::successors(Some(1), |&blocks| Some(blocks + (blocks / 4).max(1)));
    let block_counts =
        block_counts.take_while(|&blocks| blocks < count).chain((count > 0).then_some(count));
    // Without balance the cut peels off single units; with it, short sentences are missed.
    for (blocks, balance) in
        block_counts.flat_map(|k| [(k, Balance::Epsilon(0.0)), (k, Balance::Off)])
    {
        let cut =
            Partitioner::new(blocks).balance(balance).seed(seed).partition_once(&hypergraph)?;
        let groups = mend(cut.to_partition().to_groups(), ranked, space);
        let total = groups.iter().map(|group| space.size(group) as f64 * space.value(group)).sum();
        if total > best.0 || best.1.is_empty() {
            best = (total, groups);
        }
    }
    Ok(best.1)
}

/// Covers the units of forbidden blocks greedily.
fn mend(mut blocks: Vec<Group>, ranked: &[Candidate], space: &mut Space<'_>) -> Vec<Group> {
    let mut is_loose = vec![false; space.unit_count()];
    for unit in blocks.extract_if(.., |block| space.value(block) == FORBIDDEN).flatten() {
        is_loose[unit] = true;
    }
    blocks.extend(greedy_cover::solve(ranked, &is_loose));
    blocks
}
