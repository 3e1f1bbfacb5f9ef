//! Features of a pair of fragments.

mod extractor;
mod paper;
mod profile;
mod vocabulary;

pub use extractor::{FragmentFeatures, PairFeatures};
pub use profile::Profile;
