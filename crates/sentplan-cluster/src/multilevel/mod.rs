//! Multilevel hypergraph partitioning.
//!
//! A [`cycle`] coarsens the hypergraph, partitions the coarsest level, and refines on the way
//! back. The [`search`] recombines several cycles, or repeats them on small [`regions`].
//!
//! To halve 100,000 vertices, a cycle merges them level by level down to about 160, where trying
//! many bisections is cheap. On the way back, a move on a coarse level shifts a whole region, and
//! one on the finest a single vertex.

mod assignment;
mod coarsening;
mod cycle;
mod error;
mod graph;
mod initial;
mod instance;
mod locality;
mod options;
mod partitioner;
#[cfg(feature = "unstable-phases")]
mod phases;
mod refinement;
mod regions;
mod search;
mod solution;
mod tasks;
mod units;

pub use assignment::Assignment;
pub use error::PartitionerError;
pub use options::{Balance, Objective, Preset};
pub use partitioner::Partitioner;
#[cfg(feature = "unstable-phases")]
pub use phases::Phases;

/// Weights are whole inside the partitioner, so that tracked gains are exact.
type Weight = i64;
type Block = u32;
type Random = rand_chacha::ChaCha8Rng;

/// Stands for no vertex, edge or block.
const NONE: u32 = u32::MAX;

/// From this many blocks, most of the search goes region by region.
const MANY_BLOCKS: usize = 16;
