//! Planning, training and evaluation for triples.
//!
//! A [`TriplePlanner`] groups the facts, by rules and then by a model. It puts the groups in
//! [`order`], with each entity introduced before more is said of it, and a realizer says them.
//!
//! ```
//! use sentplan::TriplePlanner;
//!
//! let facts = [["Norvik", "country", "Norway"], ["Mill", "location", "Norvik"]];
//! let plan = TriplePlanner::rules_only().plan(facts)?;
//! assert!(plan.groups().eq([[1], [0]]));
//! # Ok::<(), sentplan::Error>(())
//! ```

mod affinity;
#[cfg(feature = "open-models")]
mod built_in;
#[cfg(feature = "train")]
mod corpus;
#[cfg(feature = "open-models")]
mod describing;
#[cfg(feature = "train")]
mod evaluation;
mod explaining;
mod order;
mod planner;
mod planning;
mod rule;
#[cfg(feature = "train")]
mod scores;
#[cfg(feature = "train")]
mod trainer;
#[cfg(feature = "train")]
mod treebank;

#[cfg(feature = "train")]
pub use corpus::TripleCorpus;
#[cfg(feature = "open-models")]
pub use describing::describe;
#[cfg(feature = "train")]
pub use evaluation::TripleEvaluation;
pub use planner::{TripleGroup, TriplePlanner};
pub use rule::PatternRule;
#[cfg(feature = "train")]
pub use scores::TripleScores;
#[cfg(feature = "train")]
pub use trainer::TripleTrainer;
