//! Features of a group of triples as one sentence.
//!
//! An [`AnalysedSet`] is made once, and [`paper`] and [`full`] then describe any group of it. A
//! feature is a name with a value: two facts that share only their subject have `cohesion<0.34`.

mod analysed;
mod facts;
pub(crate) mod full;
mod graph;
mod name;
pub(crate) mod paper;
mod relevance;
mod shape;

pub(crate) use analysed::AnalysedSet;
pub use graph::{FactEdge, FactGraph};
pub use name::FeatureName;
pub(crate) use name::{FeatureKey, Part, Term, count, flag, parts};
