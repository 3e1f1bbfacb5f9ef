//! Made-up hypergraphs, of any size.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sentplan_cluster::{Hypergraph, HypergraphError};

/// A family of hypergraphs.
#[derive(Clone, Copy, Debug)]
pub enum Topology {
    /// Cells on a square, joined by small nets that are mostly short: about 3.7 pins a vertex.
    Circuit,
    /// One hub, with an edge to every other vertex.
    Star,
    /// One edge that holds every vertex.
    GiantEdge,
    /// Vertices alone.
    NoEdges,
    /// Separate paths of 50 vertices.
    Islands,
    /// An edge of 30 random pins for each vertex.
    Dense,
    /// Random edges, with a heavy tail both in their sizes and in the degrees of vertices.
    PowerLaw,
}

impl Topology {
    /// Every family.
    pub const ALL: [Self; 7] = [
        Self::Circuit,
        Self::Star,
        Self::GiantEdge,
        Self::NoEdges,
        Self::Islands,
        Self::Dense,
        Self::PowerLaw,
    ];

    /// The member with `count` vertices.
    pub fn generate(self, count: usize) -> Result<Hypergraph, HypergraphError> {
        let mut builder = Hypergraph::builder(count);
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for vertex in 0..count {
            match self {
                Self::Circuit => builder.add_edge(net(vertex, count, &mut random), 1.0)?,
                Self::Star => builder.add_edge([0, vertex], 1.0)?,
                Self::GiantEdge if vertex == 0 => builder.add_edge(0..count, 1.0)?,
                Self::Islands if vertex % 50 > 0 => builder.add_edge([vertex - 1, vertex], 1.0)?,
                Self::Dense => {
                    builder.add_edge((0..30).map(|_| random.random_range(0..count)), 1.0)?
                }
                Self::PowerLaw => builder.add_edge(skewed_edge(count, &mut random), 1.0)?,
                _ => &mut builder,
            };
        }
        builder.build()
    }
}

fn skewed_edge(count: usize, random: &mut ChaCha8Rng) -> Vec<usize> {
    let size = (2.0 / random.random_range(0.0001..1.0_f64).powf(0.7)) as usize;
    (0..size).map(|_| (random.random::<f64>().powi(3) * count as f64) as usize).collect()
}

fn net(driver: usize, count: usize, random: &mut ChaCha8Rng) -> Vec<usize> {
    let side = count.isqrt();
    let reach = (2.0 / random.random_range(0.001..1.0_f64).powf(0.6)) as usize;
    let mut pins = vec![driver];
    while pins.len() < 2 || random.random_bool(0.65) {
        let [across, down] = [(); 2].map(|()| random.random_range(0..=2 * reach));
        pins.push((driver + down * side + across + (count - 1) * reach * (side + 1)) % count);
    }
    pins
}
