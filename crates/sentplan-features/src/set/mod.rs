//! Features of a set of triples as one sentence.

mod extractor;
mod facts;
mod full;
mod name;
mod paper;
mod relevance;
mod shape;

pub use extractor::{SetFeatures, TripleFeatures};
pub use name::{FeatureKey, FeatureName};
