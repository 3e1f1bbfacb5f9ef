//! The model that groups fragments.

mod error;
mod inspector;
mod model;
mod request;
mod scoring;
mod wire;

pub use error::GroupError;
pub use inspector::FragmentInspector;
pub use model::{FragmentMethod, FragmentModel};
pub(crate) use model::{Learnt, Scorer, Thresholds};
pub use request::{ExtraFeature, FragmentRequest};
pub(crate) use scoring::{LEAST_THRESHOLD, Scoring};
