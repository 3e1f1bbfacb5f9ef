//! Values by feature name, looked up without spelling the name out.

use rustc_hash::FxHashMap;

use crate::v1::set::{FeatureKey, FeatureName};

/// A value for each of some features of sets, such as their weights.
///
/// It goes by a 64-bit hash of each name, so a look-up builds no string. It keeps no names.
///
/// ```
/// use sentplan_features::{Context, FeatureMap, SetFeatures, Triple, TripleFeatures};
///
/// let weights = FeatureMap::from_iter([("cohesion=0", -1.5)]);
/// let triples = [Triple::new("Rye", "colour", "grey")];
/// let features = SetFeatures::new(TripleFeatures::Paper, &triples, &Context::default());
/// let mut found = Vec::new();
/// features.visit(&[0], |name, _| found.extend(weights.get(name).copied()));
/// assert_eq!(found, [-1.5]);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct FeatureMap<V>(FxHashMap<FeatureKey, V>);

impl<V> FeatureMap<V> {
    /// The value of a feature, if it has one.
    pub fn get(&self, name: FeatureName<'_>) -> Option<&V> {
        self.0.get(&name.key())
    }

    /// The value of a feature, which `first` makes if it has none yet.
    pub fn get_or_insert_with(
        &mut self,
        name: FeatureName<'_>,
        first: impl FnOnce() -> V,
    ) -> &mut V {
        self.0.entry(name.key()).or_insert_with(first)
    }
}

impl<V> Default for FeatureMap<V> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

/// Takes each name as a [`FeatureName`] displays.
impl<N: AsRef<str>, V> FromIterator<(N, V)> for FeatureMap<V> {
    fn from_iter<I: IntoIterator<Item = (N, V)>>(entries: I) -> Self {
        let keyed = |(name, value): (N, V)| (FeatureKey::of(name.as_ref()), value);
        Self(entries.into_iter().map(keyed).collect())
    }
}
