//! Clustering vectors, such as sentence embeddings.
//!
//! All distances come from one kernel, in [`panels`], that sums squared differences. The cosine
//! distance of (3, 0) and (0, 2) is half the squared distance of (1, 0) and (0, 1), which is 1.
//! Single linkage streams the rows into a spanning tree, and [`ward`] keeps centroids, so neither
//! needs a matrix. The other methods fill one and cluster that.

mod input;
mod metric;
mod panels;
mod shortlist;
mod spanning;
mod ward;

pub use input::Vectors;
pub use metric::Metric;
