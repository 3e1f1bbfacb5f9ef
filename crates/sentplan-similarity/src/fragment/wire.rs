//! A fragment model as its file holds it. Only this module ties the two together, so the model
//! can change while old files stay readable.

use std::collections::BTreeMap;

use sentplan_features::FragmentFeatures;
use serde::{Deserialize, Serialize};

use super::{FragmentMethod, FragmentModel};
use crate::ModelErrorKind;
use crate::file::Body;
use crate::logistic::Logistic;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WireModel {
    features: WireFeatures,
    method: WireMethod,
    threshold: f32,
    intercept: f64,
    weights: BTreeMap<String, f64>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum WireFeatures {
    Paper,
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
}

impl From<&FragmentModel> for WireModel {
    fn from(model: &FragmentModel) -> Self {
        let names = model.features.names().into_iter().map(String::from);
        Self {
            features: WireFeatures::Paper,
            method: match model.method {
                FragmentMethod::Single => WireMethod::Single,
                FragmentMethod::Complete => WireMethod::Complete,
                FragmentMethod::Average => WireMethod::Average,
                FragmentMethod::Iterative => WireMethod::Iterative,
            },
            threshold: model.threshold,
            intercept: model.scorer.intercept,
            weights: names.zip(model.scorer.weights.iter().copied()).collect(),
        }
    }
}

impl TryFrom<WireModel> for FragmentModel {
    type Error = ModelErrorKind;

    fn try_from(mut wire: WireModel) -> Result<Self, ModelErrorKind> {
        let features = match wire.features {
            WireFeatures::Paper => FragmentFeatures::Paper,
        };
        let weight_of = |name: &str| {
            wire.weights
                .remove(name)
                .ok_or_else(|| ModelErrorKind::MissingFeature { name: name.into() })
        };
        let weights = features.names().into_iter().map(weight_of).collect::<Result<_, _>>()?;
        if let Some((name, _)) = wire.weights.pop_first() {
            return Err(ModelErrorKind::UnknownFeature { name });
        }
        Ok(Self {
            features,
            scorer: Logistic { intercept: wire.intercept, weights },
            method: match wire.method {
                WireMethod::Single => FragmentMethod::Single,
                WireMethod::Complete => FragmentMethod::Complete,
                WireMethod::Average => FragmentMethod::Average,
                WireMethod::Iterative => FragmentMethod::Iterative,
            },
            threshold: wire.threshold,
        })
    }
}
