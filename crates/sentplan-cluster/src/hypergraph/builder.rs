//! Puts a hypergraph together, and checks it.

use super::Hypergraph;

/// Vertices, edges and pins are numbered in 32 bits, and vertices and edges share a range.
const CAPACITY: usize = i32::MAX as usize;
/// Sums of weights stay finite below this.
const MAX_WEIGHT: f64 = 1e100;

/// Checks a [`Hypergraph`] as it is put together. A call that fails changes nothing.
#[derive(Clone, Debug)]
pub struct HypergraphBuilder {
    vertex_count: usize,
    /// Kept as a list, so that nothing is allocated for the vertices before `build`.
    vertex_weights: Vec<(usize, f64)>,
    edges: Hypergraph,
    scratch: Vec<u32>,
}

/// Why a hypergraph cannot be built. Indices start at 0.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum HypergraphError {
    /// An edge has no vertex.
    #[error("edge {edge} has no vertex")]
    #[non_exhaustive]
    EmptyEdge {
        /// The edge.
        edge: usize,
    },
    /// A vertex does not exist.
    #[error("vertex {vertex} is not among the {vertex_count} vertices")]
    #[non_exhaustive]
    UnknownVertex {
        /// The vertex.
        vertex: usize,
        /// How many there are.
        vertex_count: usize,
    },
    /// An edge's weight is negative, NaN or above 1e100.
    #[error("edge {edge} has weight {weight}, but weights run from 0 to 1e100")]
    #[non_exhaustive]
    EdgeWeight {
        /// The edge.
        edge: usize,
        /// The weight.
        weight: f64,
    },
    /// A vertex's weight is negative, NaN or above 1e100.
    #[error("vertex {vertex} has weight {weight}, but weights run from 0 to 1e100")]
    #[non_exhaustive]
    VertexWeight {
        /// The vertex.
        vertex: usize,
        /// The weight.
        weight: f64,
    },
    /// There are too many vertices or pins.
    #[error("the hypergraph has 2^31 or more vertices or pins, or does not fit in memory")]
    TooLarge,
}

pub(super) fn is_weight(weight: f64) -> bool {
    (0.0..=MAX_WEIGHT).contains(&weight)
}

impl Hypergraph {
    /// Starts a hypergraph with this many vertices, each of weight 1.
    pub fn builder(vertex_count: usize) -> HypergraphBuilder {
        HypergraphBuilder::new(vertex_count)
    }
}

impl HypergraphBuilder {
    pub(super) fn new(vertex_count: usize) -> Self {
        let edges = Hypergraph {
            vertex_weights: vec![],
            edge_weights: vec![],
            offsets: vec![0],
            pins: vec![],
        };
        Self { vertex_count, vertex_weights: Vec::new(), edges, scratch: Vec::new() }
    }

    /// Adds an edge. A vertex that is listed twice counts once.
    ///
    /// # Errors
    /// If it has no vertex or an unknown one, or the weight is negative or not finite.
    pub fn add_edge(
        &mut self,
        vertices: impl IntoIterator<Item = usize>,
        weight: f64,
    ) -> Result<&mut Self, HypergraphError> {
        let edge = self.edges.edge_count();
        if !is_weight(weight) {
            return Err(HypergraphError::EdgeWeight { edge, weight });
        }
        self.scratch.clear();
        for vertex in vertices {
            self.check(vertex)?;
            self.scratch.push(vertex as u32);
        }
        self.scratch.sort_unstable();
        self.scratch.dedup();
        if self.scratch.is_empty() {
            return Err(HypergraphError::EmptyEdge { edge });
        }
        if self.edges.pins.len() + self.scratch.len() > CAPACITY {
            return Err(HypergraphError::TooLarge);
        }
        self.edges.pins.extend(&self.scratch);
        self.edges.offsets.push(self.edges.pins.len() as u32);
        self.edges.edge_weights.push(weight);
        Ok(self)
    }

    /// Sets the weight of a vertex.
    ///
    /// # Errors
    /// If the vertex is unknown, or the weight is negative or not finite.
    pub fn set_vertex_weight(
        &mut self,
        vertex: usize,
        weight: f64,
    ) -> Result<&mut Self, HypergraphError> {
        self.check(vertex)?;
        if !is_weight(weight) {
            return Err(HypergraphError::VertexWeight { vertex, weight });
        }
        self.vertex_weights.push((vertex, weight));
        Ok(self)
    }

    /// Finishes the hypergraph.
    ///
    /// # Errors
    /// If the vertices are too many.
    pub fn build(self) -> Result<Hypergraph, HypergraphError> {
        let mut vertex_weights = Vec::new();
        if self.vertex_count > CAPACITY
            || vertex_weights.try_reserve_exact(self.vertex_count).is_err()
        {
            return Err(HypergraphError::TooLarge);
        }
        vertex_weights.resize(self.vertex_count, 1.0);
        for (vertex, weight) in self.vertex_weights {
            vertex_weights[vertex] = weight;
        }
        Ok(Hypergraph { vertex_weights, ..self.edges })
    }

    fn check(&self, vertex: usize) -> Result<(), HypergraphError> {
        let vertex_count = self.vertex_count;
        if vertex < vertex_count {
            Ok(())
        } else {
            Err(HypergraphError::UnknownVertex { vertex, vertex_count })
        }
    }
}
