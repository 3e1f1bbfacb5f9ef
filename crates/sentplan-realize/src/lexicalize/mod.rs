//! Turns facts into clauses, which are then merged and referred to as any others are.
//!
//! `analysis` reads a whole set: the type of each value, what each name refers to, and a template
//! for each predicate. That is yours, one of the `vocabulary`, or a guess by `reading`. A group's
//! facts are sorted into `statement`s, which `layout` arranges in sentences. `tree` makes a clause
//! of each, `text` hands them on, and `spans` leads back from the result to the facts. Before all
//! that, `role` tells a planner what goes with what, and `outline` offers it a record's sentences.
//!
//! ```
//! use sentplan_realize::EnglishRealizer;
//! use sentplan_triples::{Realizer, Triple};
//!
//! let born = Triple::new("Ann", "birthPlace", "Norvik");
//! let port = Triple::new("Norvik", "has_harbour", "true");
//! let sentence = EnglishRealizer::new().sentence(&[&born, &port]);
//! assert_eq!(sentence.unwrap(), "Ann was born in Norvik, which has a harbour.");
//! ```

mod analysis;
mod cues;
mod layout;
mod noun_phrase;
mod outline;
mod predicate;
mod reading;
mod realizer;
mod report;
mod role;
mod scale;
mod sort;
mod spans;
mod spelling;
mod statement;
mod template;
mod term;
mod text;
mod theme;
mod tree;
mod value;
mod vocabulary;
mod word;

pub use realizer::EnglishRealizer;
pub use report::WordingReport;
pub use template::{TemplateError, TemplateErrorKind};
