//! One trip down the levels and up again.

use super::coarsening::{Hierarchy, Restriction, overlay};
use super::graph::Graph;
use super::refinement::refine;
use super::solution::{Goal, Solution};
use super::{Random, Weight, initial};

/// The size of the coarsest level, in vertices for each block.
const FRESH_VERTICES: usize = 80;
/// With a partition to start from, the coarsest level need not be easy to balance.
const GUIDED_VERTICES: usize = 20;

/// Partitions from scratch.
pub(super) fn fresh(
    graph: &Graph,
    goal: &Goal,
    restriction: Restriction<'_>,
    random: &mut Random,
) -> Solution {
    let hierarchy = coarsen(graph, goal, restriction, random);
    let solution = partition_coarsest(hierarchy.coarsest(), goal, random);
    uncoarsen(hierarchy, goal, solution, random)
}

/// Improves `parent` on levels that keep its cut and `other`'s visible, so that one move can
/// adopt the other's choice for a whole region. With `parent` twice, this is a V-cycle.
pub(super) fn recombine(
    graph: &Graph,
    goal: &Goal,
    parent: &Solution,
    other: &Solution,
    random: &mut Random,
) -> Solution {
    let classes = overlay(&parent.blocks, &other.blocks);
    let hierarchy = coarsen(graph, goal, Restriction::Required(&classes), random);
    let solution = refine(hierarchy.coarsest(), goal, hierarchy.lift(&parent.blocks), random);
    let child = uncoarsen(hierarchy, goal, solution, random);
    // Levels whose edges are a sample can mislead.
    let is_worse = parent.score.is_feasible() && child.score.cost > parent.score.cost;
    if is_worse { parent.clone() } else { child }
}

pub(super) fn coarsen<'a>(
    graph: &'a Graph,
    goal: &Goal,
    restriction: Restriction<'_>,
    random: &mut Random,
) -> Hierarchy<'a> {
    let is_guided = matches!(restriction, Restriction::Required(_));
    let target = goal.block_count() * if is_guided { GUIDED_VERTICES } else { FRESH_VERTICES };
    let max_weight = 2 * graph.total_weight() / target as Weight + 1;
    Hierarchy::new(graph, restriction, target, max_weight, random)
}

/// The first partition. Each bisection that it takes is a cycle of its own.
pub(super) fn partition_coarsest(graph: &Graph, goal: &Goal, random: &mut Random) -> Solution {
    let bisect: initial::Bisector =
        |graph, goal, random| fresh(graph, goal, Restriction::None, random);
    initial::partition(graph, goal, bisect, random)
}

pub(super) fn uncoarsen(
    mut hierarchy: Hierarchy<'_>,
    goal: &Goal,
    mut solution: Solution,
    random: &mut Random,
) -> Solution {
    while let Some(clusters) = hierarchy.pop() {
        let blocks = clusters.iter().map(|&cluster| solution.blocks[cluster as usize]).collect();
        solution = refine(hierarchy.coarsest(), goal, blocks, random);
    }
    solution
}
