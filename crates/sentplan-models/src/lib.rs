#![doc = include_str!("../README.md")]
#![no_std]

/// The English model of `sentplan-parse`, as `Parser::from_bytes` reads it.
///
/// ```
/// assert!(sentplan_models::PARSER.starts_with(b"sentplan parser"));
/// ```
#[cfg(feature = "parser")]
pub static PARSER: &[u8] = include_bytes!("../models/parser.bin");
