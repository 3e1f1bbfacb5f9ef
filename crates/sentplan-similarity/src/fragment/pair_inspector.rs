//! Compares any two groups as a model of pairs does.

use sentplan_cluster::{ClusterError, GroupSimilarity, Linkage, SimilarityMatrix};
use sentplan_features::Profile;

use super::scoring::Classifier;
use super::{Scoring, wire};
use crate::LogOdds;

/// Up to this many fragments, every pair is scored once and remembered.
const REMEMBERED_UP_TO: usize = 300;

/// Its groups are not empty, and hold only fragments that exist.
pub(super) struct PairInspector<'a> {
    pub(super) scoring: Scoring<'a>,
    known: Option<SimilarityMatrix>,
}

impl<'a> PairInspector<'a> {
    pub(super) fn new(scoring: Scoring<'a>) -> Result<Self, ClusterError> {
        let remembers = scoring.request.fragments.len() <= REMEMBERED_UP_TO
            && scoring.model.method.linkage().is_some();
        Ok(Self { known: remembers.then(|| scoring.matrix()).transpose()?, scoring })
    }

    pub(super) fn similarity(&self, a: &[usize], b: &[usize]) -> f32 {
        match self.scoring.model.method.linkage() {
            Some(linkage) => linkage.combine(pairs(a, b).map(|pair| self.probability(pair))),
            None => {
                let [a, b] = self.joined([a, b]);
                self.scoring.similarity(&a, &b)
            }
        }
    }

    pub(super) fn log_odds(&self, a: &[usize], b: &[usize]) -> Option<LogOdds> {
        match self.telling_pair(a, b) {
            pair @ Some([a, b]) => Some(LogOdds { pair, ..self.log_odds_of_whole(&[a], &[b])? }),
            None => self.log_odds_of_whole(a, b),
        }
    }

    /// The pair that stands for two groups. `None` if the model scores the groups whole.
    fn telling_pair(&self, a: &[usize], b: &[usize]) -> Option<[usize; 2]> {
        let sign =
            if self.scoring.model.method.linkage()? == Linkage::Complete { 1.0 } else { -1.0 };
        let ranked = pairs(a, b).map(|pair| (sign * self.probability(pair), pair));
        ranked.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))).map(|(_, pair)| pair)
    }

    fn log_odds_of_whole(&self, a: &[usize], b: &[usize]) -> Option<LogOdds> {
        let [a, b] = self.joined([a, b]);
        let values = self.scoring.values_of([&a.0, &b.0], [a.1, b.1]);
        let (baseline, weights) = match self.scoring.classifier([&a.0, &b.0])? {
            Classifier::Logistic(logistic) => {
                (logistic.intercept, logistic.terms(values.iter().copied()).collect())
            }
            Classifier::Forest(forest) => forest.attribute(&values),
        };
        let learnt = &self.scoring.model.learnt;
        let names = wire::names(learnt.features, &learnt.extra_features);
        Some(LogOdds::from_parts(baseline, names, values, weights))
    }

    fn probability(&self, pair @ [a, b]: [usize; 2]) -> f32 {
        let known = self.known.as_ref().and_then(|matrix| matrix.get(a, b));
        known.unwrap_or_else(|| self.scoring.probability(pair))
    }

    fn joined(&self, mut groups: [&[usize]; 2]) -> [(Profile, usize); 2] {
        groups.sort_unstable();
        let alone = |item: usize| (self.scoring.features.profiles()[item].clone(), item);
        groups.map(|group| {
            group[1..]
                .iter()
                .fold(alone(group[0]), |all, &item| self.scoring.merge(all, alone(item)))
        })
    }
}

fn pairs(a: &[usize], b: &[usize]) -> impl Iterator<Item = [usize; 2]> {
    a.iter().flat_map(move |&a| b.iter().map(move |&b| [a.min(b), a.max(b)]))
}
