#![doc = include_str!("../README.md")]

mod english;
mod triples;

pub use triples::{EnglishRealizer, TemplateError};
