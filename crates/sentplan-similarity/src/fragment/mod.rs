//! The model that groups fragments.
//!
//! A [`FragmentModel`] gives a pair of fragments the probability that it shares a sentence, and
//! [`Scoring`] merges groups while their similarity reaches the model's threshold. If "Otters swim"
//! and "Otters dive" get 0.8, "Larks sing" gets 0 with each, and the threshold is 0.3, there are two
//! groups.
//!
//! A prose model reads the fragments in order instead: [`prose`] scores whole groups that are near
//! each other, and scores them afresh after each merge.

mod error;
mod grouping;
mod inspector;
mod model;
mod pair_inspector;
mod prose;
mod request;
mod scoring;
mod wire;

pub use error::GroupError;
pub use inspector::FragmentInspector;
pub use model::{FragmentMethod, FragmentModel};
pub(crate) use model::{LEAST_THRESHOLD, Learnt, Scorer, Thresholds};
#[cfg(feature = "train")]
pub(crate) use prose::ProseDocument;
pub use request::{ExtraFeature, FragmentRequest};
pub(crate) use scoring::Scoring;
