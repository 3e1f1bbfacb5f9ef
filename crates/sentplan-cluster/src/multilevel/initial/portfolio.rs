//! Bisects a small graph in several ways, refines each result and keeps the best.

use rand::seq::SliceRandom;

use crate::multilevel::graph::Graph;
use crate::multilevel::refinement::{Bisection, GainQueue, refine};
use crate::multilevel::solution::{Goal, Solution};
use crate::multilevel::{Block, Random, tasks};

/// The order in which a growing block takes vertices from the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Growth {
    /// The neighbour that lowers the cut most.
    Greedy,
    /// The neighbour that was reached first.
    BreadthFirst,
    Random,
}

const PORTFOLIO: [Growth; 4] =
    [Growth::Greedy, Growth::BreadthFirst, Growth::Greedy, Growth::Random];

pub(super) fn bisect(graph: &Graph, goal: &Goal, random: &mut Random) -> Solution {
    let attempt = |index: usize, random: &mut Random| {
        let (grower, growth) = (index / PORTFOLIO.len(), PORTFOLIO[index % PORTFOLIO.len()]);
        refine(graph, goal, grow(graph, goal, grower as Block, growth, random), random)
    };
    tasks::ranked(2 * PORTFOLIO.len(), graph, random, attempt).swap_remove(0)
}

/// Starts with all free vertices in one block, and grows the other until it has as much room.
fn grow(
    graph: &Graph,
    goal: &Goal,
    grower: Block,
    growth: Growth,
    random: &mut Random,
) -> Vec<Block> {
    let donor = 1 - grower;
    let blocks = graph.vertices().map(|vertex| graph.fixed(vertex).unwrap_or(donor)).collect();
    let mut state = Bisection::new(graph, goal, blocks);
    let mut seeds: Vec<u32> = graph.free_vertices().collect();
    seeds.shuffle(random);
    let mut frontier = GainQueue::new(graph.vertex_count());
    let mut is_reached = vec![false; graph.vertex_count()];
    let mut reached = 0;

    while (state.loads.size(grower) == 0 || state.loads.room(grower) > state.loads.room(donor))
        && state.loads.size(donor) > 1
        && let Some(vertex) = frontier.pop().map(|(vertex, _)| vertex).or_else(|| seeds.pop())
    {
        if state.block(vertex) == grower
            || !graph.is_free(vertex)
            || graph.weight(vertex) > state.loads.room(grower)
        {
            continue;
        }
        state.flip(vertex, |other, block| match growth {
            Growth::Greedy if block == donor => frontier.mark(other),
            Growth::BreadthFirst if !std::mem::replace(&mut is_reached[other as usize], true) => {
                reached += 1;
                frontier.set(other, -reached);
            }
            _ => {}
        });
        frontier.set_marked(|other| state.gain(other));
    }
    state.to_solution().blocks
}
