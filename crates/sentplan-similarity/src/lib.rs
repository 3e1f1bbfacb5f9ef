#![doc = include_str!("../README.md")]

mod file;
mod forest;
mod fragment;
#[doc(hidden)]
pub mod inspection;
mod logistic;
mod parallel;
#[cfg(feature = "train")]
mod train;
mod triple;

pub use file::{ModelError, ModelErrorKind};
pub use fragment::{ExtraFeature, FragmentMethod, FragmentModel, FragmentRequest, GroupError};
#[cfg(feature = "train")]
pub use train::{LabelledFragments, PairTrainer, SetTrainer, TrainError};
pub use triple::{TripleMethod, TripleModel, TripleRequest};
