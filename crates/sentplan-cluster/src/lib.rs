#![doc = include_str!("../README.md")]

mod agglomerative;
mod constraints;
mod distance;
mod error;
mod hypergraph;
mod merge_tree;
mod multilevel;
mod parallel;
mod partition;
mod sets;
mod simd;
mod spans;

pub use agglomerative::{
    Agglomerative, Dendrogram, GroupSimilarity, Iterative, Linkage, Merge, SimilarityMatrix,
    SparseClustering,
};
pub use constraints::{Constraint, ConstraintError, Constraints};
pub use distance::{
    DistanceDendrogram, Float, LinkageError, Method, Metric, Step, Vectors, linkage,
};
pub use error::ClusterError;
pub use hypergraph::{
    HmetisError, HmetisErrorKind, HmetisReader, Hypergraph, HypergraphBuilder, HypergraphError,
    write_hmetis, write_hmetis_blocks,
};
#[cfg(feature = "unstable-phases")]
pub use multilevel::Phases;
pub use multilevel::{Assignment, Balance, Objective, Partitioner, PartitionerError, Preset};
pub use partition::{Partition, PartitionError};
pub use sets::{SearchError, SetScore, SetSearch, Strategy};
