#![doc = include_str!("../README.md")]

mod agreement;
mod error;
mod overlap;
mod pairwise;
mod purity;
mod significance;

pub use agreement::fleiss_kappa;
pub use error::MetricError;
pub use pairwise::PairScores;
pub use purity::ClusterScores;
pub use significance::{Correction, TestResult, chi_squared_test, paired_t_test};
