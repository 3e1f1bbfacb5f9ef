//! What can be wrong with an hMETIS or METIS file.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::HypergraphError;

/// What is wrong with an hMETIS or METIS file, and where.
#[derive(Debug)]
pub struct HmetisError {
    pub(super) path: Option<PathBuf>,
    pub(super) line: Option<usize>,
    pub(super) kind: HmetisErrorKind,
}

impl HmetisError {
    /// The file, if the reader opened it.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The line, counted from 1. `None` if the file could not be opened or read.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The cause.
    pub fn kind(&self) -> &HmetisErrorKind {
        &self.kind
    }
}

impl fmt::Display for HmetisError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(path) = &self.path {
            write!(f, "{}: ", path.display())?;
        }
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.kind.fmt(f)
    }
}

impl std::error::Error for HmetisError {}

/// The cause of an [`HmetisError`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HmetisErrorKind {
    /// The input could not be read.
    #[error("{0}")]
    Io(io::Error),
    /// The header is missing or malformed.
    #[error("expected a header: the numbers of edges and vertices, then perhaps 0, 1, 10 or 11")]
    Header,
    /// The bytes are not Unicode text, or hold a NUL.
    #[error(
        "the text is neither UTF-8 nor UTF-16 with a byte order mark, or holds a NUL; save it as UTF-8"
    )]
    Encoding,
    /// A line passes `max_line_bytes`.
    #[error("the line has more than {limit} bytes; `max_line_bytes` raises the limit")]
    #[non_exhaustive]
    LineTooLong {
        /// The limit.
        limit: usize,
    },
    /// The header, or the length of a partition or fix file, passes `max_vertices`.
    #[error("there are more than {limit} vertices; `max_vertices` raises the limit")]
    #[non_exhaustive]
    TooManyVertices {
        /// The limit.
        limit: usize,
    },
    /// The header passes `max_edges`.
    #[error("there are more than {limit} edges; `max_edges` raises the limit")]
    #[non_exhaustive]
    TooManyEdges {
        /// The limit.
        limit: usize,
    },
    /// The edges pass `max_pins`.
    #[error("there are more than {limit} pins; `max_pins` raises the limit")]
    #[non_exhaustive]
    TooManyPins {
        /// The limit.
        limit: usize,
    },
    /// A field is not what its place calls for.
    #[error("expected {expected}, found `{found}`")]
    #[non_exhaustive]
    Unexpected {
        /// What belongs there, such as "a vertex id".
        expected: &'static str,
        /// The text.
        found: String,
    },
    /// A pin is 0, or above the number of vertices.
    #[error("there is no vertex {pin}: ids start at 1 and end at {vertex_count}")]
    #[non_exhaustive]
    UnknownVertex {
        /// The id as written.
        pin: usize,
        /// The header's number of vertices.
        vertex_count: usize,
    },
    /// A line stands for an edge, but lists no vertex.
    #[error("the edge has no vertex")]
    EmptyEdge,
    /// The file has fewer lines than its header announces.
    #[error("the file ends, but its header announces {missing} more lines")]
    #[non_exhaustive]
    Truncated {
        /// How many lines are missing.
        missing: u64,
    },
    /// The file has more lines than its header announces.
    #[error("the file goes on past what its header announces")]
    Surplus,
    /// The hypergraph cannot be stored.
    #[error("{0}")]
    Hypergraph(HypergraphError),
    /// The header of a METIS graph is missing or malformed, or asks for several weights a vertex.
    #[error(
        "expected a METIS header: the numbers of vertices and edges, then perhaps a format such as 011, with at most one weight a vertex"
    )]
    MetisHeader,
    /// An edge of a METIS graph is a loop, is repeated, or differs between its two ends.
    #[error(
        "vertex {vertex} lists {neighbour}, but a METIS graph lists each edge once at each of two ends, with one weight"
    )]
    #[non_exhaustive]
    UnmatchedNeighbour {
        /// The vertex, as written.
        vertex: usize,
        /// The neighbour that it lists.
        neighbour: usize,
    },
    /// A METIS graph has more or fewer edges than its header announces.
    #[error("the header announces {announced} edges, but the METIS graph has another number")]
    #[non_exhaustive]
    EdgeCount {
        /// The header's number.
        announced: u64,
    },
}
