//! The model that groups triples.

mod model;
mod weights;
mod wire;

pub use model::{TripleMethod, TripleModel, TripleRequest};
pub(crate) use weights::Weights;
