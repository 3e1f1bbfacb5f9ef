//! Answers questions about any group of a set's triples.

use std::fmt;

use sentplan_features::FeatureMap;

use super::scoring::Scoring;
use super::{TripleModel, TripleRequest};
use crate::{LogOdds, Term};

/// A model's view of one set of triples: it scores any group as the search would, and says why.
///
/// A group lists distinct indices in ascending order. One with an index out of range has no
/// features of its own.
///
/// ```
/// use sentplan_features::{Context, Triple};
/// use sentplan_similarity::{TripleModel, TripleRequest};
///
/// # let path = "tests/model_files/version_1/triples_full.json";
/// let model = TripleModel::load(path)?;
/// let triples = [Triple::new("Mill", "owner", "Ann"), Triple::new("Mill", "location", "Norvik")];
/// let context = Context::default();
/// let inspector = model.inspect(&TripleRequest::new(&triples, &context));
///
/// let gain = inspector.score(&[0, 1]) - inspector.score(&[0]) - inspector.score(&[1]);
/// let reasons = inspector.log_odds(&[&[0, 1]], &[&[0], &[1]]).unwrap();
/// assert!((reasons.total() - gain).abs() < 1e-6);
/// # Ok::<(), sentplan_similarity::ModelError>(())
/// ```
pub struct TripleInspector<'a> {
    model: &'a TripleModel,
    scoring: Scoring<'a>,
}

impl TripleModel {
    /// Prepares a set for questions about its groups.
    pub fn inspect<'a>(&'a self, request: &TripleRequest<'a>) -> TripleInspector<'a> {
        TripleInspector { model: self, scoring: Scoring::new(self, request) }
    }
}

impl TripleInspector<'_> {
    /// The most facts that the model joins of its own accord.
    pub fn largest_group(&self) -> usize {
        self.model.largest_group
    }

    /// The pairs of facts worth trying in one group.
    pub fn related_pairs(&self) -> Vec<[usize; 2]> {
        self.scoring.graph().related_pairs()
    }

    /// What the group adds to a plan's total.
    pub fn score(&self, group: &[usize]) -> f64 {
        self.scoring.value(group)
    }

    /// The log odds of the groups `after`, less those of the groups `before`. `None` if one of
    /// them shares too little to be scored.
    pub fn log_odds(&self, after: &[&[usize]], before: &[&[usize]]) -> Option<LogOdds> {
        let mut sum = LogOdds { baseline: 0.0, terms: Vec::new(), pair: None };
        let (mut places, mut pairs) = (FeatureMap::default(), 0.0);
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
        let weight = pairs * self.scoring.pair_bonus;
        sum.terms.push(Term { name: "pair_bonus".into(), value: pairs, weight });
        Some(sum)
    }
}

impl fmt::Debug for TripleInspector<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TripleInspector").finish_non_exhaustive()
    }
}
