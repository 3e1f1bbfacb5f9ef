#![doc = include_str!("../README.md")]

mod pair;

pub use pair::{FeatureSet, PairFeatures, Profile};
pub use sentplan_fragments::Fragment;
