//! Features of a pair of fragments.

mod extractor;
mod paper;
mod profile;
mod vocabulary;

pub use extractor::{FeatureSet, PairFeatures};
pub use profile::Profile;
