//! The model that groups fragments.

mod model;
mod wire;

pub use model::{FragmentMethod, FragmentModel};
