//! Seeded inputs that the benchmarks share.

mod distances;

pub use distances::{Distances, Shape};
