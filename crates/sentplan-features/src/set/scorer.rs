//! The weighted sum of a group's features.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::{FeatureMap, SetFeatures};
use crate::v1::set::{FeatureName, full};

/// Scores the groups of one set by the weighted sum of their features.
///
/// That is the sum over [`SetFeatures::visit`], but each pair of facts is weighed only once,
/// however many groups hold it. A feature with no weight adds nothing.
///
/// ```
/// use sentplan_features::{Context, FeatureMap, LinearScorer, SetFeatures, Triple, TripleFeatures};
///
/// let triples = [Triple::new("Rye", "colour", "grey"), Triple::new("Oslo", "country", "Norway")];
/// let features = SetFeatures::new(TripleFeatures::Paper, &triples, &Context::default());
/// let weights = FeatureMap::from_iter([("cohesion=0", -1.5)]);
/// let scorer = LinearScorer::new(features, &weights).intercept(1.0).pair_bonus(0.25);
/// assert_eq!(scorer.score(&[0, 1]), 1.0 - 1.5 + 0.25);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct LinearScorer<'a> {
    features: SetFeatures<'a>,
    weights: &'a FeatureMap<f32>,
    intercept: f64,
    pair_bonus: f64,
    pair_scores: RefCell<FxHashMap<[usize; 2], f64>>,
}

impl<'a> LinearScorer<'a> {
    /// Scores with these weights alone.
    pub fn new(features: SetFeatures<'a>, weights: &'a FeatureMap<f32>) -> Self {
        Self { features, weights, intercept: 0.0, pair_bonus: 0.0, pair_scores: RefCell::default() }
    }

    /// Adds this to the score of every group.
    pub fn intercept(self, intercept: f64) -> Self {
        Self { intercept, ..self }
    }

    /// Adds this for each pair of facts in a group.
    pub fn pair_bonus(self, pair_bonus: f64) -> Self {
        Self { pair_bonus, ..self }
    }

    /// The features that it weighs.
    pub fn features(&self) -> &SetFeatures<'a> {
        &self.features
    }

    /// The score of a group.
    pub fn score(&self, group: &[usize]) -> f64 {
        let mut sum = self.intercept;
        self.features.visit_own(group, |name, value| sum += self.term(name, value));
        let of_pair = |(pair, scale)| self.pair_bonus + f64::from(scale) * self.pair_score(pair);
        sum + full::pairs(group).map(of_pair).sum::<f64>()
    }

    /// What a feature with this value adds to a score.
    pub fn term(&self, name: FeatureName<'_>, value: f32) -> f64 {
        self.weights.get(name).map_or(0.0, |&weight| f64::from(weight) * f64::from(value))
    }

    fn pair_score(&self, pair @ [a, b]: [usize; 2]) -> f64 {
        *self.pair_scores.borrow_mut().entry(pair).or_insert_with(|| {
            let mut sum = 0.0;
            self.features.visit_pair(a, b, |name, value| sum += self.term(name, value));
            sum
        })
    }
}
