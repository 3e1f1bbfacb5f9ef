//! Runs several cycles, and recombines their results in a knock-out tournament.
//!
//! Threads share out whole cycles, each with its own seed, so they cannot change the result.

use rand::{RngExt, SeedableRng};

use super::coarsening::{CommunityDetector, Restriction};
use super::graph::Graph;
use super::solution::{Goal, Solution};
use super::{PartitionerError, Preset, Random, cycle, initial};
use crate::parallel;

/// A smaller graph is partitioned before a thread has woken.
const PARALLEL_FROM_PINS: usize = 2_000;

pub(super) struct Effort {
    /// Cycles from scratch.
    runs: usize,
    /// How many of the best enter the tournament: a power of two.
    finalists: usize,
    /// V-cycles on its winner.
    v_cycles: usize,
}

impl Effort {
    pub(super) const ONE_CYCLE: Self = Self { runs: 1, finalists: 1, v_cycles: 0 };

    pub(super) fn new(preset: Preset, blocks: usize) -> Self {
        match (preset, blocks) {
            (Preset::Default, _) => Self { runs: 4, finalists: 2, v_cycles: 0 },
            (Preset::Quality, 2) => Self { runs: 8, finalists: 4, v_cycles: 1 },
            // Recombining keeps paying for longer with more blocks.
            (Preset::Quality, _) => Self { runs: 12, finalists: 8, v_cycles: 2 },
        }
    }
}

/// A feasible partition.
pub(super) fn solve(
    graph: &Graph,
    goal: &Goal,
    effort: &Effort,
    random: &mut Random,
) -> Result<Solution, PartitionerError> {
    let winner = (goal.block_count() > 1).then(|| tournament(graph, goal, effort, random));
    let (mut best, v_cycles) = match winner.filter(|winner| winner.score.is_feasible()) {
        Some(winner) => (winner, effort.v_cycles),
        None => {
            let blocks = initial::pack(graph, goal)?;
            (Solution { score: goal.score(graph, &blocks), blocks }, effort.runs)
        }
    };
    for _ in 0..v_cycles {
        best = cycle::recombine(graph, goal, &best, &best, random);
    }
    Ok(best)
}

fn tournament(graph: &Graph, goal: &Goal, effort: &Effort, random: &mut Random) -> Solution {
    // Each run finds its own communities. Their variety is what recombination feeds on.
    let detector = CommunityDetector::new(graph, random);
    let mut ranked = round(effort.runs, graph, random, |_, random| {
        let communities = detector.communities(random);
        cycle::fresh(graph, goal, Restriction::Preferred(&communities), random)
    });
    drop(detector);
    ranked.truncate(effort.finalists);
    while ranked.len() > 1 {
        let half = ranked.len() / 2;
        ranked = round(half, graph, random, |rank, random| {
            cycle::recombine(graph, goal, &ranked[rank], &ranked[rank + half], random)
        });
    }
    ranked.swap_remove(0)
}

/// The results of `count` tasks, best first.
fn round(
    count: usize,
    graph: &Graph,
    random: &mut Random,
    task: impl Fn(usize, &mut Random) -> Solution + Sync,
) -> Vec<Solution> {
    let seeds: Vec<u64> = (0..count).map(|_| random.random()).collect();
    let use_threads = graph.pin_count() >= PARALLEL_FROM_PINS;
    let mut solutions = parallel::map(count, use_threads, |index| {
        task(index, &mut Random::seed_from_u64(seeds[index]))
    });
    solutions.sort_by_key(|solution| solution.score);
    solutions
}
