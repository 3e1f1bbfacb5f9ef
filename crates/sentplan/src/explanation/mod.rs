//! Why a plan is as it is.
//!
//! An explanation is worked out after the plan, so it cannot change it. Each sentence gets its score,
//! the best [`Alternative`], and the constraints that decided it, which are found by planning again
//! without each. With `apart(0, 2)`, "Bacteria are unicellular" stays alone: its alternative is to
//! merge with "Bacteria are prokaryotic", which would win, and that constraint blocks it.
//!
//! [`merging`] explains the fragment planner, and [`searching`] the triple planner.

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
