//! Answers questions about any two groups of a document's fragments.

use std::fmt;

use sentplan_cluster::{Dendrogram, GroupSimilarity, Linkage, SimilarityMatrix};
use sentplan_features::Profile;

use super::scoring::Classifier;
use super::{FragmentModel, FragmentRequest, GroupError, Scoring, wire};
use crate::{LogOdds, Term};

/// Up to this many fragments, every pair is scored once and remembered.
const REMEMBERED_UP_TO: usize = 300;

/// A model's view of one document: it compares any two groups as clustering would, and says why.
///
/// A group lists its fragments in the order in which they merged.
///
/// ```
/// use sentplan_features::Fragment;
/// use sentplan_similarity::{FragmentModel, FragmentRequest};
///
/// # let path = "tests/model_files/version_1/fragments_full.json";
/// let model = FragmentModel::load(path)?;
/// let fragments = [Fragment::from_text("Otters swim.")?, Fragment::from_text("Otters dive.")?];
/// let request = FragmentRequest::new(&fragments);
/// let inspector = model.inspect(&request)?;
///
/// let similarity = f64::from(inspector.similarity(&[0], &[1]).unwrap());
/// let log_odds = inspector.log_odds(&[0], &[1]).unwrap();
/// assert!((log_odds.total() - (similarity / (1.0 - similarity)).ln()).abs() < 1e-3);
/// assert_eq!(inspector.similarity(&[0], &[2]), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct FragmentInspector<'a> {
    scoring: Scoring<'a>,
    known: Option<SimilarityMatrix>,
}

impl FragmentModel {
    /// Prepares a document for questions about its groups.
    ///
    /// # Errors
    /// As for [`similarities`](Self::similarities).
    pub fn inspect<'a>(
        &'a self,
        request: &'a FragmentRequest<'a>,
    ) -> Result<FragmentInspector<'a>, GroupError> {
        let scoring = Scoring::new(self, request)?;
        let remembers =
            request.fragments.len() <= REMEMBERED_UP_TO && self.method.linkage().is_some();
        Ok(FragmentInspector { known: remembers.then(|| scoring.matrix()).transpose()?, scoring })
    }
}

impl FragmentInspector<'_> {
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

    /// The similarity of two groups. `None` if one is empty or an index is out of range.
    pub fn similarity(&self, a: &[usize], b: &[usize]) -> Option<f32> {
        self.holds([a, b]).then(|| match self.scoring.model.method.linkage() {
            Some(linkage) => linkage.combine(pairs(a, b).map(|pair| self.probability(pair))),
            None => {
                let [a, b] = self.joined([a, b]);
                self.scoring.similarity(&a, &b)
            }
        })
    }

    /// The features behind the similarity of two groups. `None` if they have no
    /// [`similarity`](Self::similarity), or share too little for the model to weigh any feature.
    pub fn log_odds(&self, a: &[usize], b: &[usize]) -> Option<LogOdds> {
        if !self.holds([a, b]) {
            return None;
        }
        match self.telling_pair(a, b) {
            pair @ Some([a, b]) => Some(LogOdds { pair, ..self.log_odds_of_whole(&[a], &[b])? }),
            None => self.log_odds_of_whole(a, b),
        }
    }

    fn holds(&self, groups: [&[usize]; 2]) -> bool {
        let count = self.scoring.request.fragments.len();
        groups.iter().all(|group| group.iter().max().is_some_and(|&last| last < count))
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
        let features = wire::names(learnt.features, &learnt.extra_features).into_iter().zip(values);
        let term = |((name, value), weight)| Term { name, value: f64::from(value), weight };
        Some(LogOdds { baseline, pair: None, terms: features.zip(weights).map(term).collect() })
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
