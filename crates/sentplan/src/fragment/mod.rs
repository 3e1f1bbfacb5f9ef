//! Planning, training and evaluation for sentence fragments.

#[cfg(feature = "default-models")]
mod built_in;
#[cfg(feature = "train")]
mod corpus;
#[cfg(feature = "train")]
mod curve;
#[cfg(feature = "train")]
mod evaluation;
mod explaining;
mod group;
mod own_similarity;
mod planner;
mod stream;
#[cfg(feature = "train")]
mod trainer;

#[cfg(feature = "default-models")]
pub use built_in::{aggregate, group};
#[cfg(feature = "train")]
pub use corpus::FragmentCorpus;
#[cfg(feature = "train")]
pub use curve::{ThresholdCurve, ThresholdPoint};
#[cfg(feature = "train")]
pub use evaluation::{FragmentEvaluation, FragmentScores};
pub use group::FragmentGroup;
pub use planner::FragmentPlanner;
#[cfg(feature = "train")]
pub use trainer::FragmentTrainer;
