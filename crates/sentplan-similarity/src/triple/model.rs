use std::collections::BTreeSet;

use std::path::Path;
use std::sync::Arc;

use sentplan_cluster::{Partition, SearchError, SetSearch, Strategy};
use sentplan_features::TripleFeatures;
use serde::{Deserialize, Serialize};

use super::scoring::Scoring;
use super::wire::WireModel;
use super::{TripleRequest, Weights};
use crate::{ModelError, file};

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
}

impl TripleModel {
    /// Reads a model file.
    ///
    /// # Errors
    /// If the file cannot be read, is damaged, or is not a triple model of a known version.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, ModelError> {
        file::load(path.as_ref(), Self::from_json)
    }

    /// Writes a model file. Readers see the old file or the new one, never a part.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), ModelError> {
        file::save(path.as_ref(), &self.to_json())
    }

    /// Reads the text of a model file.
    ///
    /// # Errors
    /// If it is damaged, or is not a triple model of a known version.
    pub fn from_json(json: &str) -> Result<Self, ModelError> {
        Ok(file::decode::<WireModel>(json)?.try_into()?)
    }

    /// Reads a model file that is compiled into your program. It starts sooner than
    /// [`from_json`](Self::from_json), as it skips the checksum: leave that to a test.
    ///
    /// ```
    /// # use sentplan_similarity::TripleModel;
    /// # macro_rules! include_str { ($name:literal) => { std::include_str!(concat!(
    /// #     env!("CARGO_MANIFEST_DIR"), "/tests/model_files/version_1/triples_paper.json")) } }
    /// static FILE: &str = include_str!("model.json");
    /// assert_eq!(TripleModel::from_embedded(FILE)?, TripleModel::from_json(FILE)?);
    /// # Ok::<(), sentplan_similarity::ModelError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`from_json`](Self::from_json), except that an edit may go unnoticed.
    pub fn from_embedded(json: &'static str) -> Result<Self, ModelError> {
        Ok(file::decode_embedded::<WireModel>(json)?.try_into()?)
    }

    /// The text of the model's file.
    pub fn to_json(&self) -> String {
        file::encode(&WireModel::from(self))
    }

    /// The features that it scores.
    pub fn features(&self) -> TripleFeatures {
        self.features
    }

    /// How it turns scores into a plan.
    pub fn method(&self) -> TripleMethod {
        self.method
    }

    /// The same scores under another method.
    #[must_use]
    pub fn with_method(self, method: TripleMethod) -> Self {
        Self { method, ..self }
    }

    /// Groups a set of triples.
    ///
    /// # Errors
    /// If the constraints contradict each other.
    pub fn group(&self, request: &TripleRequest<'_>) -> Result<Partition, SearchError> {
        let strategy = request.strategy.unwrap_or(match self.method {
            TripleMethod::Best => Strategy::Best,
            TripleMethod::GreedyCover => Strategy::GreedyCover,
            TripleMethod::MinCut => Strategy::MinCut,
        });
        let scoring = Scoring::new(self, request);
        let wants_probability = matches!(strategy, Strategy::GreedyCover | Strategy::MinCut);
        let score = |group: &[usize]| {
            Some(if wants_probability { scoring.probability(group) } else { scoring.value(group) })
        };
        SetSearch::new(request.triples.len())
            .strategy(strategy)
            .constraints(request.constraints.clone())
            .related(scoring.graph().related_pairs())
            .largest_group(self.largest_group)
            .run(&score)
    }

    /// What each group adds to the total that [`TripleMethod::Best`] maximises.
    pub fn scores(&self, request: &TripleRequest<'_>, groups: &Partition) -> Vec<f64> {
        let scoring = Scoring::new(self, request);
        groups.groups().map(|group| scoring.value(group)).collect()
    }
}
