use std::io;

use super::HypergraphError;

/// What is wrong with an hMETIS file, and where.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {kind}")]
pub struct HmetisError {
    pub(super) line: usize,
    pub(super) kind: HmetisErrorKind,
}

impl HmetisError {
    /// The line, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The cause.
    pub fn kind(&self) -> &HmetisErrorKind {
        &self.kind
    }
}

/// The cause of an [`HmetisError`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HmetisErrorKind {
    /// The input could not be read, or is not Unicode text.
    #[error("{0}")]
    Io(io::Error),
    /// The first line is missing or malformed.
    #[error("expected a header: the numbers of edges and vertices, then perhaps 0, 1, 10 or 11")]
    Header,
    /// The header claims more vertices than the reader allows.
    #[error("the header claims {claimed} vertices, and the limit is {limit}")]
    #[non_exhaustive]
    TooManyVertices {
        /// The header's number.
        claimed: u64,
        /// The reader's limit.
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
}
