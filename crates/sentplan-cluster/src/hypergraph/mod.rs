//! Weighted hypergraphs, and their files.
//!
//! An edge joins any number of vertices, its pins. A [`HypergraphBuilder`] checks each edge, whether
//! it comes from code or from a file. This hMETIS file, which counts from 1, has two edges over four
//! vertices, {0, 1, 2} and {2, 3}:
//!
//! ```text
//! 2 4
//! 1 2 3
//! 3 4
//! ```

mod builder;
mod hmetis_error;
mod hmetis_lines;
mod hmetis_reader;
mod hmetis_writer;
mod metis;
mod structure;

pub use builder::{HypergraphBuilder, HypergraphError};
pub use hmetis_error::{HmetisError, HmetisErrorKind};
pub use hmetis_reader::HmetisReader;
pub use hmetis_writer::{write_hmetis, write_hmetis_blocks};
pub use structure::Hypergraph;
