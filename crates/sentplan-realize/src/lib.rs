#![doc = include_str!("../README.md")]

mod aggregate;
mod clause;
mod discourse;
mod fuser;
mod lexicalize;
mod surface;

pub use aggregate::{Construction, Guard, Step, Wording};
pub use fuser::{Discourse, Fuser, Passage};
pub use lexicalize::{EnglishRealizer, TemplateError, TemplateErrorKind, WordingReport};
pub use sentplan_english::value::{Convention, Date};
pub use sentplan_syntax::{Source, Text, WordSpan};
