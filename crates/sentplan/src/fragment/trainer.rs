//! Trains a fragment model on a corpus.

use sentplan_cluster::Partition;
use sentplan_features::FragmentFeatures;
use sentplan_metrics::ClusterScores;
use sentplan_similarity::{
    ExtraFeature, FragmentMethod, FragmentModel, LabelledFragments, PairTrainer,
};
use serde::{Deserialize, Serialize};

use super::FragmentCorpus;
use super::ranking_trainer::wording_weights;
use crate::Error;

/// Trains a [`FragmentModel`], and tunes its threshold for F1-LOW.
///
/// Its settings have serde, but for the extra features, which are functions.
///
/// ```no_run
/// use sentplan::{FragmentCorpus, FragmentPlanner, FragmentTrainer, Splitter};
///
/// let read = |path| FragmentCorpus::read(path, &Splitter::new());
/// let model = FragmentTrainer::new().fit(&read("train.conllu")?, &read("dev.conllu")?)?;
/// model.save("house-style.json")?;
/// println!("{}", FragmentPlanner::new(model).evaluate(&read("test.conllu")?)?);
/// # Ok::<(), sentplan::Error>(())
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
#[must_use]
pub struct FragmentTrainer<'a> {
    pairs: PairTrainer<'a>,
}

impl<'a> FragmentTrainer<'a> {
    /// The default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the features.
    pub fn features(self, features: FragmentFeatures) -> Self {
        Self { pairs: self.pairs.features(features) }
    }

    /// Adds a feature of your own. The planner will need it too.
    pub fn extra_feature(self, feature: ExtraFeature<'a>) -> Self {
        Self { pairs: self.pairs.extra_feature(feature) }
    }

    /// Sets how groups are compared. The default is average linkage.
    pub fn method(self, method: FragmentMethod) -> Self {
        Self { pairs: self.pairs.method(method) }
    }

    /// Sets the L2 penalty on weights or leaves. The default is 1.
    pub fn regularization(self, regularization: f64) -> Self {
        Self { pairs: self.pairs.regularization(regularization) }
    }

    /// Seeds the sampling. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { pairs: self.pairs.seed(seed) }
    }

    /// Learns the similarity from `train` and the threshold from `dev`. A prose model also learns
    /// to rank wordings, from the documents of `train` that have their text.
    ///
    /// # Errors
    /// If a setting is invalid, `train` lacks positive or negative pairs, or `dev` has no pair.
    pub fn fit(
        &self,
        train: &FragmentCorpus,
        dev: &FragmentCorpus,
    ) -> Result<FragmentModel, Error> {
        let [labelled, dev] = [train, dev].map(|corpus| {
            let documents = corpus.documents.iter();
            documents
                .map(|d| LabelledFragments::new(d.fragments.clone(), d.gold.clone()))
                .collect::<Result<Vec<_>, _>>()
        });
        let f1 = |gold: &[&Partition], found: &[Partition]| {
            let scores = gold
                .iter()
                .zip(found)
                .flat_map(|(gold, found)| ClusterScores::low(gold.labels(), found.labels()));
            scores.sum::<ClusterScores>().f1()
        };
        let model = self.pairs.fit(&labelled?, &dev?, f1)?;
        Ok(match model.features() {
            FragmentFeatures::Prose => model.with_wording_weights(wording_weights(train)),
            _ => model,
        })
    }
}
