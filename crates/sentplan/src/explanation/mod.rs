//! Why a plan is as it is.

mod alternative;
mod constraint;
mod deciding;
mod display;
pub(crate) mod meaning;
mod merging;
mod regrouping;
mod report;
mod score;
mod searching;
mod sentences;

pub use alternative::{Alternative, Change};
pub use constraint::PlanConstraint;
pub(crate) use constraint::index_constraints;
pub(crate) use merging::{Comparison, Merging};
pub(crate) use regrouping::Planning;
pub use report::{Explanation, SentenceExplanation};
pub use score::{Attribution, Evidence, FeatureWeight, Score};
pub(crate) use searching::explain_search;
