use rand::SeedableRng;
use rand::seq::index;
use rand_chacha::ChaCha8Rng;
use sentplan_cluster::Partition;
use sentplan_features::{Fragment, FragmentFeatures, PairFeatures};

use super::regression::{self, Examples};
use super::{TrainError, threshold};
use crate::{FragmentMethod, FragmentModel};

/// Fits a [`FragmentModel`] to documents whose sentences are known.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct PairTrainer {
    features: FragmentFeatures,
    method: FragmentMethod,
    regularization: f64,
    seed: u64,
}

impl Default for PairTrainer {
    fn default() -> Self {
        Self {
            features: FragmentFeatures::Paper,
            method: FragmentMethod::Average,
            regularization: 1.0,
            seed: 0,
        }
    }
}

impl PairTrainer {
    /// The default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the features.
    pub fn features(self, features: FragmentFeatures) -> Self {
        Self { features, ..self }
    }

    /// Sets how groups are compared. The default is average linkage.
    pub fn method(self, method: FragmentMethod) -> Self {
        Self { method, ..self }
    }

    /// Sets the L2 penalty on the weights of standardised features. The default is 1.
    pub fn regularization(self, regularization: f64) -> Self {
        Self { regularization, ..self }
    }

    /// Seeds the choice of negative examples. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Learns the similarity from `train`, where each document comes with its gold sentences.
    /// Then picks the threshold whose groups for the documents of `dev` get the highest `score`.
    ///
    /// # Errors
    /// If a setting is invalid, a partition does not fit its document, `train` lacks positive
    /// or negative pairs, or `dev` has no pair at all.
    pub fn fit(
        &self,
        train: &[(&[Fragment], &Partition)],
        dev: &[&[Fragment]],
        score: impl Fn(&[Partition]) -> f64,
    ) -> Result<FragmentModel, TrainError> {
        let scorer = regression::fit(&self.examples(train)?, self.regularization)?;
        let model =
            FragmentModel { features: self.features, scorer, method: self.method, threshold: 0.0 };
        let dendrograms = dev.iter().map(|fragments| model.dendrogram(fragments));
        let threshold = threshold::best(&dendrograms.collect::<Result<Vec<_>, _>>()?, score)?;
        Ok(FragmentModel { threshold, ..model })
    }

    fn examples(&self, train: &[(&[Fragment], &Partition)]) -> Result<Examples, TrainError> {
        let mut examples = Examples::default();
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed);
        for (document, &(fragments, gold)) in train.iter().enumerate() {
            let (items, partitioned) = (fragments.len(), gold.item_count());
            if items != partitioned {
                return Err(TrainError::PartitionMismatch { document, items, partitioned });
            }
            let features = PairFeatures::new(self.features, fragments);
            let profiles = features.profiles();
            for [a, b] in sample_pairs(gold, &mut rng) {
                let label = gold.labels()[a] == gold.labels()[b];
                examples.push(features.values(&profiles[a], &profiles[b]), label);
            }
        }
        Ok(examples)
    }
}

/// Section 6.1 of the paper: every positive pair, and at most as many negative ones.
fn sample_pairs(gold: &Partition, rng: &mut ChaCha8Rng) -> Vec<[usize; 2]> {
    let mut pairs = Vec::new();
    // With items listed group by group, an item's negative partners are all that follow its group.
    let items: Vec<usize> = gold.groups().flatten().copied().collect();
    let mut negatives_through = Vec::with_capacity(items.len());
    let (mut negatives, mut group_end) = (0, 0);
    for group in gold.groups() {
        group_end += group.len();
        for (place, &item) in group.iter().enumerate() {
            pairs.extend(group[place + 1..].iter().map(|&other| [item, other]));
            negatives += items.len() - group_end;
            negatives_through.push(negatives);
        }
    }
    for rank in index::sample(rng, negatives, pairs.len().min(negatives)) {
        let place = negatives_through.partition_point(|&through| through <= rank);
        pairs.push([items[place], items[items.len() - (negatives_through[place] - rank)]]);
    }
    pairs
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// The numbers of distinct positive and negative pairs sampled.
    fn sampled(labels: &[u8]) -> (usize, usize) {
        let pairs =
            sample_pairs(&Partition::from_labels(labels), &mut ChaCha8Rng::seed_from_u64(1));
        let distinct: BTreeSet<_> = pairs.iter().map(|&[a, b]| (a.min(b), a.max(b))).collect();
        assert_eq!(distinct.len(), pairs.len());
        let positives = distinct.iter().filter(|&&(a, b)| labels[a] == labels[b]).count();
        (positives, distinct.len() - positives)
    }

    #[test]
    fn takes_every_positive_and_at_most_as_many_negatives() {
        assert_eq!(sampled(&[0, 1, 0, 2, 3, 1, 0, 4]), (4, 4));
        assert_eq!(sampled(&[0, 0, 1, 0, 0]), (6, 4));
        assert_eq!(sampled(&[0, 1, 2]), (0, 0));
    }
}
