//! Answers questions about any two groups of a document's fragments.

use std::fmt;

use sentplan_cluster::Dendrogram;

use super::pair_inspector::PairInspector;
use super::prose::ProseScoring;
use super::{FragmentModel, FragmentRequest, GroupError, Scorer, Scoring};
use crate::LogOdds;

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
    view: View<'a>,
    fragment_count: usize,
    threshold: f32,
}

enum View<'a> {
    Pairs(Box<PairInspector<'a>>),
    Prose { scoring: ProseScoring<'a>, related_pairs: Vec<[usize; 2]> },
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
        let view = match &self.learnt.scorer {
            Scorer::Prose(forest) => {
                let scoring = ProseScoring::new(self, forest, request)?;
                View::Prose { related_pairs: scoring.document.features.related_pairs(), scoring }
            }
            _ => View::Pairs(Box::new(PairInspector::new(Scoring::new(self, request)?)?)),
        };
        let (fragment_count, threshold) = (request.fragments.len(), self.threshold(request));
        Ok(FragmentInspector { view, fragment_count, threshold })
    }
}

impl FragmentInspector<'_> {
    /// The merges that [`FragmentModel::group`] makes.
    ///
    /// # Errors
    /// As for that method.
    pub fn merges(&self) -> Result<Dendrogram, GroupError> {
        Ok(match &self.view {
            View::Pairs(pairs) => pairs.scoring.dendrogram(self.threshold)?,
            View::Prose { scoring, .. } => scoring.dendrogram(self.threshold)?,
        })
    }

    /// The most fragments that the model joins of its own accord here. A prose model does not
    /// count repeats.
    pub fn largest_group(&self) -> Option<usize> {
        match &self.view {
            View::Pairs(pairs) => {
                let scoring = &pairs.scoring;
                scoring.dense_linkage().is_none().then(|| scoring.request.largest_group())
            }
            View::Prose { scoring, .. } => Some(scoring.largest_group()),
        }
    }

    /// The pairs that the index finds, unless the model scores all.
    pub fn related_pairs(&self) -> Option<&[[usize; 2]]> {
        match &self.view {
            View::Pairs(pairs) => {
                (!pairs.scoring.scores_all_pairs).then(|| pairs.scoring.features.related_pairs())
            }
            View::Prose { related_pairs, .. } => Some(related_pairs),
        }
    }

    /// The similarity of two groups. `None` if one is empty or an index is out of range.
    pub fn similarity(&self, a: &[usize], b: &[usize]) -> Option<f32> {
        self.holds([a, b]).then(|| match &self.view {
            View::Pairs(pairs) => pairs.similarity(a, b),
            View::Prose { scoring, .. } => {
                scoring.probability(&scoring.document.cluster(a), &scoring.document.cluster(b))
            }
        })
    }

    /// The features behind the similarity of two groups. `None` if they have no
    /// [`similarity`](Self::similarity), or share too little for the model to weigh any feature.
    pub fn log_odds(&self, a: &[usize], b: &[usize]) -> Option<LogOdds> {
        match &self.view {
            _ if !self.holds([a, b]) => None,
            View::Pairs(pairs) => pairs.log_odds(a, b),
            View::Prose { scoring, .. } => {
                scoring.log_odds(&scoring.document.cluster(a), &scoring.document.cluster(b))
            }
        }
    }

    fn holds(&self, groups: [&[usize]; 2]) -> bool {
        let is_here = |&last: &usize| last < self.fragment_count;
        groups.iter().all(|group| group.iter().max().is_some_and(is_here))
    }
}

impl fmt::Debug for FragmentInspector<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FragmentInspector").finish_non_exhaustive()
    }
}
