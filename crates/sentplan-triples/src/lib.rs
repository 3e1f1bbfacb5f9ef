#![doc = include_str!("../README.md")]

mod context;
mod datatype;
mod entity;
mod graph;
mod outline;
mod read;
mod realizer;
mod set;
mod triple;
mod value;
mod words;

pub use context::Context;
pub use datatype::Datatype;
pub use entity::{Article, Entity, Pronoun};
pub use graph::ConceptGraph;
pub use outline::{FactRole, FactSpan, Stage, Wording};
pub use read::{Format, ReadError, ReadErrorKind, TripleReader};
pub use realizer::{Complexity, Realizer};
pub use set::TripleSet;
pub use triple::{ToTriple, Triple};
pub use value::{Fact, Value};
pub use words::words;
