#![doc = include_str!("../README.md")]
#![no_std]

/// The file of the model for fragments that keep their coordinations.
pub static KEEP_CONJ: &str = include_str!("../models/keep-conj.json");

/// The file of the model for fragments that hold one conjunct each.
pub static SPLIT_CONJ: &str = include_str!("../models/split-conj.json");

/// The file of the model for triples.
pub static TRIPLES: &str = include_str!("../models/triples.json");
