#![doc = include_str!("../README.md")]
#![no_std]

/// The English model of `sentplan-parse`, as `Parser::from_bytes` reads it.
///
/// ```
/// assert!(sentplan_models::PARSER.starts_with(b"sentplan parser"));
/// ```
#[cfg(feature = "parser")]
pub static PARSER: &[u8] = include_bytes!("../models/parser.bin");

/// The model that groups sentences in reading order, as `FragmentModel::from_json` reads it.
///
/// ```
/// assert!(sentplan_models::PROSE.contains("sentplan-model"));
/// ```
#[cfg(feature = "prose")]
pub static PROSE: &str = include_str!("../models/prose.json");

/// The model for fragments that keep their coordinations, as `FragmentModel::from_json` reads it.
#[cfg(feature = "fragments")]
pub static KEEP_CONJ: &str = include_str!("../models/keep-conj.json");

/// The model for fragments that hold one conjunct each, as `FragmentModel::from_json` reads it.
#[cfg(feature = "fragments")]
pub static SPLIT_CONJ: &str = include_str!("../models/split-conj.json");

/// The model for triples, as `TripleModel::from_json` reads it.
#[cfg(feature = "triples")]
pub static TRIPLES: &str = include_str!("../models/triples.json");
