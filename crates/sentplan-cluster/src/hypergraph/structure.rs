//! A finished hypergraph, with the pins of all edges in one array.

/// Weighted vertices `0..n`, and weighted edges that each join any number of them.
///
/// ```
/// use sentplan_cluster::Hypergraph;
///
/// let mut builder = Hypergraph::builder(4);
/// builder.add_edge([0, 1, 2], 0.9)?.add_edge([2, 3], 0.1)?.set_vertex_weight(3, 2.0)?;
/// let hypergraph = builder.build()?;
/// assert_eq!((hypergraph.edge_count(), hypergraph.pin_count()), (2, 5));
/// # Ok::<(), sentplan_cluster::HypergraphError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Hypergraph {
    pub(super) vertex_weights: Vec<f64>,
    pub(super) edge_weights: Vec<f64>,
    /// Edge `e` is `pins[offsets[e]..offsets[e + 1]]`.
    pub(super) offsets: Vec<u32>,
    pub(super) pins: Vec<u32>,
}

impl Hypergraph {
    /// The number of vertices.
    pub fn vertex_count(&self) -> usize {
        self.vertex_weights.len()
    }

    /// The number of edges.
    pub fn edge_count(&self) -> usize {
        self.edge_weights.len()
    }

    /// The sum of the edges' sizes.
    pub fn pin_count(&self) -> usize {
        self.pins.len()
    }

    /// The weight of each vertex.
    pub fn vertex_weights(&self) -> impl ExactSizeIterator<Item = f64> + Clone {
        self.vertex_weights.iter().copied()
    }

    /// The weight of each edge.
    pub fn edge_weights(&self) -> impl ExactSizeIterator<Item = f64> + Clone {
        self.edge_weights.iter().copied()
    }

    /// The vertices of each edge, ascending and distinct.
    pub fn edges(
        &self,
    ) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = usize> + Clone> {
        self.offsets.windows(2).map(|span| {
            self.pins[span[0] as usize..span[1] as usize].iter().map(|&pin| pin as usize)
        })
    }
}
