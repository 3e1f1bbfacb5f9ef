//! Makes k blocks by bisecting again and again.

use std::ops::Range;

use crate::multilevel::coarsening::{extract, interleave};
use crate::multilevel::graph::Graph;
use crate::multilevel::solution::{Goal, Solution};
use crate::multilevel::{Block, Random, Weight, tasks};

/// Each bisection is the best of this many.
const ATTEMPTS: usize = 2;

/// Partitions a graph for a goal of two blocks.
pub(in crate::multilevel) type Bisector = fn(&Graph, &Goal, &mut Random) -> Solution;

/// Blocks may come out empty or overloaded, for refinement to mend.
pub(super) fn partition(
    graph: &Graph,
    goal: &Goal,
    bisect: Bisector,
    random: &mut Random,
) -> Vec<Block> {
    divide(graph, goal, goal.blocks(), bisect, random)
}

fn divide(
    graph: &Graph,
    goal: &Goal,
    blocks: Range<Block>,
    bisect: Bisector,
    random: &mut Random,
) -> Vec<Block> {
    if blocks.len() == 1 || graph.vertex_count() < 2 {
        return graph
            .vertices()
            .map(|vertex| graph.fixed(vertex).unwrap_or(blocks.start))
            .collect();
    }
    let middle = blocks.start.midpoint(blocks.end);
    let halves = [blocks.start..middle, middle..blocks.end];
    let mut two_sided = graph.clone();
    two_sided.refix(|block| Block::from(block >= middle));
    let limits = side_limits(graph.total_weight(), goal, &halves);
    let bisection = Goal { limits, objective: goal.objective };
    let attempt = |_, random: &mut Random| bisect(&two_sided, &bisection, random);
    let sides = tasks::ranked(ATTEMPTS, graph, random, attempt).swap_remove(0).blocks;
    drop(two_sided);

    let parts = tasks::run(2, graph, random, |side, random| {
        let part = extract(graph, &sides, side as Block, goal.objective);
        divide(&part, goal, halves[side].clone(), bisect, random)
    });
    interleave(&sides, parts)
}

/// Each side's fair share, plus the part of its slack that later bisections will not need.
fn side_limits(weight: Weight, goal: &Goal, halves: &[Range<Block>; 2]) -> Vec<Weight> {
    let capacity = |half: &Range<Block>| {
        half.clone().map(|block| goal.limits[block as usize] as f64).sum::<f64>()
    };
    let fullness = weight as f64 / halves.iter().map(capacity).sum::<f64>().max(1.0);
    let limit = |half: &Range<Block>| {
        let bisections = f64::from(1 + half.len().next_power_of_two().ilog2());
        let share = fullness + (1.0 - fullness).max(0.0) / bisections;
        ((capacity(half) * share).ceil() as Weight).min(weight)
    };
    halves.iter().map(limit).collect()
}
