//! Describes groups of triples, and scores them.
//!
//! [`SetFeatures`] names the features of a group, such as `cohesion<0.7|cover=1`. A model keeps a
//! weight for each name in a [`FeatureMap`], and a [`LinearScorer`] adds them up.

mod features;
mod map;
mod scorer;
mod sequence;

pub use features::{SetFeatures, TripleFeatures};
pub use map::FeatureMap;
pub use scorer::LinearScorer;
