//! Random tasks that may run on any thread. Each has its own seed, so threads change no result.

use rand::{RngExt, SeedableRng};

use super::Random;
use super::graph::Graph;
use super::solution::Solution;
use crate::parallel;

/// A smaller graph is partitioned before a thread has woken.
const PARALLEL_FROM_PINS: usize = 2_000;

fn is_worth_threads(graph: &Graph) -> bool {
    graph.pin_count() >= PARALLEL_FROM_PINS
}

/// A source of randomness for each of `count` tasks.
pub(super) fn streams(count: usize, random: &mut Random) -> Vec<Random> {
    (0..count).map(|_| Random::seed_from_u64(random.random())).collect()
}

/// The results of a task on `graph` for each of the `streams`, in order.
pub(super) fn run_on<T: Send>(
    streams: &[Random],
    graph: &Graph,
    task: impl Fn(usize, &mut Random) -> T + Sync,
) -> Vec<T> {
    parallel::map(streams.len(), is_worth_threads(graph), |index| {
        task(index, &mut streams[index].clone())
    })
}

/// The results of `count` tasks on `graph`, in order.
pub(super) fn run<T: Send>(
    count: usize,
    graph: &Graph,
    random: &mut Random,
    task: impl Fn(usize, &mut Random) -> T + Sync,
) -> Vec<T> {
    if is_worth_threads(graph) {
        run_on(&streams(count, random), graph, task)
    } else {
        (0..count).map(|index| task(index, random)).collect()
    }
}

/// The solutions of `count` tasks on `graph`, best first.
pub(super) fn ranked(
    count: usize,
    graph: &Graph,
    random: &mut Random,
    task: impl Fn(usize, &mut Random) -> Solution + Sync,
) -> Vec<Solution> {
    let mut solutions = run(count, graph, random, task);
    solutions.sort_by_key(|solution| solution.score);
    solutions
}
