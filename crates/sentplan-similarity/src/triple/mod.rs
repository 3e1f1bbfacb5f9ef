//! The model that groups triples.

mod grouping;
mod inspector;
mod model;
mod request;
mod scoring;
mod storing;
mod weights;
mod wire;

pub use inspector::TripleInspector;
pub use model::{TripleMethod, TripleModel};
pub use request::TripleRequest;
pub(crate) use weights::Weights;
