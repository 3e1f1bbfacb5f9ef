use std::path::Path;
use std::sync::Arc;

use sentplan_cluster::{Dendrogram, Partition, SimilarityMatrix};
use sentplan_features::{FragmentFeatures, Lexicon};
use serde::{Deserialize, Serialize};

use super::wire::WireModel;
use super::{FragmentRequest, GroupError, LEAST_THRESHOLD, Scoring};
use crate::forest::Forest;
use crate::logistic::Logistic;
use crate::{ModelError, file};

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
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Scorer {
    Logistic(Logistic),
    Forests { parsed: Forest, plain: Forest },
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Thresholds {
    pub(crate) any_order: f32,
    /// Neighbours in reading order share a sentence far more often than other pairs do.
    pub(crate) in_order: f32,
}

impl FragmentModel {
    /// Reads a model file.
    ///
    /// # Errors
    /// If the file cannot be read, is damaged, or is not a fragment model of a known version.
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
    /// If it is damaged, or is not a fragment model of a known version.
    pub fn from_json(json: &str) -> Result<Self, ModelError> {
        Ok(file::decode::<WireModel>(json)?.try_into()?)
    }

    /// Reads a model file that is compiled into your program. It starts sooner than
    /// [`from_json`](Self::from_json), as it skips the checksum: leave that to a test.
    ///
    /// ```
    /// # use sentplan_similarity::FragmentModel;
    /// # macro_rules! include_str { ($name:literal) => { std::include_str!(concat!(
    /// #     env!("CARGO_MANIFEST_DIR"), "/tests/model_files/version_1/fragments_paper.json")) } }
    /// static FILE: &str = include_str!("model.json");
    /// assert_eq!(FragmentModel::from_embedded(FILE)?, FragmentModel::from_json(FILE)?);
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
    pub fn features(&self) -> FragmentFeatures {
        self.learnt.features
    }

    /// How it compares groups.
    pub fn method(&self) -> FragmentMethod {
        self.method
    }

    /// For this request, groups merge while their similarity is at least this.
    pub fn threshold(&self, request: &FragmentRequest<'_>) -> f32 {
        let thresholds = if request.is_parsed() { self.parsed } else { self.plain };
        let tuned =
            f64::from(if request.keeps_order { thresholds.in_order } else { thresholds.any_order });
        let shifted = tuned / (tuned + (1.0 - tuned) * f64::from(request.length).exp());
        (shifted as f32).clamp(LEAST_THRESHOLD, 1.0)
    }

    /// For every pair of fragments, the probability that it shares a sentence.
    ///
    /// # Errors
    /// If the extra features are not the model's, or the matrix does not fit in memory.
    pub fn similarities(
        &self,
        request: &FragmentRequest<'_>,
    ) -> Result<SimilarityMatrix, GroupError> {
        Ok(Scoring::new(self, request)?.matrix()?)
    }

    /// The merges of the fragments, down to a similarity of 0.0001.
    ///
    /// # Errors
    /// As for [`group`](Self::group).
    pub fn dendrogram(&self, request: &FragmentRequest<'_>) -> Result<Dendrogram, GroupError> {
        Ok(Scoring::new(self, request)?.dendrogram(LEAST_THRESHOLD)?)
    }

    /// Groups the fragments.
    ///
    /// # Errors
    /// If the constraints contradict each other, or the extra features are not the model's or
    /// are not finite.
    pub fn group(&self, request: &FragmentRequest<'_>) -> Result<Partition, GroupError> {
        let threshold = self.threshold(request);
        Ok(Scoring::new(self, request)?.dendrogram(threshold)?.cut_at(threshold)?)
    }
}
