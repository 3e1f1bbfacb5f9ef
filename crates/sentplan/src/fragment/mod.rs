//! Planning, training and evaluation for sentence fragments.

#[cfg(feature = "train")]
mod corpus;
#[cfg(feature = "train")]
mod evaluation;
mod planner;
#[cfg(feature = "train")]
mod trainer;

#[cfg(feature = "train")]
pub use corpus::FragmentCorpus;
#[cfg(feature = "train")]
pub use evaluation::{FragmentEvaluation, FragmentScores};
pub use planner::{FragmentPlan, FragmentPlanner};
#[cfg(feature = "train")]
pub use trainer::FragmentTrainer;
