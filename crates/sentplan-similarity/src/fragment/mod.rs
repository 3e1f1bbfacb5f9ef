//! The model that groups fragments.

mod error;
mod grouping;
mod inspector;
mod model;
mod request;
mod scoring;
mod storing;
mod wire;

pub use error::GroupError;
pub use inspector::FragmentInspector;
pub use model::{FragmentMethod, FragmentModel};
pub(crate) use model::{LEAST_THRESHOLD, Learnt, Scorer, Thresholds};
pub use request::{ExtraFeature, FragmentRequest};
pub(crate) use scoring::Scoring;
