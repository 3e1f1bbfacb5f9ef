//! Fitting models.

mod error;
mod pairs;
mod regression;
mod threshold;

pub use error::TrainError;
pub use pairs::PairTrainer;
