//! What a fragment model holds.

use std::collections::BTreeMap;
use std::sync::Arc;

use sentplan_cluster::Linkage;
use sentplan_features::{FragmentFeatures, Lexicon};
use serde::{Deserialize, Serialize};

use super::FragmentRequest;
use crate::forest::Forest;
use crate::logistic::Logistic;

/// No threshold is lower. Below it every pair would count as related.
pub(crate) const LEAST_THRESHOLD: f32 = 1e-4;

/// How the similarity of two groups of fragments is found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FragmentMethod {
    /// That of their most similar pair.
    Single,
    /// That of their least similar pair.
    Complete,
    /// The mean over their pairs.
    #[default]
    Average,
    /// Each group's fragments are concatenated, and the two results are scored as a pair.
    Iterative,
}

impl FragmentMethod {
    pub(super) fn linkage(self) -> Option<Linkage> {
        match self {
            Self::Single => Some(Linkage::Single),
            Self::Complete => Some(Linkage::Complete),
            Self::Average => Some(Linkage::Average),
            Self::Iterative => None,
        }
    }
}

/// A learnt similarity of fragments, with the method and threshold that turn it into groups.
///
/// Clones share what was learnt.
#[derive(Clone, Debug, PartialEq)]
pub struct FragmentModel {
    pub(crate) learnt: Arc<Learnt>,
    pub(crate) method: FragmentMethod,
    pub(crate) parsed: Thresholds,
    pub(crate) plain: Thresholds,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Learnt {
    pub(crate) features: FragmentFeatures,
    pub(crate) extra_features: Vec<String>,
    pub(crate) lexicon: Lexicon,
    pub(crate) scorer: Scorer,
    pub(crate) wording_weights: BTreeMap<String, f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Scorer {
    Logistic(Logistic),
    Forests { parsed: Forest, plain: Forest },
    Prose(Forest),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Thresholds {
    pub(crate) any_order: f32,
    /// Neighbours in reading order share a sentence far more often than other pairs do.
    pub(crate) in_order: f32,
}

impl FragmentModel {
    /// The features that it scores.
    pub fn features(&self) -> FragmentFeatures {
        self.learnt.features
    }

    /// How it compares groups.
    pub fn method(&self) -> FragmentMethod {
        self.method
    }

    /// The weights by which a planner ranks the wordings of a group, by the names that it gives
    /// their features. They have no part in grouping.
    pub fn wording_weights(&self) -> &BTreeMap<String, f32> {
        &self.learnt.wording_weights
    }

    /// Replaces those weights. Only a prose model holds any, and only finite ones.
    #[must_use]
    pub fn with_wording_weights(mut self, mut weights: BTreeMap<String, f32>) -> Self {
        weights
            .retain(|_, weight| weight.is_finite() && self.features() == FragmentFeatures::Prose);
        Arc::make_mut(&mut self.learnt).wording_weights = weights;
        self
    }

    /// For this request, groups merge while their similarity is at least this.
    pub fn threshold(&self, request: &FragmentRequest<'_>) -> f32 {
        let thresholds = if request.is_parsed() { self.parsed } else { self.plain };
        let tuned =
            f64::from(if request.keeps_order { thresholds.in_order } else { thresholds.any_order });
        let shifted = tuned / (tuned + (1.0 - tuned) * f64::from(request.length).exp());
        (shifted as f32).clamp(LEAST_THRESHOLD, 1.0)
    }
}
