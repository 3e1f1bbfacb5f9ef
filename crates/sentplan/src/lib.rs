#![doc = include_str!("../README.md")]

mod error;
mod fragment;

pub use error::Error;
#[cfg(feature = "train")]
pub use fragment::{FragmentCorpus, FragmentEvaluation, FragmentScores, FragmentTrainer};
pub use fragment::{FragmentPlan, FragmentPlanner};
pub use sentplan_cluster::{self as cluster, Partition};
pub use sentplan_features::{self as features, FeatureSet};
pub use sentplan_fragments::{
    self as fragments, Conjuncts, ConllReader, Fragment, Splitter, Style,
};
pub use sentplan_metrics as metrics;
pub use sentplan_similarity::{self as similarity, FragmentModel, Method};
