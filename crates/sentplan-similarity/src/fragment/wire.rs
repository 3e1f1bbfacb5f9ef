//! A fragment model as its file holds it. Only this module ties the two together, so the model
//! can change while old files stay readable.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use sentplan_features::{FragmentFeatures, Lexicon};
use serde::{Deserialize, Serialize};

use super::{FragmentMethod, FragmentModel, Learnt, Scorer, Thresholds};
use crate::ModelErrorKind;
use crate::file::{Body, check_range};
use crate::forest::{Forest, LEAVES, Tree};
use crate::logistic::Logistic;

/// A weight applies to an unscaled feature, so it is vast if the feature's values are tiny.
const MAX_WEIGHT: f64 = 1e60;
const MAX_LEAF: f32 = 1e30;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WireModel {
    method: WireMethod,
    thresholds: WireThresholds,
    extra_features: Vec<String>,
    scorer: WireScorer,
    lexicon: Lexicon,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WireThresholds {
    parsed: f32,
    parsed_in_order: f32,
    plain: f32,
    plain_in_order: f32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum WireScorer {
    Paper {
        intercept: f64,
        weights: BTreeMap<String, f64>,
    },
    /// Trees refer to features by their place in `features`.
    Full {
        features: Vec<String>,
        parsed: WireForest,
        plain: WireForest,
    },
    /// Since version 2.
    Prose {
        features: Vec<String>,
        forest: WireForest,
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        wording: BTreeMap<String, f32>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WireForest {
    intercept: f32,
    /// For each tree: its nodes' features, their bounds, and its leaves.
    trees: Vec<([u16; LEAVES - 1], [f32; LEAVES - 1], [f32; LEAVES])>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum WireMethod {
    Single,
    Complete,
    Average,
    Iterative,
}

impl Body for WireModel {
    const KIND: &str = "fragments";

    fn version(&self) -> u64 {
        if matches!(self.scorer, WireScorer::Prose { .. }) { 2 } else { 1 }
    }
}

impl From<&FragmentModel> for WireModel {
    fn from(model: &FragmentModel) -> Self {
        let learnt = &*model.learnt;
        let features = names(learnt.features, &learnt.extra_features);
        let forest = |forest: &Forest| WireForest {
            intercept: forest.intercept,
            trees: forest
                .trees
                .iter()
                .map(|tree| (tree.features, tree.bounds, tree.leaves))
                .collect(),
        };
        Self {
            method: match model.method {
                FragmentMethod::Single => WireMethod::Single,
                FragmentMethod::Complete => WireMethod::Complete,
                FragmentMethod::Average => WireMethod::Average,
                FragmentMethod::Iterative => WireMethod::Iterative,
            },
            thresholds: WireThresholds {
                parsed: model.parsed.any_order,
                parsed_in_order: model.parsed.in_order,
                plain: model.plain.any_order,
                plain_in_order: model.plain.in_order,
            },
            extra_features: learnt.extra_features.clone(),
            scorer: match &learnt.scorer {
                Scorer::Logistic(Logistic { intercept, weights }) => WireScorer::Paper {
                    intercept: *intercept,
                    weights: features.into_iter().zip(weights.iter().copied()).collect(),
                },
                Scorer::Forests { parsed, plain } => {
                    WireScorer::Full { features, parsed: forest(parsed), plain: forest(plain) }
                }
                Scorer::Prose(trees) => WireScorer::Prose {
                    features,
                    forest: forest(trees),
                    wording: learnt.wording_weights.clone(),
                },
            },
            lexicon: learnt.lexicon.clone(),
        }
    }
}

impl TryFrom<WireModel> for FragmentModel {
    type Error = ModelErrorKind;

    fn try_from(wire: WireModel) -> Result<Self, ModelErrorKind> {
        let WireModel { method, thresholds, extra_features, scorer, lexicon } = wire;
        let WireThresholds { parsed, parsed_in_order, plain, plain_in_order } = thresholds;
        let thresholds = [parsed, parsed_in_order, plain, plain_in_order];
        check_range("a threshold", thresholds, f32::MIN_POSITIVE..=1.0)?;
        let mut wording_weights = BTreeMap::new();
        let (features, scorer) = match scorer {
            WireScorer::Paper { intercept, weights } => {
                let numbers = weights.values().copied().chain([intercept]);
                check_range("a weight", numbers, -MAX_WEIGHT..=MAX_WEIGHT)?;
                let weights = in_order(weights, &names(FragmentFeatures::Paper, &extra_features))?;
                (FragmentFeatures::Paper, Scorer::Logistic(Logistic { intercept, weights }))
            }
            WireScorer::Full { features, parsed, plain } => {
                let known = names(FragmentFeatures::Full, &extra_features);
                let forest = |wire: WireForest| wire.resolve(&features, &known);
                (
                    FragmentFeatures::Full,
                    Scorer::Forests { parsed: forest(parsed)?, plain: forest(plain)? },
                )
            }
            WireScorer::Prose { features, forest, wording } => {
                check_range("a weight", wording.values().copied(), f32::MIN..=f32::MAX)?;
                wording_weights = wording;
                let known = names(FragmentFeatures::Prose, &extra_features);
                (FragmentFeatures::Prose, Scorer::Prose(forest.resolve(&features, &known)?))
            }
        };
        Ok(Self {
            learnt: Arc::new(Learnt { features, extra_features, lexicon, scorer, wording_weights }),
            method: match method {
                WireMethod::Single => FragmentMethod::Single,
                WireMethod::Complete => FragmentMethod::Complete,
                WireMethod::Average => FragmentMethod::Average,
                WireMethod::Iterative => FragmentMethod::Iterative,
            },
            parsed: Thresholds { any_order: parsed, in_order: parsed_in_order },
            plain: Thresholds { any_order: plain, in_order: plain_in_order },
        })
    }
}

impl WireForest {
    /// Renumbers the features from their places in the file to those among the `known`.
    fn resolve(self, in_file: &[String], known: &[String]) -> Result<Forest, ModelErrorKind> {
        check_range("the number of features", [in_file.len(), known.len()], 1..=1 << u16::BITS)?;
        check_range("an intercept", [self.intercept], -MAX_LEAF..=MAX_LEAF)?;
        let known: HashMap<&String, u16> = known.iter().zip(0..=u16::MAX).collect();
        let place = |name: &String| {
            let unknown = || ModelErrorKind::UnknownFeature { name: name.clone() };
            known.get(name).copied().ok_or_else(unknown)
        };
        let places: Vec<u16> = in_file.iter().map(place).collect::<Result<_, _>>()?;
        let mut trees = Vec::new();
        for (features, bounds, leaves) in self.trees {
            check_range("a node's feature", features.map(usize::from), 0..=places.len() - 1)?;
            check_range("a node's bound", bounds, f32::MIN..=f32::MAX)?;
            check_range("a leaf", leaves, -MAX_LEAF..=MAX_LEAF)?;
            let features = features.map(|feature| places[usize::from(feature)]);
            trees.push(Tree { features, bounds, leaves });
        }
        Ok(Forest { intercept: self.intercept, trees })
    }
}

/// The names of a model's values. The numbers and the prefix keep the caller's from clashing.
pub(super) fn names(features: FragmentFeatures, extras: &[String]) -> Vec<String> {
    let extras = extras.iter().enumerate().map(|(number, name)| format!("extra{number}.{name}"));
    features.names().into_iter().chain(extras).collect()
}

fn in_order(
    mut weights: BTreeMap<String, f64>,
    names: &[String],
) -> Result<Vec<f64>, ModelErrorKind> {
    let take = |name: &String| {
        weights.remove(name).ok_or_else(|| ModelErrorKind::Malformed {
            detail: format!("it has no weight for the feature `{name}`"),
        })
    };
    let ordered = names.iter().map(take).collect::<Result<_, _>>()?;
    weights
        .pop_first()
        .map_or(Ok(ordered), |(name, _)| Err(ModelErrorKind::UnknownFeature { name }))
}

crate::file::impl_storing!(FragmentModel, WireModel, "fragments_paper.json");
