//! Spends the preset's effort: several cycles, a tournament among them, and sweeps over regions.
//!
//! For few blocks, the runs differ in where their cuts lie, so it pays to make several and
//! recombine them. For many, each run is good in some places and poor in others, so it pays more
//! to make one and rework it region by region.

use super::coarsening::{CommunityDetector, Hierarchy, Restriction, overlay};
use super::graph::Graph;
use super::refinement::refine;
use super::solution::{Goal, Solution};
use super::{
    MANY_BLOCKS, PartitionerError, Preset, Random, Weight, cycle, initial, regions, tasks,
};

/// Runs that share their finest levels begin on a graph this many times smaller,
const SHARED_SHRINKAGE: usize = 9;
/// but of at least this many vertices a block.
const SHARED_VERTICES: usize = 240;

/// With fewer pins, more runs cost next to nothing.
const CHEAP_PINS: usize = 10_000;

pub(super) struct Effort {
    /// Cycles from scratch.
    runs: usize,
    /// Whether they share their finest levels, which take most of the time of a bisection.
    shares_levels: bool,
    /// How many of the best enter the tournament: a power of two.
    finalists: usize,
    /// Sweeps over the regions of its winner.
    sweeps: usize,
    /// V-cycles after those.
    v_cycles: usize,
}

impl Effort {
    pub(super) const ONE_CYCLE: Self =
        Self { runs: 1, shares_levels: false, finalists: 1, sweeps: 0, v_cycles: 0 };

    pub(super) fn new(preset: Preset, blocks: usize, pins: usize) -> Self {
        let one = Self::ONE_CYCLE;
        match (preset, blocks) {
            (Preset::Default, 2) => Self { runs: 6, shares_levels: true, finalists: 4, ..one },
            (Preset::Default, MANY_BLOCKS..) => Self { sweeps: 3, ..one },
            (Preset::Default, _) if pins < CHEAP_PINS => Self { runs: 4, finalists: 2, ..one },
            (Preset::Default, _) => Self { runs: 2, finalists: 2, ..one },
            (Preset::Quality, MANY_BLOCKS..) => Self { runs: 2, finalists: 2, sweeps: 5, ..one },
            (Preset::Quality, 2) => Self { runs: 8, finalists: 4, v_cycles: 1, ..one },
            // Recombining keeps paying for longer with more blocks.
            (Preset::Quality, _) => Self { runs: 8, finalists: 8, v_cycles: 1, ..one },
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
        None => (goal.solution(graph, initial::pack(graph, goal)?), effort.runs),
    };
    if effort.sweeps > 0 {
        let sweep = |blocks: Vec<_>, _| regions::sweep(graph, goal, &blocks, random);
        let blocks = (0..effort.sweeps).fold(best.blocks, sweep);
        best = refine(graph, goal, blocks, random);
    }
    for _ in 0..v_cycles {
        best = cycle::recombine(graph, goal, &best, &best, random);
    }
    Ok(best)
}

fn tournament(graph: &Graph, goal: &Goal, effort: &Effort, random: &mut Random) -> Solution {
    // Each run finds its own communities. Their variety is what recombination feeds on.
    let detector = CommunityDetector::new(graph, random);
    let streams = tasks::streams(effort.runs, random);
    let (communities, streams): (Vec<_>, Vec<_>) =
        tasks::run_on(&streams, graph, |_, random| (detector.communities(random), random.clone()))
            .into_iter()
            .unzip();
    drop(detector);
    let shared = match effort.shares_levels {
        true => shared_levels(graph, goal, &communities, random),
        false => Hierarchy::flat(graph),
    };

    let start = shared.coarsest();
    let mut ranked = tasks::run_on(&streams, start, |run, random| {
        cycle::fresh(start, goal, Restriction::Preferred(&shared.lift(&communities[run])), random)
    });
    ranked.sort_by_key(|solution| solution.score);
    ranked.truncate(effort.finalists);
    while ranked.len() > 1 {
        let half = ranked.len() / 2;
        ranked = tasks::ranked(half, start, random, |rank, random| {
            cycle::recombine(start, goal, &ranked[rank], &ranked[rank + half], random)
        });
    }
    cycle::uncoarsen(shared, goal, ranked.swap_remove(0), random)
}

/// Fine levels that cross the communities of no run, unless the runs agree on too little. Then the
/// graph has no communities to speak of, and each run would have to coarsen nearly all of it.
fn shared_levels<'a>(
    graph: &'a Graph,
    goal: &Goal,
    communities: &[Vec<u32>],
    random: &mut Random,
) -> Hierarchy<'a> {
    let least = goal.block_count() * SHARED_VERTICES;
    if graph.vertex_count() <= 2 * least {
        return Hierarchy::flat(graph);
    }
    let target = least.max(graph.vertex_count().div_ceil(SHARED_SHRINKAGE) + 1);
    let max_weight = 4 * graph.total_weight() / target as Weight + 1;
    let one_class = vec![0; graph.vertex_count()];
    let classes = communities.iter().fold(one_class, |classes, other| overlay(&classes, other));
    Hierarchy::new(graph, Restriction::Preferred(&classes), target, max_weight, random)
}
