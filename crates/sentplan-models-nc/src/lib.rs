#![doc = include_str!("../README.md")]
#![no_std]

pub use sentplan_models::{KEEP_CONJ, SPLIT_CONJ};

/// The file of the model for triples.
pub static TRIPLES: &str = include_str!("../models/triples.json");
