//! Says facts in English.
//!
//! Each predicate gets a wording: your template, a built-in one, or one derived from its name. The
//! facts of a sentence are then structured as main and relative clauses, and those are written out.
//!
//! ```
//! use sentplan_realize::EnglishRealizer;
//! use sentplan_triples::{Realizer, Triple};
//!
//! let born = Triple::new("Ann", "birthPlace", "Norvik");
//! let part = Triple::new("Norvik", "isPartOf", "Norland");
//! let sentence = EnglishRealizer::new().sentence(&[&born, &part]);
//! assert_eq!(sentence.unwrap(), "Ann was born in Norvik, which is part of Norland.");
//! ```

mod clause;
mod derive;
mod entities;
mod phrases;
mod predicate_name;
mod predicates;
mod realizer;
mod structuring;
mod template;
mod term;
mod verb_phrase;
mod wording;

pub use realizer::EnglishRealizer;
pub use template::{TemplateError, TemplateErrorKind};
