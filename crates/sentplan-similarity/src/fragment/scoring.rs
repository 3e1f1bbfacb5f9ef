//! A model at work on one document.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use sentplan_cluster::{
    Agglomerative, ClusterError, Dendrogram, GroupSimilarity, Linkage, SimilarityMatrix,
    SparseClustering,
};
use sentplan_features::{FragmentFeatures, PairFeatures, Profile};

use super::{ExtraFeature, FragmentMethod, FragmentModel, FragmentRequest, GroupError, Scorer};
use crate::parallel;

/// No threshold is lower. Below it every pair would count as related.
pub(crate) const LEAST_THRESHOLD: f32 = 1e-4;
const PAIRS_PER_THREAD: usize = 1_024;

pub(crate) struct Scoring<'a> {
    model: &'a FragmentModel,
    request: &'a FragmentRequest<'a>,
    pub(crate) features: PairFeatures,
    /// In the model's order.
    extras: Vec<&'a ExtraFeature<'a>>,
}

impl<'a> Scoring<'a> {
    pub(crate) fn new(
        model: &'a FragmentModel,
        request: &'a FragmentRequest<'a>,
    ) -> Result<Self, GroupError> {
        let learnt = &model.learnt;
        if let Some(unused) =
            request.extras.iter().find(|extra| !learnt.extra_features.contains(&extra.name))
        {
            return Err(GroupError::UnusedFeature { name: unused.name.clone() });
        }
        let extras = learnt.extra_features.iter().map(|name| {
            let supplied = request.extras.iter().find(|extra| extra.name == *name);
            supplied.ok_or_else(|| GroupError::MissingFeature { name: name.clone() })
        });
        let features = PairFeatures::new(learnt.features, request.fragments, &learnt.lexicon);
        Ok(Self { model, request, features, extras: extras.collect::<Result<_, _>>()? })
    }

    /// The features of a pair of fragments, the extra ones last.
    #[cfg(feature = "train")]
    pub(crate) fn values(&self, pair @ [a, b]: [usize; 2]) -> Vec<f32> {
        self.values_of([&self.features.profiles()[a], &self.features.profiles()[b]], pair)
    }

    fn values_of(&self, [a, b]: [&Profile; 2], fragments: [usize; 2]) -> Vec<f32> {
        let [first, second] = fragments.map(|index| &self.request.fragments[index]);
        let mut values = self.features.values(a, b);
        values.extend(self.extras.iter().map(|extra| (extra.value)(first, second)));
        values
    }

    fn probability(&self, pair: [usize; 2]) -> f32 {
        self.probability_of(pair.map(|index| &self.features.profiles()[index]), pair)
    }

    fn probability_of(&self, profiles: [&Profile; 2], fragments: [usize; 2]) -> f32 {
        let values = self.values_of(profiles, fragments);
        match &self.model.learnt.scorer {
            _ if !values.iter().all(|value| value.is_finite()) => f32::NAN,
            Scorer::Logistic(logistic) => logistic.probability(values) as f32,
            Scorer::Forests { parsed, .. } if profiles.iter().all(|side| side.is_parsed()) => {
                parsed.probability(&values)
            }
            // Sentences that are only built alike look like the parts of a coordination.
            Scorer::Forests { .. } if !profiles[0].shares_content_with(profiles[1]) => 0.0,
            Scorer::Forests { plain, .. } => plain.probability(&values),
        }
    }

    pub(super) fn matrix(&self) -> Result<SimilarityMatrix, ClusterError> {
        SimilarityMatrix::from_fn(self.request.fragments.len(), |a, b| self.probability([a, b]))
    }

    /// The merges whose similarity is at least `least`.
    pub(crate) fn dendrogram(&self, least: f32) -> Result<Dendrogram, ClusterError> {
        let (request, count) = (self.request, self.request.fragments.len());
        let is_paper = self.model.learnt.features == FragmentFeatures::Paper;
        let linkage = self.model.method.linkage();
        if let Some(linkage) =
            linkage.filter(|_| is_paper && !request.keeps_order && request.constraints.is_empty())
        {
            return Agglomerative::new(linkage).stop_at(least).cluster(self.matrix()?);
        }

        let pairs: Vec<[usize; 2]> =
            match (request.keeps_order, is_paper || request.scores_all_pairs) {
                (true, _) => (1..count).map(|b| [b - 1, b]).collect(),
                (_, true) => (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b])).collect(),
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
                let known = RefCell::new(pairs.into_iter().zip(scores).collect());
                clustering.cluster(
                    &Linked { scoring: self, linkage, known },
                    (0..count).map(|item| vec![item]).collect(),
                )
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

/// A linkage over pairs that are scored when first needed.
struct Linked<'a> {
    scoring: &'a Scoring<'a>,
    linkage: Linkage,
    known: RefCell<FxHashMap<[usize; 2], f32>>,
}

impl GroupSimilarity for Linked<'_> {
    type Group = Vec<usize>;

    fn similarity(&self, a: &Vec<usize>, b: &Vec<usize>) -> f32 {
        let mut known = self.known.borrow_mut();
        let pairs = a.iter().flat_map(|&a| b.iter().map(move |&b| [a.min(b), a.max(b)]));
        self.linkage.combine(
            pairs.map(|pair| *known.entry(pair).or_insert_with(|| self.scoring.probability(pair))),
        )
    }

    fn merge(&self, a: Vec<usize>, b: Vec<usize>) -> Vec<usize> {
        [a, b].concat()
    }
}

impl FragmentMethod {
    fn linkage(self) -> Option<Linkage> {
        match self {
            Self::Single => Some(Linkage::Single),
            Self::Complete => Some(Linkage::Complete),
            Self::Average => Some(Linkage::Average),
            Self::Iterative => None,
        }
    }
}
