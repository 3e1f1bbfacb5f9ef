//! Bisects a small graph in several ways, refines each result and keeps the best.

use rand::seq::SliceRandom;

use crate::multilevel::graph::Graph;
use crate::multilevel::refinement::{Bisection, GainQueue, refine};
use crate::multilevel::solution::{Goal, Solution};
use crate::multilevel::{Block, Random};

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
    let attempts = [0, 1].map(|grower| {
        PORTFOLIO
            .map(|growth| refine(graph, goal, grow(graph, goal, grower, growth, random), random))
    });
    best_of(attempts.map(best_of))
}

fn best_of<const N: usize>(solutions: [Solution; N]) -> Solution {
    let best = (0..N).min_by_key(|&index| solutions[index].score).unwrap_or_default();
    Vec::from(solutions).swap_remove(best)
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
        state.flip(vertex, |other, block, gain| match growth {
            Growth::Greedy if block == donor => frontier.set(other, gain),
            Growth::BreadthFirst if !std::mem::replace(&mut is_reached[other as usize], true) => {
                reached += 1;
                frontier.set(other, -reached);
            }
            _ => {}
        });
    }
    state.into_solution().blocks
}
