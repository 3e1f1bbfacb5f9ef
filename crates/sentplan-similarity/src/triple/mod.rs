//! The model that groups triples.

mod inspector;
mod model;
mod request;
mod scoring;
mod weights;
mod wire;

pub use inspector::TripleInspector;
pub use model::{TripleMethod, TripleModel};
pub use request::TripleRequest;
pub(crate) use weights::Weights;
