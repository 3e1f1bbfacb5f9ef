use std::fmt;

use sentplan_cluster::{Dendrogram, GroupSimilarity, Linkage, SimilarityMatrix};
use sentplan_features::Profile;

use super::scoring::Judge;
use super::{FragmentModel, FragmentRequest, GroupError, Scoring, wire};
use crate::inspection::{Sum, Term};

/// Compares any two groups of one document's fragments, as clustering would.
///
/// A group lists its fragments in the order in which they merged. Methods panic on a group that
/// is empty or names no fragment of the document.
pub struct FragmentInspector<'a> {
    scoring: Scoring<'a>,
    known: Option<SimilarityMatrix>,
}

impl<'a> FragmentInspector<'a> {
    /// Prepares the document. With `scores_ahead`, every pair is scored now and remembered.
    ///
    /// # Errors
    /// As for [`FragmentModel::similarities`].
    pub fn new(
        model: &'a FragmentModel,
        request: &'a FragmentRequest<'a>,
        scores_ahead: bool,
    ) -> Result<Self, GroupError> {
        let scoring = Scoring::new(model, request)?;
        let scores_ahead = scores_ahead && model.method.linkage().is_some();
        Ok(Self { known: scores_ahead.then(|| scoring.matrix()).transpose()?, scoring })
    }

    /// The merges that [`FragmentModel::group`] makes.
    ///
    /// # Errors
    /// As for that method.
    pub fn merges(&self) -> Result<Dendrogram, GroupError> {
        Ok(self.scoring.dendrogram(self.scoring.model.threshold(self.scoring.request))?)
    }

    /// The most fragments that the model joins of its own accord here.
    pub fn largest_group(&self) -> Option<usize> {
        self.scoring.dense_linkage().is_none().then(|| self.scoring.request.largest_group())
    }

    /// The pairs that the index finds, unless the model scores all.
    pub fn related_pairs(&self) -> Option<&[[usize; 2]]> {
        (!self.scoring.scores_all_pairs).then(|| self.scoring.features.related_pairs())
    }

    /// The similarity of two groups.
    pub fn similarity(&self, a: &[usize], b: &[usize]) -> f32 {
        match self.scoring.model.method.linkage() {
            Some(linkage) => linkage.combine(pairs(a, b).map(|pair| self.probability(pair))),
            None => {
                let [a, b] = self.joined([a, b]);
                self.scoring.similarity(&a, &b)
            }
        }
    }

    /// The pair that stands for two groups. `None` if the model scores the groups whole.
    pub fn telling_pair(&self, a: &[usize], b: &[usize]) -> Option<[usize; 2]> {
        let sign =
            if self.scoring.model.method.linkage()? == Linkage::Complete { 1.0 } else { -1.0 };
        let ranked = pairs(a, b).map(|pair| (sign * self.probability(pair), pair));
        ranked.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))).map(|(_, pair)| pair)
    }

    /// The log odds of two groups, each taken whole. `None` if they share too little to be scored.
    pub fn log_odds(&self, a: &[usize], b: &[usize]) -> Option<Sum> {
        let [a, b] = self.joined([a, b]);
        let values = self.scoring.values_of([&a.0, &b.0], [a.1, b.1]);
        let (baseline, weights) = match self.scoring.judge([&a.0, &b.0])? {
            Judge::Logistic(logistic) => {
                (logistic.intercept, logistic.terms(values.iter().copied()).collect())
            }
            Judge::Forest(forest) => forest.attribute(&values),
        };
        let learnt = &self.scoring.model.learnt;
        let features = wire::names(learnt.features, &learnt.extra_features).into_iter().zip(values);
        let term = |((name, value), weight)| Term { name, value: f64::from(value), weight };
        Some(Sum { baseline, terms: features.zip(weights).map(term).collect() })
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

impl fmt::Debug for FragmentInspector<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FragmentInspector").finish_non_exhaustive()
    }
}
