//! Trains a triple model on a corpus.

use std::sync::Arc;

use sentplan_cluster::Partition;
use sentplan_features::TripleFeatures;
use sentplan_similarity::{SetTrainer, TripleMethod, TripleModel, TripleRequest};
use sentplan_triples::TripleSet;
use serde::{Deserialize, Serialize};

use super::{TripleCorpus, TripleScores};
use crate::Error;

/// With no development data, one training set in this many serves for tuning.
const TUNING_STRIDE: usize = 5;

/// Trains a [`TripleModel`].
///
/// ```no_run
/// use sentplan::{TripleCorpus, TriplePlanner, TripleTrainer};
///
/// let model = TripleTrainer::new().fit(&TripleCorpus::read("train.jsonl")?, &TripleCorpus::read("dev.jsonl")?)?;
/// model.save("house-style.json")?;
/// println!("{}", TriplePlanner::new(model).evaluate(&TripleCorpus::read("test.jsonl")?)?);
/// # Ok::<(), sentplan::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
#[must_use]
pub struct TripleTrainer {
    sets: SetTrainer,
}

impl TripleTrainer {
    /// The full features, with context.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the features.
    pub fn features(self, features: TripleFeatures) -> Self {
        Self { sets: self.sets.features(features) }
    }

    /// Says whether the model sees the context.
    pub fn use_context(self, uses_context: bool) -> Self {
        Self { sets: self.sets.use_context(uses_context) }
    }

    /// Sets the method. The default is `MinCut` for the paper's features, and else `Best`.
    pub fn method(self, method: TripleMethod) -> Self {
        Self { sets: self.sets.method(method) }
    }

    /// Sets the L2 penalty. The default is 2; a higher one carries better to other domains.
    pub fn regularization(self, regularization: f64) -> Self {
        Self { sets: self.sets.regularization(regularization) }
    }

    /// Seeds the sampling. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { sets: self.sets.seed(seed) }
    }

    /// Learns from `train`, and tunes sentence length on `dev` for pairwise F plus exact match.
    /// If `dev` is empty, it tunes on a fifth of `train`, which it learns from too.
    ///
    /// # Errors
    /// If `train` is empty, or no reference joins two facts, or none keeps two apart.
    pub fn fit(&self, train: &TripleCorpus, dev: &TripleCorpus) -> Result<TripleModel, Error> {
        train.check_not_empty()?;
        self.fit_sets(train.sets(), dev.sets())
    }

    /// Scores each set with a model that was trained on the other folds.
    ///
    /// # Errors
    /// If there are fewer than two folds or more folds than sets, or training fails.
    pub fn cross_validate(
        &self,
        corpus: &TripleCorpus,
        folds: usize,
    ) -> Result<TripleScores, Error> {
        let sets = corpus.sets();
        if !(2..=sets.len()).contains(&folds) {
            return Err(Error::Folds { folds, sets: sets.len() });
        }
        let models = (0..folds).map(|fold| {
            let others = sets.iter().enumerate().filter(|(index, _)| index % folds != fold);
            self.fit_sets(&others.map(|(_, set)| set.clone()).collect::<Vec<_>>(), &[])
        });
        let models = models.collect::<Result<Vec<_>, _>>()?;
        let plans = sets
            .iter()
            .zip(models.iter().cycle())
            .map(|(set, model)| model.group(&TripleRequest::new(set.triples(), set.context())));
        Ok(TripleScores::new(&shared(sets), &plans.collect::<Result<Vec<_>, _>>()?))
    }

    fn fit_sets(&self, train: &[TripleSet], dev: &[TripleSet]) -> Result<TripleModel, Error> {
        let dev = if dev.is_empty() {
            &Vec::from_iter(train.iter().step_by(TUNING_STRIDE).cloned())
        } else {
            dev
        };
        let scored = shared(dev);
        let score = |plans: &[Partition]| {
            let scores = TripleScores::new(&scored, plans);
            scores.pairs().f1() + scores.exact()
        };
        Ok(self.sets.fit(train, dev, score)?)
    }
}

fn shared(sets: &[TripleSet]) -> Vec<Arc<TripleSet>> {
    sets.iter().cloned().map(Arc::new).collect()
}
