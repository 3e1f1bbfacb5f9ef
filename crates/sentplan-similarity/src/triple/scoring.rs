//! A model at work on one set of triples.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use sentplan_features::{Context, SetFeatures, TripleFeatures};

use super::{TripleModel, TripleRequest};

/// For each fact of a group whose parts have nothing in common. Only a constraint can outweigh it.
const UNRELATED: f64 = -1_000.0;

pub(super) struct Scoring<'a> {
    model: &'a TripleModel,
    pub(super) features: SetFeatures<'a>,
    pair_scores: RefCell<FxHashMap<[usize; 2], f64>>,
}

impl<'a> Scoring<'a> {
    pub(super) fn new(model: &'a TripleModel, request: &TripleRequest<'a>) -> Self {
        let context = if model.uses_context { request.context } else { &Context::default() };
        let features = SetFeatures::new(model.features, request.triples, context)
            .largest_scope(model.largest_scope);
        let features = request.realizer.into_iter().fold(features, SetFeatures::realizer);
        Self { model, features, pair_scores: RefCell::default() }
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

    fn log_odds(&self, group: &[usize]) -> f64 {
        let model = self.model;
        if self.refuses(group) {
            return UNRELATED * group.len() as f64;
        }
        let mut sum = model.intercept;
        self.features.visit_own(group, |name, value| sum += model.weights.term(name, value));
        let pairs = self.features.pairs(group);
        sum + pairs
            .map(|(pair, scale)| model.pair_bonus + f64::from(scale) * self.pair_score(pair))
            .sum::<f64>()
    }

    fn pair_score(&self, pair @ [a, b]: [usize; 2]) -> f64 {
        *self.pair_scores.borrow_mut().entry(pair).or_insert_with(|| {
            let mut sum = 0.0;
            self.features
                .visit_pair(a, b, |name, value| sum += self.model.weights.term(name, value));
            sum
        })
    }

    /// Whether the group is linked by its entities, or each of its parts has a bridging predicate.
    fn hangs_together(&self, group: &[usize]) -> bool {
        let parts = self.features.linked_parts(group);
        let bridges = |fact| {
            self.features
                .predicate(fact)
                .is_some_and(|p| self.model.bridging_predicates.contains(p))
        };
        let has_bridge = |part: &usize| {
            group.iter().zip(&parts).any(|(&fact, own)| own == part && bridges(fact))
        };
        parts.iter().all(|&part| part == 0) || parts.iter().all(has_bridge)
    }
}
