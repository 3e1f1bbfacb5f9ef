//! Why a request cannot be met.

/// Why a hypergraph cannot be partitioned as asked.
///
/// Fields count vertices from 0. Messages also give the id that an hMETIS file would use.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum PartitionerError {
    /// The number of blocks is 0, or above the number of vertices.
    #[error("cannot make {blocks} non-empty blocks of {vertex_count} vertices")]
    #[non_exhaustive]
    BlockCount {
        /// The blocks asked for.
        blocks: usize,
        /// The vertices.
        vertex_count: usize,
    },
    /// Epsilon or a block limit is negative or NaN.
    #[error("epsilon and block limits must be 0 or more, not {value}")]
    #[non_exhaustive]
    InvalidBalance {
        /// The setting.
        value: f64,
    },
    /// There is not one limit for each block.
    #[error("each block needs a limit (blocks: {blocks}, limits: {limits})")]
    #[non_exhaustive]
    LimitCount {
        /// The blocks asked for.
        blocks: usize,
        /// The limits given.
        limits: usize,
    },
    /// A vertex or block given to [`fix`](crate::Partitioner::fix) does not exist.
    #[error("cannot fix vertex {} (index {vertex}) to block {block}: there are {vertex_count} vertices, and blocks run from 0 to {last_block}", vertex.saturating_add(1))]
    #[non_exhaustive]
    InvalidFix {
        /// The vertex.
        vertex: usize,
        /// The block.
        block: usize,
        /// The number of vertices.
        vertex_count: usize,
        /// The highest block.
        last_block: usize,
    },
    /// A vertex is fixed to two blocks.
    #[error("vertex {} (index {vertex}) is fixed to both block {} and block {}", vertex + 1, blocks[0], blocks[1])]
    #[non_exhaustive]
    FixedTwice {
        /// The vertex.
        vertex: usize,
        /// The blocks.
        blocks: [usize; 2],
    },
    /// A vertex fits in no block.
    #[error("infeasible: vertex {} (index {vertex}) weighs {weight}, and no block may weigh more than {limit}", vertex + 1)]
    #[non_exhaustive]
    VertexTooHeavy {
        /// The vertex.
        vertex: usize,
        /// Its weight.
        weight: f64,
        /// The highest limit.
        limit: f64,
    },
    /// The limits add up to less than the vertices weigh.
    #[error("infeasible: the vertices weigh {weight}, and the blocks hold only {capacity}")]
    #[non_exhaustive]
    TooLittleRoom {
        /// The weight of all vertices.
        weight: f64,
        /// The sum of the limits.
        capacity: f64,
    },
    /// The vertices fixed to a block are over its limit.
    #[error(
        "infeasible: the vertices fixed to block {block} weigh {weight}, and its limit is {limit}"
    )]
    #[non_exhaustive]
    FixedTooHeavy {
        /// The block.
        block: usize,
        /// The weight fixed to it.
        weight: f64,
        /// Its limit.
        limit: f64,
    },
    /// Some block would stay empty.
    #[error(
        "infeasible: more blocks lack a fixed vertex ({empty_blocks}) than there are free vertices ({free_vertices})"
    )]
    #[non_exhaustive]
    TooFewFreeVertices {
        /// The blocks with no fixed vertex.
        empty_blocks: usize,
        /// The vertices that are not fixed.
        free_vertices: usize,
    },
    /// A complete search showed that the weights cannot be packed.
    #[error(
        "infeasible: no way of filling every block with these vertex weights keeps within the limits"
    )]
    NoPacking,
    /// No balanced partition was found, though one may exist.
    #[error("found no way to pack these vertex weights within the limits; loosen the balance")]
    PackingNotFound,
}
