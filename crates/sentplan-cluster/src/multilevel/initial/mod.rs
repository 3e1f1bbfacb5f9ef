//! First partitions, for the coarsest level.
//!
//! Two blocks are the best of a [`portfolio`] of quick tries. More come from [`recursive`] bisection:
//! five blocks are first two sides with room for two and for three. [`pack`] is the last resort, and
//! looks only at the weights.

mod packing;
mod portfolio;
mod recursive;

use super::Random;
use super::graph::Graph;
use super::refinement::refine;
use super::solution::{Goal, Solution};

pub(super) use packing::pack;
pub(super) use recursive::Bisector;

/// A refined partition. Where the weights are awkward it may be infeasible.
pub(super) fn partition(
    graph: &Graph,
    goal: &Goal,
    bisect: Bisector,
    random: &mut Random,
) -> Solution {
    if goal.block_count() == 2 {
        portfolio::bisect(graph, goal, random)
    } else {
        refine(graph, goal, recursive::partition(graph, goal, bisect, random), random)
    }
}
