//! A model of pairs at work on one document.

use std::cell::RefCell;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use sentplan_cluster::{
    Agglomerative, ClusterError, Dendrogram, GroupSimilarity, Linkage, SimilarityMatrix,
    SparseClustering,
};
use sentplan_features::{FragmentFeatures, PairBasis, PairFeatures, Profile};

use super::{ExtraFeature, FragmentModel, FragmentRequest, GroupError, Scorer};
use crate::forest::Forest;
use crate::logistic::Logistic;
use crate::parallel;

const PAIRS_PER_THREAD: usize = 1_024;

pub(crate) struct Scoring<'a> {
    pub(super) model: &'a FragmentModel,
    pub(super) request: &'a FragmentRequest<'a>,
    pub(crate) features: PairFeatures,
    pub(super) scores_all_pairs: bool,
    /// In the model's order.
    extras: Vec<&'a ExtraFeature<'a>>,
}

/// The part of a model that scores some pair.
pub(super) enum Classifier<'a> {
    Logistic(&'a Logistic),
    Forest(&'a Forest),
}

impl<'a> Scoring<'a> {
    pub(crate) fn new(
        model: &'a FragmentModel,
        request: &'a FragmentRequest<'a>,
    ) -> Result<Self, GroupError> {
        let learnt = &model.learnt;
        let extras = request.extras_named(&learnt.extra_features)?;
        let (count, limit) = (request.fragments.len(), request.max_matrix_items);
        let scores_all_pairs =
            learnt.features == FragmentFeatures::Paper || request.scores_all_pairs;
        if scores_all_pairs && !request.keeps_order && count > limit {
            return Err(GroupError::TooManyPairs { fragments: count, limit });
        }
        let features = PairFeatures::new(learnt.features, request.fragments, &learnt.lexicon);
        Ok(Self { model, request, features, scores_all_pairs, extras })
    }

    /// The features of a pair of fragments, the extra ones last.
    #[cfg(feature = "train")]
    pub(crate) fn values(&self, pair @ [a, b]: [usize; 2]) -> Vec<f32> {
        self.values_of([&self.features.profiles()[a], &self.features.profiles()[b]], pair)
    }

    pub(super) fn values_of(&self, [a, b]: [&Profile; 2], fragments: [usize; 2]) -> Vec<f32> {
        let [first, second] = fragments.map(|index| &self.request.fragments[index]);
        let mut values = self.features.values(a, b);
        values.extend(self.extras.iter().map(|extra| (extra.value)(first, second)));
        values
    }

    pub(super) fn probability(&self, pair: [usize; 2]) -> f32 {
        self.probability_of(pair.map(|index| &self.features.profiles()[index]), pair)
    }

    fn probability_of(&self, profiles: [&Profile; 2], fragments: [usize; 2]) -> f32 {
        let classifier = self.classifier(profiles);
        // An extra feature that is not finite is an error even where it would not be used.
        if classifier.is_none() && self.extras.is_empty() {
            return 0.0;
        }
        let values = self.values_of(profiles, fragments);
        match classifier {
            _ if !values.iter().all(|value| value.is_finite()) => f32::NAN,
            Some(Classifier::Logistic(logistic)) => logistic.probability(values) as f32,
            Some(Classifier::Forest(forest)) => forest.probability(&values),
            None => 0.0,
        }
    }

    /// `None` if the pair is ruled out with no look at its features.
    pub(super) fn classifier(&self, [a, b]: [&Profile; 2]) -> Option<Classifier<'a>> {
        match &self.model.learnt.scorer {
            Scorer::Logistic(logistic) => Some(Classifier::Logistic(logistic)),
            // Plain sentences that are only built alike look like the parts of a coordination.
            Scorer::Forests { parsed, plain } => {
                let has_trees = a.basis_with(b)? == PairBasis::Trees;
                Some(Classifier::Forest(if has_trees { parsed } else { plain }))
            }
            Scorer::Prose(_) => None,
        }
    }

    /// The linkage, if clustering is the paper's: on a whole matrix, with no limit on size.
    pub(super) fn dense_linkage(&self) -> Option<Linkage> {
        let is_free = !self.request.keeps_order && self.request.constraints.is_empty();
        let is_paper = self.model.learnt.features == FragmentFeatures::Paper;
        self.model.method.linkage().filter(|_| is_paper && is_free)
    }

    pub(super) fn matrix(&self) -> Result<SimilarityMatrix, ClusterError> {
        SimilarityMatrix::from_fn_with_limit(
            self.request.fragments.len(),
            self.request.max_matrix_items,
            |a, b| self.probability([a, b]),
        )
    }

    /// The merges whose similarity is at least `least`.
    pub(crate) fn dendrogram(&self, least: f32) -> Result<Dendrogram, ClusterError> {
        let (request, count) = (self.request, self.request.fragments.len());
        if let Some(linkage) = self.dense_linkage() {
            return Agglomerative::new(linkage).stop_at(least).cluster(self.matrix()?);
        }

        let linkage = self.model.method.linkage();
        let pairs: Vec<[usize; 2]> = match (request.keeps_order, self.scores_all_pairs) {
            (true, _) => (1..count).map(|b| [b - 1, b]).collect(),
            (_, true) => (0..count).array_combinations().collect(),
            _ => self.features.related_pairs().to_vec(),
        };
        let scores = parallel::map(&pairs, PAIRS_PER_THREAD, |&pair| self.probability(pair));
        // A linkage is never above its best pair, so weaker pairs need not be followed.
        let can_rise = linkage.is_none() || request.keeps_order;
        let followed = pairs
            .iter()
            .zip(&scores)
            .filter(|&(_, &score)| can_rise || score >= least || score.is_nan());
        let clustering = SparseClustering::new(followed.map(|(&pair, _)| pair))
            .stop_at(least)
            .constraints(request.constraints.clone())
            .keep_order(request.keeps_order)
            .largest_group(request.largest_group());
        match linkage {
            Some(linkage) => {
                // Pairs that the index did not find are scored when first needed.
                let known: RefCell<FxHashMap<_, _>> =
                    RefCell::new(pairs.into_iter().zip(scores).collect());
                let linked = linkage.over(|a, b| {
                    *known.borrow_mut().entry([a, b]).or_insert_with(|| self.probability([a, b]))
                });
                clustering.cluster(&linked, (0..count).map(|item| vec![item]).collect())
            }
            None => clustering
                .cluster(self, self.features.profiles().iter().cloned().zip(0..).collect()),
        }
    }
}

/// The iterative method. Extra features see a group's first fragment.
impl GroupSimilarity for Scoring<'_> {
    type Group = (Profile, usize);

    fn similarity(&self, a: &Self::Group, b: &Self::Group) -> f32 {
        self.probability_of([&a.0, &b.0], [a.1, b.1])
    }

    fn merge(&self, a: Self::Group, b: Self::Group) -> Self::Group {
        (a.0.join(b.0), a.1)
    }
}
