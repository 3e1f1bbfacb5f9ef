//! What can go wrong while clustering by distance.

/// Why distances or vectors could not be clustered.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkageError {
    /// The number of distances is not that of the pairs of items.
    #[error("{item_count} items need a distance for each pair, but there are {found} distances")]
    #[non_exhaustive]
    WrongLength {
        /// How many items there are.
        item_count: usize,
        /// How many distances were given.
        found: usize,
    },
    /// A distance is NaN, infinite, or so large that the method would overflow.
    #[error("the distance of {first} and {second} is {value:e}, but must be within ±{limit:.1e}")]
    #[non_exhaustive]
    Distance {
        /// The lower item.
        first: usize,
        /// The higher item.
        second: usize,
        /// What was given as their distance.
        value: f64,
        /// The largest magnitude that is allowed.
        limit: f64,
    },
    /// The coordinates do not divide into vectors.
    #[error("{found} coordinates do not make vectors of {dimensions} dimensions")]
    #[non_exhaustive]
    Dimensions {
        /// How long each vector should be.
        dimensions: usize,
        /// How many coordinates were given.
        found: usize,
    },
    /// A coordinate is NaN, infinite, or so large that distances would overflow.
    #[error("coordinate {axis} of vector {item} is {value:e}, but must be within ±{limit:.1e}")]
    #[non_exhaustive]
    Coordinate {
        /// The vector.
        item: usize,
        /// The place in the vector.
        axis: usize,
        /// What was given.
        value: f64,
        /// The largest magnitude that is allowed.
        limit: f64,
    },
    /// A vector of zeros has no direction, and so no cosine distance.
    #[error("vector {item} is zero, so it has no cosine distance")]
    #[non_exhaustive]
    ZeroVector {
        /// The vector.
        item: usize,
    },
    /// Ward, centroid or median linkage was asked for with another metric than the Euclidean.
    #[error("ward, centroid and median linkage need Euclidean distances")]
    NotEuclidean,
    /// The matrix of distances would pass the limit on its size.
    #[error("a distance matrix of {item_count} items is past the limit of {limit}")]
    #[non_exhaustive]
    TooManyItems {
        /// How many vectors there are.
        item_count: usize,
        /// The most that are allowed.
        limit: usize,
    },
    /// The matrix of distances cannot be allocated.
    #[error("a distance matrix of {item_count} items does not fit in memory")]
    #[non_exhaustive]
    TooLarge {
        /// How many vectors there are.
        item_count: usize,
    },
    /// No method has that name.
    #[error("{name:?} is not single, complete, average, weighted, ward, centroid or median")]
    #[non_exhaustive]
    UnknownMethod {
        /// What was given.
        name: String,
    },
}
