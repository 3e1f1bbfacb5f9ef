//! Planning, training and evaluation for triples.

#[cfg(feature = "train")]
mod corpus;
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
pub use corpus::TripleCorpus;
#[cfg(feature = "train")]
pub use evaluation::TripleEvaluation;
pub use planner::{TripleGroup, TriplePlanner};
pub use rule::PatternRule;
#[cfg(feature = "train")]
pub use scores::TripleScores;
#[cfg(feature = "train")]
pub use trainer::TripleTrainer;
