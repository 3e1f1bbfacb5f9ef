//! The built-in parser, through the public interface.

mod any_input;
mod files;
mod language;
mod sentences;
#[cfg(feature = "train")]
mod training;
mod trees;
