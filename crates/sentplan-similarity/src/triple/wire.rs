//! A triple model as its file holds it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use sentplan_features::TripleFeatures;
use serde::{Deserialize, Serialize};

use super::{Order, TripleMethod, TripleModel, Weights};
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    order: Option<WireOrder>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WireOrder {
    places: BTreeMap<String, f32>,
    breaks: BTreeMap<String, f32>,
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

    fn version(&self) -> u64 {
        if self.order.is_some() { 2 } else { 1 }
    }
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
            order: model.order.as_ref().map(|order| WireOrder {
                places: order.places.clone(),
                breaks: order.breaks.by_name().clone(),
            }),
        }
    }
}

impl TryFrom<WireModel> for TripleModel {
    type Error = ModelErrorKind;

    fn try_from(wire: WireModel) -> Result<Self, ModelErrorKind> {
        check_range("`largest_group`", [wire.largest_group], 1..=MAX_SIZE)?;
        check_range("`largest_scope`", [wire.largest_scope], 1..=MAX_SIZE)?;
        let of_order =
            wire.order.iter().flat_map(|order| order.places.values().chain(order.breaks.values()));
        let weights = wire.weights.values().chain(of_order).copied().map(f64::from);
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
            order: wire.order.map(|WireOrder { places, breaks }| {
                Arc::new(Order { places, breaks: Weights::new(breaks) })
            }),
        })
    }
}

crate::file::impl_storing!(TripleModel, WireModel, "triples_paper.json");
