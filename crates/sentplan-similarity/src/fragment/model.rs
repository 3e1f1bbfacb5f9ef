use std::path::Path;

use sentplan_cluster::{
    Agglomerative, ClusterError, Dendrogram, GroupSimilarity, Iterative, Linkage, Partition,
    SimilarityMatrix,
};
use sentplan_features::{Fragment, FragmentFeatures, PairFeatures, Profile};

use super::wire::WireModel;
use crate::logistic::Logistic;
use crate::{ModelError, file};

/// How the similarity of two groups of fragments is found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
#[derive(Clone, Debug, PartialEq)]
pub struct FragmentModel {
    pub(crate) features: FragmentFeatures,
    pub(crate) scorer: Logistic,
    pub(crate) method: FragmentMethod,
    pub(crate) threshold: f32,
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

    /// The text of the model's file.
    pub fn to_json(&self) -> String {
        file::encode(&WireModel::from(self))
    }

    /// The features that it scores.
    pub fn features(&self) -> FragmentFeatures {
        self.features
    }

    /// How it compares groups.
    pub fn method(&self) -> FragmentMethod {
        self.method
    }

    /// Groups merge while their similarity is at least this.
    pub fn threshold(&self) -> f32 {
        self.threshold
    }

    /// For each pair of one document's fragments, the probability that it shares a sentence.
    ///
    /// # Errors
    /// If the matrix does not fit in memory.
    pub fn similarities(&self, fragments: &[Fragment]) -> Result<SimilarityMatrix, ClusterError> {
        self.scoring(fragments).matrix()
    }

    /// Every merge of one document's fragments, down to a single group.
    ///
    /// # Errors
    /// If the matrix does not fit in memory.
    pub fn dendrogram(&self, fragments: &[Fragment]) -> Result<Dendrogram, ClusterError> {
        self.merge_down_to(fragments, 0.0)
    }

    /// Groups one document's fragments.
    ///
    /// # Errors
    /// If the matrix does not fit in memory.
    pub fn group(&self, fragments: &[Fragment]) -> Result<Partition, ClusterError> {
        self.merge_down_to(fragments, self.threshold)?.cut_at(self.threshold)
    }

    fn merge_down_to(
        &self,
        fragments: &[Fragment],
        least: f32,
    ) -> Result<Dendrogram, ClusterError> {
        let scoring = self.scoring(fragments);
        let linkage = match self.method {
            FragmentMethod::Single => Linkage::Single,
            FragmentMethod::Complete => Linkage::Complete,
            FragmentMethod::Average => Linkage::Average,
            FragmentMethod::Iterative => {
                let profiles = scoring.features.profiles().to_vec();
                return Iterative::new().stop_at(least).cluster(&scoring, profiles);
            }
        };
        Agglomerative::new(linkage).stop_at(least).cluster(scoring.matrix()?)
    }

    fn scoring(&self, fragments: &[Fragment]) -> Scoring<'_> {
        Scoring { scorer: &self.scorer, features: PairFeatures::new(self.features, fragments) }
    }
}

/// A model at work on one document.
struct Scoring<'a> {
    scorer: &'a Logistic,
    features: PairFeatures,
}

impl Scoring<'_> {
    fn matrix(&self) -> Result<SimilarityMatrix, ClusterError> {
        let profiles = self.features.profiles();
        SimilarityMatrix::from_fn(profiles.len(), |i, j| {
            self.similarity(&profiles[i], &profiles[j])
        })
    }
}

impl GroupSimilarity for Scoring<'_> {
    type Group = Profile;

    fn similarity(&self, a: &Profile, b: &Profile) -> f32 {
        self.scorer.probability(self.features.values(a, b)) as f32
    }

    fn merge(&self, a: Profile, b: Profile) -> Profile {
        a.join(b)
    }
}
