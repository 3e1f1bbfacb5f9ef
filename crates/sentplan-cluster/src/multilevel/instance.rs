//! Checks a request, and restates it in the partitioner's own terms.

use super::coarsening::{self, PartialEdges};
use super::graph::{Edges, Graph};
use super::solution::Goal;
use super::units::Units;
use super::{Balance, Block, NONE, Objective, PartitionerError, Weight, locality};
use crate::Hypergraph;

/// Rating a move costs the number of blocks that its edges span. An edge that could span more
/// than this many is left out of the search, which would otherwise take quadratic time.
const MAX_SPAN: usize = 512;

/// What the caller asks of a partition.
pub(super) struct Request<'a> {
    pub(super) blocks: usize,
    pub(super) objective: Objective,
    pub(super) balance: &'a Balance,
    /// Vertices, each with the block that it must stay in.
    pub(super) fixed: &'a [(usize, usize)],
}

pub(super) struct Instance {
    pub(super) graph: Graph,
    pub(super) goal: Goal,
    /// For each of the caller's vertices, its number in `graph`.
    pub(super) numbers: Vec<u32>,
}

impl Instance {
    pub(super) fn new(
        request: &Request<'_>,
        hypergraph: &Hypergraph,
    ) -> Result<Self, PartitionerError> {
        let (blocks, vertex_count) = (request.blocks, hypergraph.vertex_count());
        if !(1..=vertex_count).contains(&blocks) {
            return Err(PartitionerError::BlockCount { blocks, vertex_count });
        }
        let limits = limits(request, hypergraph)?;
        let fixed = fixed_blocks(request, vertex_count)?;
        let units = Units::new(hypergraph.vertex_weights(), hypergraph.vertex_weights().sum());
        let weights: Vec<Weight> = hypergraph.vertex_weights().map(|w| units.weight(w)).collect();
        let total: Weight = weights.iter().sum();
        let whole_limits = limits.iter().map(|&limit| units.limit(limit, vertex_count).min(total));
        let goal = Goal { limits: whole_limits.collect(), objective: request.objective };

        let raw = Graph::new(weights, fixed, edges(hypergraph, blocks));
        check_feasible(&raw, &goal, hypergraph, &limits)?;
        let identity: Vec<u32> = raw.vertices().collect();
        let cleaned = coarsening::contract(&raw, &identity, vertex_count, PartialEdges::Keep);
        drop(raw);
        let (graph, numbers) = locality::reorder(&cleaned);
        Ok(Self { graph, goal, numbers })
    }
}

/// What each block would weigh under perfect balance.
pub(super) fn even_weight(hypergraph: &Hypergraph, blocks: usize) -> f64 {
    let share = hypergraph.vertex_weights().sum::<f64>() / blocks as f64;
    if has_whole_weights(hypergraph) { share.ceil() } else { share }
}

pub(super) fn has_whole_weights(hypergraph: &Hypergraph) -> bool {
    hypergraph.vertex_weights().all(|weight| weight.fract() == 0.0)
}

fn limits(request: &Request<'_>, hypergraph: &Hypergraph) -> Result<Vec<f64>, PartitionerError> {
    let blocks = request.blocks;
    let checked = |value: f64| {
        if value >= 0.0 { Ok(value) } else { Err(PartitionerError::InvalidBalance { value }) }
    };
    match request.balance {
        Balance::Off => Ok(vec![f64::INFINITY; blocks]),
        &Balance::Epsilon(epsilon) => {
            let limit =
                (1.0 + checked(epsilon)?.min(blocks as f64)) * even_weight(hypergraph, blocks);
            Ok(vec![if has_whole_weights(hypergraph) { limit.floor() } else { limit }; blocks])
        }
        Balance::Limits(limits) if limits.len() == blocks => {
            limits.iter().copied().map(checked).collect()
        }
        Balance::Limits(limits) => {
            Err(PartitionerError::LimitCount { blocks, limits: limits.len() })
        }
    }
}

fn fixed_blocks(
    request: &Request<'_>,
    vertex_count: usize,
) -> Result<Vec<Block>, PartitionerError> {
    let mut fixed = vec![NONE; vertex_count];
    for &(vertex, block) in request.fixed {
        let last_block = request.blocks - 1;
        let slot = fixed.get_mut(vertex).filter(|_| block <= last_block);
        let slot =
            slot.ok_or(PartitionerError::InvalidFix { vertex, block, vertex_count, last_block })?;
        let earlier = std::mem::replace(slot, block as Block);
        if ![NONE, block as Block].contains(&earlier) {
            return Err(PartitionerError::FixedTwice { vertex, blocks: [earlier as usize, block] });
        }
    }
    Ok(fixed)
}

fn edges(hypergraph: &Hypergraph, blocks: usize) -> Edges {
    let weighted = || hypergraph.edges().zip(hypergraph.edge_weights());
    let worst_cost = weighted().map(|(pins, weight)| pins.len().min(blocks) as f64 * weight).sum();
    let units = Units::new(hypergraph.edge_weights(), worst_cost);
    let mut edges = Edges::default();
    for (pins, weight) in weighted() {
        let weight = units.weight(weight);
        if weight > 0 && pins.len().min(blocks) <= MAX_SPAN {
            edges.pins.extend(pins.map(|pin| pin as u32));
            edges.close(weight);
        }
    }
    edges
}

/// Refuses the requests that fail on their face. `limits` are in the caller's units.
fn check_feasible(
    graph: &Graph,
    goal: &Goal,
    hypergraph: &Hypergraph,
    limits: &[f64],
) -> Result<(), PartitionerError> {
    let weighted = || graph.vertices().zip(hypergraph.vertex_weights());
    let roomiest = goal.limits.iter().copied().max().unwrap_or_default();
    if let Some((vertex, weight)) = weighted().find(|&(vertex, _)| graph.weight(vertex) > roomiest)
    {
        let limit = limits.iter().copied().fold(0.0, f64::max);
        return Err(PartitionerError::VertexTooHeavy { vertex: vertex as usize, weight, limit });
    }
    if goal.limits.iter().copied().fold(0, Weight::saturating_add) < graph.total_weight() {
        let (weight, capacity) = (hypergraph.vertex_weights().sum(), limits.iter().sum());
        return Err(PartitionerError::TooLittleRoom { weight, capacity });
    }

    let fixed = goal.fixed_loads(graph);
    if let Some(block) = goal.blocks().find(|&block| fixed.room(block) < 0) {
        let weight =
            weighted().filter(|&(v, _)| graph.fixed(v) == Some(block)).map(|(_, w)| w).sum();
        let block = block as usize;
        return Err(PartitionerError::FixedTooHeavy { block, weight, limit: limits[block] });
    }
    let (empty_blocks, free_vertices) = (fixed.empty_blocks(), graph.free_vertices().count());
    if free_vertices < empty_blocks {
        return Err(PartitionerError::TooFewFreeVertices { empty_blocks, free_vertices });
    }
    Ok(())
}
