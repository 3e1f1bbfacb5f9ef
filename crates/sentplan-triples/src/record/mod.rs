//! Makes facts of records: structs, JSON objects and rows of a table.
//!
//! Each is first a tree of [`Data`], which [`serializer`] makes of any Rust value. [`statements`]
//! lays the tree out as a graph under the caller's [`RecordMapping`], and that graph is named and
//! folded as one of RDF is.
//!
//! ```text
//! Hotel { name: "Casa Belmiro", amenities: ["a pool", "a gym"], pets: None }
//!
//! Casa Belmiro | amenities | a pool
//! Casa Belmiro | amenities | a gym
//! ```

mod conversion;
mod data;
mod error;
mod json_ld;
mod mapping;
mod serializer;
mod statements;

pub(crate) use conversion::to_set;
pub(crate) use data::{Data, MAX_DEPTH, Record};
pub use error::RecordError;
pub use mapping::RecordMapping;
