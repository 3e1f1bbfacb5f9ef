//! A prose model at work on one document.

use sentplan_cluster::{
    ClusterError, Dendrogram, GroupSimilarity, SimilarityMatrix, SparseClustering,
};
use sentplan_features::{ProseFeatures, ProseGroup};

use super::{ExtraFeature, FragmentModel, FragmentRequest, GroupError, wire};
use crate::forest::Forest;
use crate::{LogOdds, Term};

/// The log odds that a repeat joins the sentence that it repeats: above any that is learnt.
const REPEAT_LOG_ODDS: f64 = 12.0;
/// Whether a writer ends a sentence hardly depends on how much it says already, so trees alone would
/// let a list of facts run on. Each unlike predicate beyond these costs log odds.
const FREE_PREDICATES: usize = 3;
const RUN_ON_LOG_ODDS: f64 = -2.5;

/// Describes the groups of one document, with the caller's features too.
pub(crate) struct ProseDocument<'a> {
    request: &'a FragmentRequest<'a>,
    pub(crate) features: ProseFeatures,
    extras: Vec<&'a ExtraFeature<'a>>,
}

/// Some fragments that may become a sentence.
pub(crate) struct Cluster {
    group: ProseGroup,
    first: usize,
    size: usize,
}

impl<'a> ProseDocument<'a> {
    pub(crate) fn new(request: &'a FragmentRequest<'a>, extras: Vec<&'a ExtraFeature<'a>>) -> Self {
        Self { request, features: ProseFeatures::new(request.fragments), extras }
    }

    /// The cluster of at least one of the document's fragments.
    pub(crate) fn cluster(&self, items: &[usize]) -> Cluster {
        let first = items.iter().copied().min().unwrap_or_default();
        Cluster { group: self.features.group(items.iter().copied()), first, size: items.len() }
    }

    /// The features of two clusters, unless nothing ties them. The extra ones come last, and see
    /// each cluster's first fragment.
    pub(crate) fn values(&self, a: &Cluster, b: &Cluster) -> Option<Vec<f32>> {
        let mut values = self.features.values(&a.group, &b.group)?;
        let [first, second] = [a, b].map(|cluster| &self.request.fragments[cluster.first]);
        values.extend(self.extras.iter().map(|extra| (extra.value)(first, second)));
        Some(values)
    }
}

pub(super) struct ProseScoring<'a> {
    pub(super) document: ProseDocument<'a>,
    model: &'a FragmentModel,
    forest: &'a Forest,
}

impl<'a> ProseScoring<'a> {
    pub(super) fn new(
        model: &'a FragmentModel,
        forest: &'a Forest,
        request: &'a FragmentRequest<'a>,
    ) -> Result<Self, GroupError> {
        let extras = request.extras_named(&model.learnt.extra_features)?;
        Ok(Self { document: ProseDocument::new(request, extras), model, forest })
    }

    /// The most sentences that it joins of its own accord. Repeats do not count.
    pub(super) fn largest_group(&self) -> usize {
        (10.0 + self.document.request.length).round().clamp(2.0, 16.0) as usize
    }

    pub(super) fn probability(&self, a: &Cluster, b: &Cluster) -> f32 {
        if let Some(log_odds) = self.repeat_log_odds(a, b) {
            return sigmoid(log_odds);
        }
        match self.document.values(a, b) {
            Some(values) if values.iter().all(|value| value.is_finite()) => {
                let run_on = RUN_ON_LOG_ODDS * self.excess_predicates(a, b);
                sigmoid(f64::from(self.forest.log_odds(&values)) + run_on)
            }
            Some(_) => f32::NAN,
            None => 0.0,
        }
    }

    pub(super) fn log_odds(&self, a: &Cluster, b: &Cluster) -> Option<LogOdds> {
        if let Some(weight) = self.repeat_log_odds(a, b) {
            let terms = vec![Term { name: "exact_repeat".into(), value: 1.0, weight }];
            return Some(LogOdds { baseline: 0.0, terms, pair: None });
        }
        let values = self.document.values(a, b)?;
        let (baseline, weights) = self.forest.attribute(&values);
        let names = wire::names(self.model.features(), &self.model.learnt.extra_features);
        let mut log_odds = LogOdds::from_parts(baseline, names, values, weights);
        let value = self.excess_predicates(a, b);
        let name = "unlike_predicates_past_three".into();
        log_odds.terms.push(Term { name, value, weight: RUN_ON_LOG_ODDS * value });
        Some(log_odds)
    }

    fn excess_predicates(&self, a: &Cluster, b: &Cluster) -> f64 {
        let count = self.document.features.unlike_predicates(&a.group, &b.group);
        count.saturating_sub(FREE_PREDICATES) as f64
    }

    /// Small clusters go first, so that a line said n times merges in a balanced tree, and not
    /// one copy at a time in quadratic time.
    fn repeat_log_odds(&self, a: &Cluster, b: &Cluster) -> Option<f64> {
        let is_repeat = self.document.features.is_repeat(&a.group, &b.group);
        is_repeat.then(|| REPEAT_LOG_ODDS - f64::from((a.size + b.size).ilog2()) / 8.0)
    }

    pub(super) fn matrix(&self) -> Result<SimilarityMatrix, ClusterError> {
        let (alone, limit) = (self.singletons(), self.document.request.max_matrix_items);
        SimilarityMatrix::from_fn_with_limit(alone.len(), limit, |a, b| {
            self.probability(&alone[a], &alone[b])
        })
    }

    /// The merges whose similarity is at least `least`.
    pub(super) fn dendrogram(&self, least: f32) -> Result<Dendrogram, ClusterError> {
        let request = self.document.request;
        SparseClustering::new(self.document.features.related_pairs())
            .stop_at(least)
            .constraints(request.constraints.clone())
            .keep_order(request.keeps_order)
            .cluster(self, self.singletons())
    }

    fn singletons(&self) -> Vec<Cluster> {
        let items = 0..self.document.request.fragments.len();
        items.map(|item| self.document.cluster(&[item])).collect()
    }
}

impl GroupSimilarity for ProseScoring<'_> {
    type Group = Cluster;

    fn similarity(&self, a: &Cluster, b: &Cluster) -> f32 {
        let fits = a.group.distinct_count() + b.group.distinct_count() <= self.largest_group();
        if fits || self.repeat_log_odds(a, b).is_some() { self.probability(a, b) } else { 0.0 }
    }

    fn merge(&self, a: Cluster, b: Cluster) -> Cluster {
        let group = self.document.features.join(&a.group, &b.group);
        Cluster { group, first: a.first.min(b.first), size: a.size + b.size }
    }
}

fn sigmoid(log_odds: f64) -> f32 {
    (1.0 / (1.0 + (-log_odds).exp())) as f32
}
