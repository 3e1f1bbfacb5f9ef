use std::collections::BTreeMap;
use std::fmt;

use rustc_hash::FxHashMap;
use sentplan_features::{FeatureKey, FeatureName};

/// The weights of sparse features. One that is not listed weighs nothing.
#[derive(Clone, PartialEq)]
pub(crate) struct Weights {
    by_name: BTreeMap<String, f32>,
    by_key: FxHashMap<FeatureKey, f32>,
}

impl Weights {
    pub(crate) fn new(by_name: BTreeMap<String, f32>) -> Self {
        let by_key = by_name.iter().map(|(name, &weight)| (FeatureKey::of(name), weight)).collect();
        Self { by_name, by_key }
    }

    pub(super) fn by_name(&self) -> &BTreeMap<String, f32> {
        &self.by_name
    }

    pub(super) fn term(&self, name: FeatureName<'_>, value: f32) -> f64 {
        self.by_key.get(&name.key()).map_or(0.0, |&weight| f64::from(weight) * f64::from(value))
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} weights", self.by_name.len())
    }
}
