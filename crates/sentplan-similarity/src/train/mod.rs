//! Fitting models.
//!
//! The examples are groupings that people made. If a writer put fragments 0 and 2 in one sentence
//! and 1 in another, [`PairTrainer`] has one pair that belongs together and two that do not. For
//! triples, [`SetTrainer`] sets the writer's groups against all the others. Each then tunes, on
//! development data, how readily its model joins.

mod boosting;
mod error;
mod instances;
mod junctions;
mod labelled;
mod maximum_entropy;
mod order;
mod pairs;
mod partition_model;
mod passages;
mod regression;
mod sampling;
mod sets;
mod threshold;

pub use error::TrainError;
pub use labelled::LabelledFragments;
pub use pairs::PairTrainer;
pub use sets::SetTrainer;
