//! Features of a pair of fragments.

mod class;
mod extractor;
mod full;
mod index;
mod lexicon;
mod paper;
mod profile;
mod runs;
mod vocabulary;

pub use extractor::{FragmentFeatures, PairFeatures};
pub use lexicon::Lexicon;
pub use profile::Profile;
