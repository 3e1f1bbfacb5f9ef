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
