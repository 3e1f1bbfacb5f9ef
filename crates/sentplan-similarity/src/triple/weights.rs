//! A triple model's weights: by name for its file, and hashed for scoring.

use std::collections::BTreeMap;
use std::fmt;

use sentplan_features::FeatureMap;

/// The weights of sparse features. One that is not listed weighs nothing.
#[derive(Clone, PartialEq)]
pub(crate) struct Weights {
    by_name: BTreeMap<String, f32>,
    map: FeatureMap<f32>,
}

impl Weights {
    pub(crate) fn new(by_name: BTreeMap<String, f32>) -> Self {
        let map = by_name.iter().map(|(name, &weight)| (name, weight)).collect();
        Self { by_name, map }
    }

    pub(super) fn by_name(&self) -> &BTreeMap<String, f32> {
        &self.by_name
    }

    pub(super) fn map(&self) -> &FeatureMap<f32> {
        &self.map
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} weights", self.by_name.len())
    }
}
