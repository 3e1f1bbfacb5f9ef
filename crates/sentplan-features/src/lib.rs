#![doc = include_str!("../README.md")]

mod pair;
mod prose;
mod set;
mod v1;
mod v2;

pub use pair::{FragmentFeatures, PairFeatures};
pub use prose::{ProseFeatures, ProseGroup};
pub use sentplan_fragments::Fragment;
pub use sentplan_triples::{Context, Realizer, Triple, TripleSet};
pub use set::{FeatureMap, LinearScorer, SetFeatures, TripleFeatures};
pub use v1::pair::{Lexicon, PairBasis, Profile};
pub use v1::set::{FactEdge, FactGraph, FeatureName};
