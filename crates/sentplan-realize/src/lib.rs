#![doc = include_str!("../README.md")]

mod english;
mod fusion;
mod triples;

pub use fusion::Fuser;
pub use triples::{EnglishRealizer, TemplateError, TemplateErrorKind};
