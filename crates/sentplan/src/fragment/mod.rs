//! Planning, training and evaluation for sentence fragments.
//!
//! A [`FragmentPlanner`] has a similarity group the fragments, and the fuser say each group. Under a
//! prose model the fragments are read as one text first: `reading_order` then vetoes unsafe moves,
//! and `ranking` picks each group's wording. `problem` ties these together for one document.
//!
//! ```
//! use sentplan::FragmentPlanner;
//!
//! let neighbours = FragmentPlanner::from_similarity(0.5, |pair| f32::from(pair.indices() == [0, 1]));
//! let plan = neighbours.plan_text(["Otters swim.", "Otters dive.", "Larks sing."])?;
//! assert!(plan.groups().eq([&[0, 1][..], &[2]]));
//! # Ok::<(), sentplan::Error>(())
//! ```

#[cfg(feature = "open-models")]
mod built_in;
#[cfg(feature = "train")]
mod corpus;
#[cfg(feature = "train")]
mod curve;
#[cfg(feature = "train")]
mod evaluation;
mod explaining;
mod group;
mod layout;
mod own_similarity;
mod planner;
mod planning;
mod problem;
mod ranking;
#[cfg(feature = "train")]
mod ranking_trainer;
mod reading_order;
mod rewriting;
mod stream;
#[cfg(feature = "train")]
mod trainer;

#[cfg(feature = "open-models")]
pub use built_in::{aggregate, aggregate_text, group};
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
