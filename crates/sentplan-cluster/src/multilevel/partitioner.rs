//! The partitioner's settings and entry point.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::instance::{Instance, Request};
use super::search::Effort;
use super::{Assignment, Balance, Objective, PartitionerError, Preset, Random, search};
use crate::Hypergraph;

/// Divides the vertices of a [`Hypergraph`] into balanced blocks that cut few edges.
///
/// The same input and seed give the same blocks on any number of threads.
///
/// ```
/// use sentplan_cluster::{Balance, Hypergraph, Partitioner};
///
/// let mut builder = Hypergraph::builder(6);
/// builder.add_edge([0, 2, 4], 0.9)?.add_edge([1, 3, 5], 0.8)?.add_edge([4, 5], 0.25)?;
/// let partitioner = Partitioner::new(2).balance(Balance::Epsilon(0.1)).fix(0, 1);
/// let assignment = partitioner.partition(&builder.build()?)?;
/// assert_eq!(assignment.blocks(), [1, 0, 1, 0, 1, 0]);
/// assert_eq!(assignment.cut(), 0.25);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct Partitioner {
    blocks: usize,
    objective: Objective,
    balance: Balance,
    #[serde(rename = "fix")]
    fixed: Vec<(usize, usize)>,
    preset: Preset,
    seed: u64,
}

/// Makes two blocks.
impl Default for Partitioner {
    fn default() -> Self {
        Self::new(2)
    }
}

impl Partitioner {
    /// Makes this many blocks. By default it minimises the cut, with ε = 0.03 and seed 0.
    pub fn new(blocks: usize) -> Self {
        let (objective, balance) = (Objective::Cut, Balance::Epsilon(0.03));
        Self { blocks, objective, balance, fixed: Vec::new(), preset: Preset::Default, seed: 0 }
    }

    /// Sets what to minimise.
    pub fn objective(self, objective: Objective) -> Self {
        Self { objective, ..self }
    }

    /// Sets how much each block may weigh.
    pub fn balance(self, balance: Balance) -> Self {
        Self { balance, ..self }
    }

    /// Sets how hard to try.
    pub fn preset(self, preset: Preset) -> Self {
        Self { preset, ..self }
    }

    /// Seeds the random choices.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Keeps a vertex in a block.
    pub fn fix(mut self, vertex: usize, block: usize) -> Self {
        self.fixed.push((vertex, block));
        self
    }

    /// Partitions a hypergraph.
    ///
    /// # Errors
    /// If a setting is invalid, or the limits cannot be met. The answer is never unbalanced.
    pub fn partition(&self, hypergraph: &Hypergraph) -> Result<Assignment, PartitionerError> {
        self.run(hypergraph, &Effort::new(self.preset, self.blocks, hypergraph.pin_count()))
    }

    /// One cycle only, for callers that refine the result by another measure.
    pub(crate) fn partition_once(
        &self,
        hypergraph: &Hypergraph,
    ) -> Result<Assignment, PartitionerError> {
        self.run(hypergraph, &Effort::ONE_CYCLE)
    }

    pub(super) fn instance(&self, hypergraph: &Hypergraph) -> Result<Instance, PartitionerError> {
        let &Self { blocks, objective, ref balance, ref fixed, .. } = self;
        Instance::new(&Request { blocks, objective, balance, fixed }, hypergraph)
    }

    fn run(
        &self,
        hypergraph: &Hypergraph,
        effort: &Effort,
    ) -> Result<Assignment, PartitionerError> {
        let Instance { graph, goal, numbers } = self.instance(hypergraph)?;
        let solution = search::solve(&graph, &goal, effort, &mut Random::seed_from_u64(self.seed))?;
        let blocks = numbers.iter().map(|&vertex| solution.blocks[vertex as usize] as usize);
        Ok(Assignment::new(hypergraph, blocks.collect(), self.blocks, &self.balance))
    }
}
