//! Weighted hypergraphs, and their files.

mod builder;
mod hmetis_error;
mod hmetis_lines;
mod hmetis_reader;
mod hmetis_writer;
mod structure;

pub use builder::{HypergraphBuilder, HypergraphError};
pub use hmetis_error::{HmetisError, HmetisErrorKind};
pub use hmetis_reader::HmetisReader;
pub use hmetis_writer::{write_hmetis, write_hmetis_blocks};
pub use structure::Hypergraph;
