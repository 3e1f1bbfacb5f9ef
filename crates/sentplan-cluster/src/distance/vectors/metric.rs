//! The distances that vectors can have.

use serde::{Deserialize, Serialize};

use crate::distance::Float;

/// The distance of two vectors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Metric {
    /// The length of their difference.
    Euclidean,
    /// One less the cosine of their angle: from 0 to 2.
    Cosine,
}

impl Metric {
    /// The distance, from the squared Euclidean one of two prepared vectors.
    #[inline(always)]
    pub(super) fn of_square<T: Float>(self, square: T) -> T {
        match self {
            Self::Euclidean => square.sqrt(),
            Self::Cosine => square * T::from_f64(0.5),
        }
    }
}
