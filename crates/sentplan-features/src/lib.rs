#![doc = include_str!("../README.md")]

mod pair;
mod set;

pub use pair::{FragmentFeatures, Lexicon, PairFeatures, Profile};
pub use sentplan_fragments::Fragment;
pub use sentplan_triples::{Context, Realizer, Triple, TripleSet};
pub use set::{FeatureKey, FeatureName, SetFeatures, TripleFeatures};
