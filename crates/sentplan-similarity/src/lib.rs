#![doc = include_str!("../README.md")]

mod file;
mod fragment;
mod logistic;
#[cfg(feature = "train")]
mod train;

pub use file::{ModelError, ModelErrorKind};
pub use fragment::{FragmentModel, Method};
#[cfg(feature = "train")]
pub use train::{PairTrainer, TrainError};
