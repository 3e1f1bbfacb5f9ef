#![doc = include_str!("../README.md")]

mod agglomerative;
mod error;
mod parallel;
mod partition;

pub use agglomerative::{
    Agglomerative, Dendrogram, GroupSimilarity, Iterative, Linkage, Merge, SimilarityMatrix,
};
pub use error::ClusterError;
pub use partition::{Partition, PartitionError};
