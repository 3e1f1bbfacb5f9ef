//! Finds any feasible partition, whatever it cuts: the last resort for awkward weights.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::multilevel::graph::Graph;
use crate::multilevel::solution::Goal;
use crate::multilevel::{Block, PartitionerError};

/// How many blocks the complete search may look at before it gives up.
const SEARCH_BUDGET: usize = 50_000_000;

pub(in crate::multilevel) fn pack(
    graph: &Graph,
    goal: &Goal,
) -> Result<Vec<Block>, PartitionerError> {
    let mut heaviest_first: Vec<u32> = graph.free_vertices().collect();
    heaviest_first.sort_by_key(|&vertex| Reverse(graph.weight(vertex)));
    let choices = match spread(graph, goal, &heaviest_first) {
        Some(choices) => choices,
        None => backtrack(graph, goal, &heaviest_first)?,
    };
    let mut blocks: Vec<Block> =
        graph.vertices().map(|v| graph.fixed(v).unwrap_or_default()).collect();
    for (vertex, block) in heaviest_first.into_iter().zip(choices) {
        blocks[vertex as usize] = block;
    }
    Ok(blocks)
}

/// Puts each vertex in the block with the most room.
fn spread(graph: &Graph, goal: &Goal, vertices: &[u32]) -> Option<Vec<Block>> {
    let mut loads = goal.fixed_loads(graph);
    let mut roomiest: BinaryHeap<_> =
        goal.blocks().map(|b| (loads.room(b), Reverse(loads.size(b)), b)).collect();
    let choose = |&vertex: &u32| {
        let (_, _, block) = roomiest.pop()?;
        loads.add(block, graph.weight(vertex));
        roomiest.push((loads.room(block), Reverse(loads.size(block)), block));
        Some(block)
    };
    let choices = vertices.iter().map(choose).collect::<Option<_>>()?;
    loads.score(0).is_feasible().then_some(choices)
}

/// Tries every packing, tightest fit first. Blocks that look alike are tried once.
fn backtrack(graph: &Graph, goal: &Goal, vertices: &[u32]) -> Result<Vec<Block>, PartitionerError> {
    let mut loads = goal.fixed_loads(graph);
    let mut choices: Vec<Block> = Vec::new();
    // How the block looked that was last tried for the next vertex.
    let mut tried = None;
    for _ in 0..SEARCH_BUDGET / goal.block_count() {
        let Some(&vertex) = vertices.get(choices.len()) else { return Ok(choices) };
        let must_open_block = loads.empty_blocks() == vertices.len() - choices.len();
        let options =
            goal.blocks().map(|block| ((loads.room(block), loads.size(block) > 0), block));
        let untried = options.filter(|&(look @ (room, is_used), _)| {
            Some(look) > tried && room >= graph.weight(vertex) && !(is_used && must_open_block)
        });
        if let Some((_, block)) = untried.min() {
            loads.add(block, graph.weight(vertex));
            choices.push(block);
            tried = None;
        } else {
            let block = choices.pop().ok_or(PartitionerError::NoPacking)?;
            loads.remove(block, graph.weight(vertices[choices.len()]));
            tried = Some((loads.room(block), loads.size(block) > 0));
        }
    }
    Err(PartitionerError::PackingNotFound)
}
