//! Fitting models.

mod error;
mod instances;
mod maximum_entropy;
mod pairs;
mod partition_model;
mod regression;
mod sets;
mod threshold;

pub use error::TrainError;
pub use pairs::PairTrainer;
pub use sets::SetTrainer;
