//! Distance matrices that are easy or hard for agglomerative clustering in different ways.

use std::fmt;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sentplan_cluster::{ClusterError, SimilarityMatrix};

const ITEMS_PER_CLUSTER: usize = 20;
const DIMENSIONS: usize = 8;

/// A kind of input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Independent distances, uniform in [0, 1).
    Random,
    /// Shuffled points in 8 dimensions, about 20 in each of many small, distant cubes.
    Clustered,
    /// Sorted points on a line with growing gaps, so that each one's nearest is the one before.
    Collinear,
    /// Every distance the same.
    Ties,
}

impl Shape {
    /// Every shape.
    pub const ALL: [Self; 4] = [Self::Random, Self::Clustered, Self::Collinear, Self::Ties];
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// The distances of all pairs of some items.
#[derive(Clone, Debug)]
pub struct Distances {
    /// The number of items.
    pub item_count: usize,
    /// The upper triangle, row by row.
    pub condensed: Vec<f32>,
}

impl Distances {
    /// A distance that holds a cluster of [`Shape::Clustered`] together and keeps others out.
    pub const CLUSTER_DIAMETER: f32 = 0.15;

    /// Generates the same distances for the same `seed`.
    pub fn generate(shape: Shape, item_count: usize, seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        match shape {
            Shape::Random => Self::from_fn(item_count, |_, _| rng.random()),
            Shape::Clustered => {
                let points = clustered_points(item_count, &mut rng);
                Self::from_fn(item_count, |i, j| euclidean(&points[i], &points[j]))
            }
            Shape::Collinear => {
                let position = |i: usize| (i as f64).powf(1.5);
                let line: Vec<f64> = (0..item_count).map(position).collect();
                Self::from_fn(item_count, |i, j| (line[j] - line[i]) as f32)
            }
            Shape::Ties => Self::from_fn(item_count, |_, _| 1.0),
        }
    }

    /// The negated distances.
    ///
    /// # Errors
    ///
    /// If the matrix does not fit in memory.
    pub fn to_similarities(&self) -> Result<SimilarityMatrix, ClusterError> {
        SimilarityMatrix::from_condensed(self.item_count, &self.condensed)
            .map(SimilarityMatrix::negated)
    }

    fn from_fn(item_count: usize, mut distance: impl FnMut(usize, usize) -> f32) -> Self {
        let pairs = (0..item_count).flat_map(|i| (i + 1..item_count).map(move |j| (i, j)));
        Self { item_count, condensed: pairs.map(|(i, j)| distance(i, j)).collect() }
    }
}

fn clustered_points(item_count: usize, rng: &mut ChaCha8Rng) -> Vec<[f32; DIMENSIONS]> {
    let cluster_count = item_count.div_ceil(ITEMS_PER_CLUSTER);
    let corners: Vec<[f32; DIMENSIONS]> = (0..cluster_count).map(|_| rng.random()).collect();
    let point = |_| {
        let corner = corners[rng.random_range(0..cluster_count)];
        corner.map(|x| x + 0.05 * rng.random::<f32>())
    };
    (0..item_count).map(point).collect()
}

fn euclidean(a: &[f32], b: &[f32]) -> f32 {
    let squares = a.iter().zip(b).map(|(x, y)| (x - y) * (x - y));
    squares.sum::<f32>().sqrt()
}
