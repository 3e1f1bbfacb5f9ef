//! The phases of a cycle one at a time, so that benchmarks can time each.

use std::fmt;

use rand::SeedableRng;

use super::coarsening::{CommunityDetector, Hierarchy, Restriction};
use super::instance::Instance;
use super::{Partitioner, PartitionerError, Random, cycle};
use crate::Hypergraph;

/// The phases of one cycle, for benchmarks. Each method does the work that comes before its
/// phase, and returns the phase itself, which yields a figure that depends on its result.
///
/// It needs the feature `unstable-phases`, and changes whenever the partitioner's phases do.
///
/// ```
/// use sentplan_cluster::{Hypergraph, Partitioner, Phases};
///
/// let mut builder = Hypergraph::builder(4);
/// builder.add_edge([0, 1], 1.0)?.add_edge([2, 3], 1.0)?;
/// let phases = Phases::new(&Partitioner::new(2), &builder.build()?)?;
/// let refine = phases.refinement();
/// assert_eq!(refine(), 0); // Time only this call.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Phases(Instance);

impl Phases {
    /// Checks and converts the request.
    pub fn new(
        partitioner: &Partitioner,
        hypergraph: &Hypergraph,
    ) -> Result<Self, PartitionerError> {
        partitioner.instance(hypergraph).map(Self)
    }

    /// Community detection.
    pub fn communities(&self) -> impl FnOnce() -> usize {
        || self.find_communities().len()
    }

    /// Coarsening.
    pub fn coarsening(&self) -> impl FnOnce() -> usize {
        let communities = self.find_communities();
        move || self.coarsen(&communities).coarsest().vertex_count()
    }

    /// Initial partitioning.
    pub fn initial(&self) -> impl FnOnce() -> usize {
        let hierarchy = self.coarsen(&self.find_communities());
        move || {
            cycle::partition_coarsest(hierarchy.coarsest(), &self.0.goal, &mut random()).score.cost
                as usize
        }
    }

    /// Refinement on every level.
    pub fn refinement(&self) -> impl FnOnce() -> usize {
        let hierarchy = self.coarsen(&self.find_communities());
        let solution = cycle::partition_coarsest(hierarchy.coarsest(), &self.0.goal, &mut random());
        move || {
            cycle::uncoarsen(hierarchy, &self.0.goal, solution, &mut random()).score.cost as usize
        }
    }

    fn find_communities(&self) -> Vec<u32> {
        CommunityDetector::new(&self.0.graph, &mut random()).communities(&mut random())
    }

    fn coarsen(&self, communities: &[u32]) -> Hierarchy<'_> {
        cycle::coarsen(
            &self.0.graph,
            &self.0.goal,
            Restriction::Preferred(communities),
            &mut random(),
        )
    }
}

fn random() -> Random {
    Random::seed_from_u64(0)
}

impl fmt::Debug for Phases {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Phases").finish_non_exhaustive()
    }
}
