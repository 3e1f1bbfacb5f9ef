//! Why a plan is as it is.

mod alternative;
mod constraint;
mod report;
mod score;

pub use alternative::{Alternative, Change};
pub use constraint::PlanConstraint;
pub use report::{Explanation, SentenceExplanation};
pub use score::{Attribution, Evidence, FeatureWeight, Score};
