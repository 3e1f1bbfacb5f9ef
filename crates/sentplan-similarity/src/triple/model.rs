//! What a triple model holds.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use sentplan_features::TripleFeatures;
use serde::{Deserialize, Serialize};

use super::Weights;

/// How a [`TripleModel`] turns the scores of groups into a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TripleMethod {
    /// The plan with the highest total: exact for small sets, multilevel search for large ones.
    Best,
    /// The paper's GC: the likeliest groups that do not overlap.
    GreedyCover,
    /// The paper's HGP and HGPC: a cut of the hypergraph of likely groups.
    MinCut,
}

/// A learnt score for groups of triples, with the method that turns it into a plan.
///
/// Clones share their weights.
#[derive(Clone, Debug, PartialEq)]
pub struct TripleModel {
    pub(crate) features: TripleFeatures,
    pub(crate) method: TripleMethod,
    pub(crate) uses_context: bool,
    /// The most facts in a group, and in a set, that training saw often enough to judge.
    pub(crate) largest_group: usize,
    pub(crate) largest_scope: usize,
    /// Predicates that people joined to facts with no entity in common.
    pub(crate) bridging_predicates: Arc<BTreeSet<String>>,
    /// Added for each pair in a group. It trades precision for recall.
    pub(crate) pair_bonus: f64,
    pub(crate) intercept: f64,
    pub(crate) weights: Arc<Weights>,
    pub(crate) order: Option<Arc<Order>>,
}

/// What a model has learnt from the order in which people said facts.
#[derive(Debug, PartialEq)]
pub(crate) struct Order {
    /// For each predicate, a number that grows with how late it is said.
    pub(crate) places: BTreeMap<String, f32>,
    /// The weights for runs of facts whose order is given.
    pub(crate) breaks: Weights,
}

impl TripleModel {
    /// The features that it scores.
    pub fn features(&self) -> TripleFeatures {
        self.features
    }

    /// How it turns scores into a plan.
    pub fn method(&self) -> TripleMethod {
        self.method
    }

    /// Whether it has learnt the order of facts, and where sentences break in a given order. A
    /// model with the paper's features has not, nor has one from a file without `order`.
    pub fn knows_order(&self) -> bool {
        self.order.is_some()
    }

    /// How late people say a predicate among its subject's facts, as log odds, if it has learnt
    /// that. The predicate is spelled as a [`FactEdge`](sentplan_features::FactEdge) has it.
    pub fn place(&self, predicate: &str) -> Option<f32> {
        self.order.as_ref()?.places.get(predicate).copied()
    }

    /// The same scores under another method.
    #[must_use]
    pub fn with_method(self, method: TripleMethod) -> Self {
        Self { method, ..self }
    }
}
