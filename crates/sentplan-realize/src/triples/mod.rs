//! From triples to sentences: word each fact, arrange the facts in clauses, and write those out.

mod cast;
mod clause;
mod derive;
mod lexicon;
mod outline;
mod phrase;
mod predicate;
mod realizer;
mod template;
mod term;
mod wording;

pub use realizer::EnglishRealizer;
pub use template::{TemplateError, TemplateErrorKind};
