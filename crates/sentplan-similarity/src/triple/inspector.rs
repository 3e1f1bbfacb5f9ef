use std::fmt;

use sentplan_features::FeatureMap;

use super::scoring::Scoring;
use super::{TripleModel, TripleRequest};
use crate::inspection::{Sum, Term};

/// Scores any group of one set's triples, as the search would. Groups are ascending.
pub struct TripleInspector<'a> {
    model: &'a TripleModel,
    scoring: Scoring<'a>,
}

impl<'a> TripleInspector<'a> {
    /// Prepares the set.
    pub fn new(model: &'a TripleModel, request: &TripleRequest<'a>) -> Self {
        Self { model, scoring: Scoring::new(model, request) }
    }

    /// The most facts that the model joins of its own accord.
    pub fn largest_group(&self) -> usize {
        self.model.largest_group
    }

    /// The pairs of facts worth trying in one group.
    pub fn related_pairs(&self) -> Vec<[usize; 2]> {
        self.scoring.graph().related_pairs()
    }

    /// What the group adds to a plan's total.
    pub fn value(&self, group: &[usize]) -> f64 {
        self.scoring.value(group)
    }

    /// The log odds of the groups `after`, less those of the groups `before`. `None` if one of
    /// them shares too little to be scored.
    pub fn log_odds(&self, after: &[&[usize]], before: &[&[usize]]) -> Option<Sum> {
        let (mut sum, mut places, mut pairs) = (Sum::default(), FeatureMap::default(), 0.0);
        for (sign, groups) in [(1.0, after), (-1.0, before)] {
            for &group in groups {
                if self.scoring.refuses(group) {
                    return None;
                }
                sum.baseline += sign * self.model.intercept;
                pairs += sign * (group.len() * group.len().saturating_sub(1) / 2) as f64;
                self.scoring.scorer.features().visit(group, |name, value| {
                    let place = *places.get_or_insert_with(name, || {
                        sum.terms.push(Term { name: name.to_string(), value: 0.0, weight: 0.0 });
                        sum.terms.len() - 1
                    });
                    sum.terms[place].value += sign * f64::from(value);
                    sum.terms[place].weight += sign * self.scoring.scorer.term(name, value);
                });
            }
        }
        let weight = pairs * self.model.pair_bonus;
        sum.terms.push(Term { name: "pair_bonus".into(), value: pairs, weight });
        Some(sum)
    }
}

impl fmt::Debug for TripleInspector<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TripleInspector").finish_non_exhaustive()
    }
}
