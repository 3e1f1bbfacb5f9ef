//! Trains a fragment model.

use std::sync::Arc;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use sentplan_cluster::Partition;
use sentplan_features::{FragmentFeatures, Lexicon};
use serde::{Deserialize, Serialize};

use super::labelled::{LabelledFragments, plain_all, shuffle_all};
use super::passages::passages;
use super::regression::{self, Examples};
use super::{TrainError, boosting, junctions, sampling, threshold};
use crate::fragment::{Learnt, Scorer, Scoring, Thresholds};
use crate::logistic::Logistic;
use crate::{ExtraFeature, FragmentMethod, FragmentModel, FragmentRequest, parallel};

/// The penalty on a leaf when the regularization is 1.
const LEAF_PENALTY: f32 = 10.0;
const PAIR_TREES: usize = 350;
const PROSE_TREES: usize = 160;

/// Fits a [`FragmentModel`] to documents whose sentences are known.
///
/// Its settings have serde, but for the extra features, which are functions.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct PairTrainer<'a> {
    features: FragmentFeatures,
    #[serde(skip)]
    extras: Vec<ExtraFeature<'a>>,
    method: FragmentMethod,
    regularization: f64,
    seed: u64,
}

impl Default for PairTrainer<'_> {
    fn default() -> Self {
        let (features, extras, method) = Default::default();
        Self { features, extras, method, regularization: 1.0, seed: 0 }
    }
}

impl<'a> PairTrainer<'a> {
    /// The full features, with average linkage.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the features. The paper's come with logistic regression, the others with boosted
    /// trees. Those for prose take the documents to be in reading order, and always compare whole
    /// groups, whatever the [`method`](Self::method).
    pub fn features(self, features: FragmentFeatures) -> Self {
        Self { features, ..self }
    }

    /// Adds a feature of your own.
    pub fn extra_feature(mut self, feature: ExtraFeature<'a>) -> Self {
        self.extras.push(feature);
        self
    }

    /// Sets how groups are compared.
    pub fn method(self, method: FragmentMethod) -> Self {
        Self { method, ..self }
    }

    /// Sets the L2 penalty on weights or leaves. The default is 1.
    pub fn regularization(self, regularization: f64) -> Self {
        Self { regularization, ..self }
    }

    /// Seeds the sampling. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Learns the similarity from `train`. Then it picks the thresholds whose groups for `dev`
    /// get the highest `score(gold, found)`: for trees and plain text, shuffled and in order.
    ///
    /// # Errors
    /// If a setting is invalid, an extra feature is not finite, `train` lacks positive or
    /// negative pairs, or `dev` has no pair at all.
    pub fn fit(
        &self,
        train: &[LabelledFragments],
        dev: &[LabelledFragments],
        score: impl Fn(&[&Partition], &[Partition]) -> f64,
    ) -> Result<FragmentModel, TrainError> {
        regression::check_penalty(self.regularization)?;
        let random = &mut ChaCha8Rng::seed_from_u64(self.seed);
        if self.features == FragmentFeatures::Prose {
            let mut model = self.learn_prose(train, random)?;
            let tuned = self.tune(&model, &passages(dev, random), false, score)?;
            model.plain = Thresholds { any_order: tuned, in_order: tuned };
            model.parsed = model.plain;
            return Ok(model);
        }
        let mut model = self.learn(train, random)?;
        let mut tune = |dev: &[LabelledFragments]| -> Result<Thresholds, TrainError> {
            Ok(Thresholds {
                any_order: self.tune(&model, &shuffle_all(dev, random), false, &score)?,
                in_order: self.tune(&model, dev, true, &score)?,
            })
        };
        (model.parsed, model.plain) = (tune(dev)?, tune(&plain_all(dev))?);
        Ok(model)
    }

    fn learn_prose(
        &self,
        train: &[LabelledFragments],
        random: &mut ChaCha8Rng,
    ) -> Result<FragmentModel, TrainError> {
        let examples = junctions::examples(&passages(train, random), &self.extras, random)?;
        let forest = boosting::fit(&examples, PROSE_TREES, self.leaf_penalty(), random)?;
        Ok(self.untuned(FragmentMethod::Iterative, Lexicon::default(), Scorer::Prose(forest)))
    }

    fn untuned(&self, method: FragmentMethod, lexicon: Lexicon, scorer: Scorer) -> FragmentModel {
        let extra_features = self.extras.iter().map(|extra| extra.name.clone()).collect();
        let learnt = Learnt {
            features: self.features,
            extra_features,
            lexicon,
            scorer,
            wording_weights: Default::default(),
        };
        let (parsed, plain) = Default::default();
        FragmentModel { learnt: Arc::new(learnt), method, parsed, plain }
    }

    fn leaf_penalty(&self) -> f32 {
        LEAF_PENALTY * self.regularization as f32
    }

    fn learn(
        &self,
        train: &[LabelledFragments],
        random: &mut ChaCha8Rng,
    ) -> Result<FragmentModel, TrainError> {
        let lexicon = Lexicon::learn(train.iter().map(|document| &document.fragments[..]));
        let scorer = Scorer::Logistic(Logistic { intercept: 0.0, weights: Vec::new() });
        let mut model = self.untuned(self.method, lexicon, scorer);
        let mut documents = shuffle_all(train, random);
        let scorer = if self.features == FragmentFeatures::Paper {
            Scorer::Logistic(regression::fit(
                &self.examples(&model, &documents, random)?,
                self.regularization,
            )?)
        } else {
            documents.extend(train.iter().flat_map(|document| document.excerpts(random)));
            let parsed = self.examples(&model, &documents, random)?;
            let clipped: Vec<_> =
                documents[train.len()..].iter().map(LabelledFragments::clipped).collect();
            let documents = [plain_all(&documents), clipped].concat();
            let mut plain = self.examples(&model, &documents, random)?;
            // Some documents again with no word known, as text in another language will be.
            let mut blind = model.clone();
            Arc::make_mut(&mut blind.learnt).lexicon = Lexicon::default();
            let sample: Vec<_> = documents.into_iter().step_by(3).collect();
            plain.append(self.examples(&blind, &sample, random)?);
            let mut grow =
                |examples| boosting::fit(&examples, PAIR_TREES, self.leaf_penalty(), random);
            Scorer::Forests { parsed: grow(parsed)?, plain: grow(plain)? }
        };
        Arc::make_mut(&mut model.learnt).scorer = scorer;
        Ok(model)
    }

    /// The paper's sample of pairs, or else the pairs that planning will score.
    fn examples(
        &self,
        model: &FragmentModel,
        documents: &[LabelledFragments],
        random: &mut ChaCha8Rng,
    ) -> Result<Examples, TrainError> {
        let mut examples = Examples::default();
        for LabelledFragments { fragments, gold } in documents {
            let request = FragmentRequest::new(fragments).extra_features(&self.extras);
            let scoring = Scoring::new(model, &request)?;
            let pairs = match self.features {
                FragmentFeatures::Paper => sampling::sample_pairs(gold, random),
                _ => sampling::with_random_pairs(
                    scoring.features.related_pairs(),
                    fragments.len(),
                    random,
                ),
            };
            for (&[first, second], values) in
                pairs.iter().zip(parallel::map(&pairs, 64, |&pair| scoring.values(pair)))
            {
                if !values.iter().all(|value| value.is_finite()) {
                    return Err(TrainError::FeatureNotFinite { pair: [first, second] });
                }
                examples.push(values, gold.labels()[first] == gold.labels()[second]);
            }
        }
        Ok(examples)
    }

    fn tune(
        &self,
        model: &FragmentModel,
        dev: &[LabelledFragments],
        keeps_order: bool,
        score: impl Fn(&[&Partition], &[Partition]) -> f64,
    ) -> Result<f32, TrainError> {
        let dendrograms = parallel::map(dev, 1, |document| {
            model.dendrogram(
                &FragmentRequest::new(&document.fragments)
                    .extra_features(&self.extras)
                    .keep_order(keeps_order),
            )
        });
        let gold: Vec<&Partition> = dev.iter().map(|document| &document.gold).collect();
        threshold::best(&dendrograms.into_iter().collect::<Result<Vec<_>, _>>()?, |found| {
            score(&gold, found)
        })
    }
}
