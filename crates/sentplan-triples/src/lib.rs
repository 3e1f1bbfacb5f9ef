#![doc = include_str!("../README.md")]

mod context;
mod datatype;
mod entity;
mod graph;
mod key;
mod outline;
mod read;
mod realizer;
mod record;
mod resource;
mod set;
mod spelling;
mod triple;
mod value;
mod words;

pub use context::Context;
pub use datatype::Datatype;
pub use entity::{Article, Entity, Pronoun};
pub use graph::ConceptGraph;
pub use outline::{FactRole, FactSpan, Stage, Wording};
pub use read::{DecimalMark, Format, Layout, ReadError, ReadErrorKind, TripleReader};
pub use realizer::{Complexity, Realizer};
pub use record::{RecordError, RecordMapping};
pub use set::TripleSet;
pub use triple::{ToTriple, Triple};
pub use value::{Fact, Value};
pub use words::words;
