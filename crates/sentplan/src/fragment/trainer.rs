use sentplan_cluster::Partition;
use sentplan_features::FragmentFeatures;
use sentplan_metrics::ClusterScores;
use sentplan_similarity::{FragmentMethod, FragmentModel, PairTrainer};

use super::FragmentCorpus;
use crate::Error;

/// Trains a [`FragmentModel`], and tunes its threshold for F1-LOW.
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
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct FragmentTrainer {
    pairs: PairTrainer,
}

impl FragmentTrainer {
    /// The default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the features.
    pub fn features(self, features: FragmentFeatures) -> Self {
        Self { pairs: self.pairs.features(features) }
    }

    /// Sets how groups are compared. The default is average linkage.
    pub fn method(self, method: FragmentMethod) -> Self {
        Self { pairs: self.pairs.method(method) }
    }

    /// Sets the L2 penalty on the weights of standardised features. The default is 1.
    pub fn regularization(self, regularization: f64) -> Self {
        Self { pairs: self.pairs.regularization(regularization) }
    }

    /// Seeds the choice of negative examples. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { pairs: self.pairs.seed(seed) }
    }

    /// Learns the similarity from `train` and the threshold from `dev`.
    ///
    /// # Errors
    /// If a setting is invalid, `train` lacks positive or negative pairs, or `dev` has no pair.
    pub fn fit(
        &self,
        train: &FragmentCorpus,
        dev: &FragmentCorpus,
    ) -> Result<FragmentModel, Error> {
        let labelled: Vec<_> =
            train.documents.iter().map(|d| (&d.fragments[..], &d.gold)).collect();
        let unlabelled: Vec<_> = dev.documents.iter().map(|d| &d.fragments[..]).collect();
        let f1 = |predictions: &[Partition]| {
            let scores = dev.documents.iter().zip(predictions).flat_map(|(document, predicted)| {
                ClusterScores::low(document.gold.labels(), predicted.labels())
            });
            scores.sum::<ClusterScores>().f1()
        };
        Ok(self.pairs.fit(&labelled, &unlabelled, f1)?)
    }
}
