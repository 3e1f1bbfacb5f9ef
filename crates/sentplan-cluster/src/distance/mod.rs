//! Agglomerative clustering by distance, with the methods and the layout of SciPy.
//!
//! The input is a condensed matrix: row `i` holds the distances from item `i` to the items after
//! it. For points on a line at 0, 1 and 5 the rows are `[1, 5]` and `[4]`. Items 0 and 1 merge
//! first, a group is named by its lowest member, and so row 0 becomes `[-, 4.5]` under average
//! linkage. Nothing is copied.
//!
//! A row is read at the speed of memory, but a column costs a cache miss an entry, so each
//! algorithm is a way to avoid columns:
//!
//! - [`single`] reads each row once, and keeps the few pairs that may be in a spanning tree.
//! - [`rounds`] merges all reciprocal nearest neighbours in one pass over the rows.
//! - [`best_first`] merges a pair at a time and walks columns only to update them. It takes over
//!   when rounds find few pairs, and does all of centroid and median linkage.
//! - [`small`] takes a few dozen items, for which none of this matters.
//! - [`vectors`] computes the rows from coordinates.

mod best_first;
mod condensed;
mod dendrogram;
mod error;
mod float;
mod groups;
mod method;
mod neighbours;
mod rounds;
mod scan;
mod single;
mod small;
mod update;
mod vectors;

pub use condensed::linkage;
pub use dendrogram::{DistanceDendrogram, Step};
pub use error::LinkageError;
pub use float::Float;
pub use method::Method;
pub use vectors::{Metric, Vectors};

/// With fewer items, waking threads costs more than a pass over the matrix saves.
const PARALLEL_FROM_ITEMS: usize = 2_500;

/// A merge as the algorithms report it: group `low` takes in group `high`.
#[derive(Clone, Copy, Debug)]
struct Join<T> {
    low: usize,
    high: usize,
    distance: T,
}

/// Puts merges that were made out of turn in the order of the tie rule.
fn sort_joins<T: Float>(joins: &mut Vec<Join<T>>, item_count: usize) {
    // Rounding must not put a merge ahead of those that made its parts.
    let mut latest = vec![(T::neg_infinity(), 0); item_count];
    let later = |a, b| if a < b { b } else { a };
    let mut keys = Vec::with_capacity(joins.len());
    for (step, join) in joins.iter_mut().enumerate() {
        let key = later((join.distance, join.low), later(latest[join.low], latest[join.high]));
        (join.distance, latest[join.low]) = (key.0, key);
        keys.push((key.0.ordinal(), key.1, step));
    }
    keys.sort_unstable();
    *joins = keys.iter().map(|&(.., step)| joins[step]).collect();
}
