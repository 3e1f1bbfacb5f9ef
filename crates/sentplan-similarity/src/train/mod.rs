//! Fitting models.

mod boosting;
mod error;
mod instances;
mod labelled;
mod maximum_entropy;
mod pairs;
mod partition_model;
mod regression;
mod sampling;
mod sets;
mod threshold;

pub use error::TrainError;
pub use labelled::LabelledFragments;
pub use pairs::PairTrainer;
pub use sets::SetTrainer;
