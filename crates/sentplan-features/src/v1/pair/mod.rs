//! Features of a pair of fragments.
//!
//! A [`Document`] boils each fragment down to a [`Profile`], and counts its words. [`paper`] and
//! [`full`] then compare two profiles. "Otters swim" and "Otters dive" share one word, which
//! counts for more the fewer other fragments hold it.

mod class;
mod document;
mod folding;
pub(crate) mod full;
mod index;
mod lexicon;
pub(crate) mod paper;
mod profile;
mod runs;
mod vocabulary;

pub(crate) use document::Document;
pub use lexicon::Lexicon;
pub use profile::{PairBasis, Profile};
