//! Borůvka's algorithm, for a matrix that fits in cache.
//!
//! In each pass over the rows, every component of the forest finds its shortest edge to another.
//! Adding those edges leaves half the components at most, and typically a quarter.

use fearless_simd::Simd;

use super::kruskal::{Edge, Sets};
use crate::distance::groups::{Intake, row_start};
use crate::distance::neighbours::Neighbours;
use crate::distance::{Float, LinkageError};

/// A minimum spanning tree, shortest edge first.
#[inline(always)]
pub(super) fn tree<T: Float, S: Simd>(
    simd: S,
    condensed: &[T],
    item_count: usize,
    intake: Intake<T>,
) -> Result<Vec<Edge<T>>, LinkageError> {
    let mut edges = Vec::with_capacity(item_count);
    let mut sets = Sets::new(item_count);
    let mut components: Vec<T> = (0..item_count).map(T::from_count).collect();
    while edges.len() + 1 < item_count {
        let mut neighbours = Neighbours::new(item_count);
        for item in 0..item_count {
            let row = &condensed[row_start(item, item_count)..][..item_count - item - 1];
            if edges.is_empty() {
                intake.check(item, row)?;
            }
            neighbours.see(simd, item, row, Some(&components));
        }

        let mut shortest = vec![(T::infinity(), 0, 0); item_count];
        for (item, component) in components.iter().enumerate() {
            let (known, pair) =
                (&mut shortest[component.to_count()], neighbours.closest_pair(item));
            if pair < *known {
                *known = pair;
            }
        }
        for (length, low, high) in shortest {
            let edge = Edge::new(low, high, length);
            if length.is_finite() && sets.unite(edge.ends).is_some() {
                edges.push(edge);
            }
        }
        for (item, component) in (0..).zip(&mut components) {
            *component = T::from_count(sets.find(item) as usize);
        }
    }
    edges.sort_unstable_by_key(|edge| edge.length.ordinal());
    Ok(edges)
}
