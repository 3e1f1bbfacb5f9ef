#![doc = include_str!("../README.md")]

mod eisner;
mod error;
mod format;
mod key_map;
mod language;
mod lemmatizer;
mod model;
mod network;
mod parallel;
mod parser;
mod segment;
mod spelling;
mod tagset;
mod tokenize;
#[cfg(feature = "train")]
mod train;
mod vocabulary;
mod word_list;

pub use error::{ModelError, ParseError};
pub use language::is_english;
pub use parser::Parser;
#[cfg(feature = "train")]
pub use train::{Accuracy, Progress, TrainError, Trainer};
