#![doc = include_str!("../README.md")]

mod file;
mod fragment;
mod logistic;
#[cfg(feature = "train")]
mod train;
mod triple;

pub use file::{ModelError, ModelErrorKind};
pub use fragment::{FragmentMethod, FragmentModel};
#[cfg(feature = "train")]
pub use train::{PairTrainer, SetTrainer, TrainError};
pub use triple::{TripleMethod, TripleModel, TripleRequest};
