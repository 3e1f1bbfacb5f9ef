//! Learns a model from a treebank.
//!
//! The tagset, the vocabulary and the lemma rules are counted ([`tables`]). Then each epoch draws
//! fresh batches from the [`corpus`], takes each one's [`gradient`], and lets the [`optimizer`]
//! step. The corpus adds [`plain`] sentences, which treebanks lack. Last,
//! [`evaluation`] calibrates the confidences.

mod corpus;
mod evaluation;
mod example;
mod gradient;
mod lexicon;
mod optimizer;
mod parameters;
mod plain;
mod tables;
mod trainer;

pub use evaluation::Accuracy;
pub use trainer::{Progress, TrainError, Trainer};
