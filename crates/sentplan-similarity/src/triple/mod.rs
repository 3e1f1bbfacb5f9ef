//! The model that groups triples.
//!
//! A [`TripleModel`] scores a whole group by the weights of its features, and a search finds the
//! groups with the highest total. `Mill | owner | Ann` and `Mill | location | Norvik` share a
//! sentence if they score more together than the two do alone.

mod grouping;
mod inspector;
mod model;
mod request;
mod scoring;
mod weights;
mod wire;

pub use inspector::TripleInspector;
pub(crate) use model::Order;
pub use model::{TripleMethod, TripleModel};
pub use request::TripleRequest;
pub(crate) use weights::Weights;
