//! A model at work on one set of triples.

use sentplan_cluster::Strategy;
use sentplan_features::{Context, FactGraph, LinearScorer, SetFeatures, TripleFeatures};

use super::{TripleModel, TripleRequest};

/// For each fact of a group whose parts have nothing in common. Only a constraint can outweigh it.
const UNRELATED: f64 = -1_000.0;

pub(super) struct Scoring<'a> {
    model: &'a TripleModel,
    pub(super) scorer: LinearScorer<'a>,
    /// For each fact, whether its predicate can join it to facts with no entity in common.
    bridges: Vec<bool>,
    pub(super) pair_bonus: f64,
}

impl<'a> Scoring<'a> {
    pub(super) fn new(model: &'a TripleModel, request: &TripleRequest<'a>) -> Self {
        let context = if model.uses_context { request.context } else { &Context::default() };
        let features = SetFeatures::new(model.features, request.triples, context)
            .largest_scope(model.largest_scope);
        let features = request.realizer.into_iter().fold(features, SetFeatures::realizer);
        let edges = features.graph().edges();
        let bridges =
            edges.map(|edge| model.bridging_predicates.contains(edge.predicate)).collect();
        let (features, weights, pair_bonus) = match &model.order {
            Some(order) if request.strategy == Some(Strategy::InOrder) => {
                (features.in_order(), &order.breaks, 0.0)
            }
            _ => (features, &*model.weights, model.pair_bonus),
        };
        let scorer = LinearScorer::new(features, weights.map())
            .intercept(model.intercept)
            .pair_bonus(pair_bonus);
        Self { model, scorer, bridges, pair_bonus }
    }

    /// What the group adds to a plan's total.
    pub(super) fn value(&self, group: &[usize]) -> f64 {
        match self.model.features {
            // The expected number of facts that end up in a right group.
            TripleFeatures::Paper => group.len() as f64 * self.probability(group),
            _ => self.log_odds(group),
        }
    }

    pub(super) fn probability(&self, group: &[usize]) -> f64 {
        1.0 / (1.0 + (-self.log_odds(group)).exp())
    }

    /// Whether the group is ruled out with no look at its features.
    pub(super) fn refuses(&self, group: &[usize]) -> bool {
        self.model.features != TripleFeatures::Paper && !self.hangs_together(group)
    }

    pub(super) fn graph(&self) -> &FactGraph {
        self.scorer.features().graph()
    }

    fn log_odds(&self, group: &[usize]) -> f64 {
        if self.refuses(group) { UNRELATED * group.len() as f64 } else { self.scorer.score(group) }
    }

    /// Whether the group is linked by its entities, or each of its parts has a bridging predicate.
    fn hangs_together(&self, group: &[usize]) -> bool {
        let parts = self.graph().components(group);
        let has_bridge = |part: &usize| {
            group.iter().zip(&parts).any(|(&fact, own)| own == part && self.bridges[fact])
        };
        parts.iter().all(|&part| part == 0) || parts.iter().all(has_bridge)
    }
}
