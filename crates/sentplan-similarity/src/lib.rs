#![doc = include_str!("../README.md")]

mod file;
mod forest;
mod fragment;
mod log_odds;
mod logistic;
mod parallel;
#[cfg(feature = "train")]
mod train;
mod triple;

pub use file::{ModelError, ModelErrorKind};
pub use fragment::{
    ExtraFeature, FragmentInspector, FragmentMethod, FragmentModel, FragmentRequest, GroupError,
};
pub use log_odds::{LogOdds, Term};
#[cfg(feature = "train")]
pub use train::{LabelledFragments, PairTrainer, SetTrainer, TrainError};
pub use triple::{TripleInspector, TripleMethod, TripleModel, TripleRequest};
