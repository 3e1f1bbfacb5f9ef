//! A triple model as its file holds it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use sentplan_features::TripleFeatures;
use serde::{Deserialize, Serialize};

use super::{TripleMethod, TripleModel, Weights};
use crate::ModelErrorKind;
use crate::file::{Body, check_range};

/// Weights are log odds, and the searches need sums that keep their fractions.
const MAX_WEIGHT: f64 = 1e6;
const MAX_SIZE: usize = 1_000_000;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WireModel {
    features: WireFeatures,
    complexity: WireComplexity,
    method: WireMethod,
    uses_context: bool,
    largest_group: usize,
    largest_scope: usize,
    bridging_predicates: BTreeSet<String>,
    pair_bonus: f64,
    intercept: f64,
    weights: BTreeMap<String, f32>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum WireFeatures {
    Paper,
    Full,
}

/// The version of the realizer's measure of complexity.
#[derive(Serialize, Deserialize)]
enum WireComplexity {
    #[serde(rename = "structure-1")]
    Structure1,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum WireMethod {
    Best,
    GreedyCover,
    MinCut,
}

impl Body for WireModel {
    const KIND: &str = "triples";
}

impl From<&TripleModel> for WireModel {
    fn from(model: &TripleModel) -> Self {
        Self {
            features: if model.features == TripleFeatures::Paper {
                WireFeatures::Paper
            } else {
                WireFeatures::Full
            },
            complexity: WireComplexity::Structure1,
            method: match model.method {
                TripleMethod::Best => WireMethod::Best,
                TripleMethod::GreedyCover => WireMethod::GreedyCover,
                TripleMethod::MinCut => WireMethod::MinCut,
            },
            uses_context: model.uses_context,
            largest_group: model.largest_group,
            largest_scope: model.largest_scope,
            bridging_predicates: BTreeSet::clone(&model.bridging_predicates),
            pair_bonus: model.pair_bonus,
            intercept: model.intercept,
            weights: model.weights.by_name().clone(),
        }
    }
}

impl TryFrom<WireModel> for TripleModel {
    type Error = ModelErrorKind;

    fn try_from(wire: WireModel) -> Result<Self, ModelErrorKind> {
        check_range("`largest_group`", [wire.largest_group], 1..=MAX_SIZE)?;
        check_range("`largest_scope`", [wire.largest_scope], 1..=MAX_SIZE)?;
        let weights = wire.weights.values().copied().map(f64::from);
        let numbers = weights.chain([wire.intercept, wire.pair_bonus]);
        check_range("a weight", numbers, -MAX_WEIGHT..=MAX_WEIGHT)?;
        Ok(Self {
            features: match wire.features {
                WireFeatures::Paper => TripleFeatures::Paper,
                WireFeatures::Full => TripleFeatures::Full,
            },
            method: match wire.method {
                WireMethod::Best => TripleMethod::Best,
                WireMethod::GreedyCover => TripleMethod::GreedyCover,
                WireMethod::MinCut => TripleMethod::MinCut,
            },
            uses_context: wire.uses_context,
            largest_group: wire.largest_group,
            largest_scope: wire.largest_scope,
            bridging_predicates: Arc::new(wire.bridging_predicates),
            pair_bonus: wire.pair_bonus,
            intercept: wire.intercept,
            weights: Arc::new(Weights::new(wire.weights)),
        })
    }
}
