//! Improves a partition by moving vertices, in the manner of Fiduccia and Mattheyses: take the
//! best move even if it loses, and roll back to the best state seen.
//!
//! Say that two vertices belong in the other block, but share a heavy edge. Moving the first loses
//! 3, and moving the second then gains 5. A search that took only gains would make neither move.

mod bisection;
mod gain_table;
mod k_way;
mod k_way_fm;
mod queue;
mod repair;
#[cfg(test)]
mod tests;
mod two_way_fm;

use super::graph::Graph;
use super::solution::{Goal, Solution};
use super::{Block, Random};

pub(super) use bisection::Bisection;
pub(super) use queue::GainQueue;

/// Never makes the score worse. Where it can, it also mends overloaded and empty blocks.
pub(super) fn refine(
    graph: &Graph,
    goal: &Goal,
    blocks: Vec<Block>,
    random: &mut Random,
) -> Solution {
    let solution = if goal.block_count() == 2 {
        two_way_fm::refine(Bisection::new(graph, goal, blocks), goal.slack(graph), random)
    } else {
        let mut state = k_way::KWay::new(graph, goal, blocks);
        repair::repair(&mut state);
        k_way_fm::refine(state, random)
    };
    debug_assert_eq!(solution.score, goal.score(graph, &solution.blocks));
    solution
}
