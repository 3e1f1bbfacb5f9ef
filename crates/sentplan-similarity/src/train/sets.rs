//! Trains a triple model.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use itertools::Itertools;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use sentplan_cluster::Partition;
use sentplan_features::{Context, FactGraph, SetFeatures, TripleFeatures, TripleSet};
use serde::{Deserialize, Serialize};

use super::instances::Instances;
use super::{TrainError, maximum_entropy, order, partition_model, regression};
use crate::triple::Weights;
use crate::{TripleMethod, TripleModel, TripleRequest};

/// The values of the pair bonus that tuning tries. Of equals, the first wins.
const PAIR_BONUSES: [f64; 9] = [0.0, 0.025, 0.05, 0.1, 0.15, 0.2, 0.3, -0.05, -0.1];
/// A predicate bridges unrelated facts once people have made it do so this often.
const MIN_BRIDGES: usize = 3;

/// Fits a [`TripleModel`] to sets of triples that people have grouped.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[must_use]
pub struct SetTrainer {
    features: TripleFeatures,
    use_context: bool,
    method: Option<TripleMethod>,
    regularization: f64,
    seed: u64,
}

impl Default for SetTrainer {
    fn default() -> Self {
        Self {
            features: TripleFeatures::Full,
            use_context: true,
            method: None,
            regularization: 2.0,
            seed: 0,
        }
    }
}

impl SetTrainer {
    /// The full features, with context.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the features. The paper's come with its classifier and its minimum cut.
    pub fn features(self, features: TripleFeatures) -> Self {
        Self { features, ..self }
    }

    /// Says whether the model sees the context, in training and ever after.
    pub fn use_context(self, use_context: bool) -> Self {
        Self { use_context, ..self }
    }

    /// Sets the method. The default is `MinCut` for the paper's features, and else `Best`.
    pub fn method(self, method: TripleMethod) -> Self {
        Self { method: Some(method), ..self }
    }

    /// Sets the L2 penalty. The default is 2; a higher one carries better to other domains.
    pub fn regularization(self, regularization: f64) -> Self {
        Self { regularization, ..self }
    }

    /// Seeds the sampling. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Learns from the complete references of `train`. With the full features, it learns from
    /// their order too, and then picks the leaning towards long sentences whose plans for `dev` get the highest `score`.
    ///
    /// # Errors
    /// If no reference joins two facts, or none keeps two apart.
    pub fn fit(
        &self,
        train: &[TripleSet],
        dev: &[TripleSet],
        score: impl Fn(&[Partition]) -> f64,
    ) -> Result<TripleModel, TrainError> {
        regression::check_penalty(self.regularization)?;
        let references = || train.iter().flat_map(TripleSet::complete_references);
        if references().flatten().all(|group| group.len() < 2) {
            return Err(TrainError::NoPositiveExamples);
        }
        if references().all(|groups| groups.len() < 2) {
            return Err(TrainError::NoNegativeExamples);
        }
        let largest_group = quantile(
            references().flatten().flat_map(|group| group.iter().map(|_| group.len())),
            0.998,
        );
        let largest_scope =
            quantile(references().map(|groups| groups.iter().map(Vec::len).sum()), 0.98);

        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        let mut instances = Instances::default();
        let mut bridges = BTreeMap::new();
        for set in train
            .iter()
            .filter(|set| set.triples().len() > 1 && set.complete_references().next().is_some())
        {
            let context = if self.use_context { set.context() } else { &Context::default() };
            let features = SetFeatures::new(self.features, set.triples(), context)
                .largest_scope(largest_scope);
            instances.add(&features, &Vec::from_iter(set.complete_references()), &mut random);
            count_bridges(set, features.graph(), &mut bridges);
        }
        let (method, (intercept, weights)) = match self.features {
            TripleFeatures::Paper => (
                TripleMethod::MinCut,
                maximum_entropy::fit(&instances, self.regularization, &mut random)?,
            ),
            _ => (
                TripleMethod::Best,
                (0.0, partition_model::fit(&instances, self.regularization as f32, &mut random)),
            ),
        };
        bridges.retain(|_, count| *count >= MIN_BRIDGES && method == TripleMethod::Best);
        let order = (method == TripleMethod::Best).then(|| {
            order::fit(
                train,
                self.use_context,
                largest_scope,
                self.regularization as f32,
                &mut random,
            )
        });
        let model = TripleModel {
            features: self.features,
            method,
            uses_context: self.use_context,
            largest_group,
            largest_scope,
            bridging_predicates: Arc::new(bridges.into_keys().collect::<BTreeSet<_>>()),
            pair_bonus: 0.0,
            intercept,
            weights: Arc::new(Weights::new(weights)),
            order: order.map(Arc::new),
        };
        let model = if method == TripleMethod::Best { tune(model, dev, score)? } else { model };
        Ok(model.with_method(self.method.unwrap_or(method)))
    }
}

fn quantile(values: impl Iterator<Item = usize>, share: f64) -> usize {
    let values = values.sorted_unstable().collect_vec();
    values.get((values.len() as f64 * share) as usize).copied().unwrap_or_default()
}

/// Counts the predicates of groups that join facts with no chain of entities between them.
fn count_bridges(set: &TripleSet, graph: &FactGraph, counts: &mut BTreeMap<String, usize>) {
    let edges: Vec<_> = graph.edges().collect();
    let components = graph.components(&Vec::from_iter(0..set.triples().len()));
    for group in set.complete_references().flatten() {
        if group.iter().any(|&fact| components[fact] != components[group[0]]) {
            for &fact in group {
                *counts.entry(edges[fact].predicate.into()).or_default() += 1;
            }
        }
    }
}

fn tune(
    mut model: TripleModel,
    dev: &[TripleSet],
    score: impl Fn(&[Partition]) -> f64,
) -> Result<TripleModel, TrainError> {
    let mut best = (f64::NEG_INFINITY, 0.0);
    for bonus in PAIR_BONUSES {
        model.pair_bonus = bonus;
        let plans =
            dev.iter().map(|set| model.group(&TripleRequest::new(set.triples(), set.context())));
        let score = score(&plans.collect::<Result<Vec<_>, _>>()?);
        if score > best.0 {
            best = (score, bonus);
        }
    }
    Ok(TripleModel { pair_bonus: best.1, ..model })
}
