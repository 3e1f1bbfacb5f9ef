#![doc = include_str!("../README.md")]

mod pair;
mod set;

pub use pair::{FragmentFeatures, Lexicon, PairFeatures, Profile};
pub use sentplan_fragments::Fragment;
pub use sentplan_triples::{Context, Realizer, Triple, TripleSet};
#[doc(hidden)]
pub use set::FeatureKey;
pub use set::{FeatureName, SetFeatures, TripleFeatures};
