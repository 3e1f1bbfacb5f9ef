//! A planner's scores across thresholds.

use itertools::Itertools;
use sentplan_cluster::{Dendrogram, Merge};
use sentplan_metrics::ClusterScores;

use super::corpus::LabelledDocument;
use super::own_similarity::OwnSimilarity;
use super::planner::Similarity;
use super::problem::Problem;
use super::{FragmentCorpus, FragmentPlanner, FragmentScores};
use crate::Error;
use crate::settings::check_fit_for_corpus;

const STEPS: u8 = 100;

impl FragmentPlanner<'_> {
    /// Scores the planner on a corpus at a hundred thresholds, clustering each document once.
    /// A model's run from 0.01 to 1, and those of your own similarity span its merges.
    ///
    /// ```
    /// use sentplan::{Fragment, FragmentCorpus, FragmentPlanner};
    ///
    /// let [hardy, cheap] = ["Rye is hardy.", "Rye is cheap."].map(Fragment::from_text);
    /// let mut corpus = FragmentCorpus::new();
    /// corpus.add_sentences([[hardy?, cheap?]]);
    ///
    /// let curve = FragmentPlanner::from_similarity(0.5, |_| 0.25).threshold_curve(&corpus)?;
    /// let lowest = curve.points()[0];
    /// assert_eq!((lowest.threshold(), lowest.scores().collocation()), (0.25, 1.0));
    /// assert_eq!(curve.current().unwrap().scores().collocation(), 0.5);
    /// # Ok::<(), sentplan::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`evaluate`](Self::evaluate).
    pub fn threshold_curve(&self, corpus: &FragmentCorpus) -> Result<ThresholdCurve, Error> {
        check_fit_for_corpus(&self.settings.constraints())?;
        let evaluation = self.baselines_on(corpus)?;
        let (mut trees, mut in_use) = (Vec::new(), Vec::new());
        for document in evaluation.documents.iter().filter(|d| !d.fragments.is_empty()) {
            let (tree, threshold) = self
                .with_problem(&document.fragments, |problem| problem.whole_tree_and_threshold())?;
            trees.push((document, tree));
            in_use.push(threshold);
        }
        let current = in_use.into_iter().all_equal_value().ok();

        let mut thresholds = match self.similarity {
            // At zero every pair would count as related.
            Similarity::Model(_) => steps_between(0.0, 1.0).skip(1).collect(),
            Similarity::Own(_) => steps_across(trees.iter().flat_map(|(_, tree)| tree.merges())),
        };
        thresholds.extend(current);
        thresholds.sort_by(f32::total_cmp);
        thresholds.dedup();
        let points = thresholds.into_iter().map(|threshold| ThresholdPoint::of(&trees, threshold));
        let points = points.collect::<Result<Vec<_>, _>>()?;
        let current = points.iter().copied().find(|point| Some(point.threshold) == current);
        Ok(ThresholdCurve { points, current, baseline: evaluation.better_baseline().clone() })
    }
}

impl Problem<'_> {
    fn whole_tree_and_threshold(&self) -> Result<(Dendrogram, f32), Error> {
        let (constraints, settings) = (self.compile(&self.constraints), &self.planner.settings);
        Ok(match self.similarity {
            Similarity::Model(model) => {
                let request = self.request(constraints, settings.keep_order);
                (model.dendrogram(&request)?, model.threshold(&request))
            }
            Similarity::Own(own) => {
                let unbounded = OwnSimilarity { threshold: f32::MIN, ..own.clone() };
                let tree = unbounded.merges(
                    own.matrix(self.fragments, settings.max_matrix_items)?,
                    constraints,
                    settings.keep_order,
                )?;
                (tree, own.threshold)
            }
        })
    }
}

fn steps_between(low: f32, high: f32) -> impl Iterator<Item = f32> {
    let (low, span) = (f64::from(low), f64::from(high) - f64::from(low));
    (0..=STEPS).map(move |step| (low + span * f64::from(step) / f64::from(STEPS)) as f32)
}

fn steps_across<'a>(merges: impl Iterator<Item = &'a Merge> + Clone) -> Vec<f32> {
    // Forced merges stand at `f32::MAX`.
    let levels = merges.map(Merge::similarity).filter(|&level| level < f32::MAX);
    let range = levels.clone().reduce(f32::min).zip(levels.reduce(f32::max));
    range.into_iter().flat_map(|(low, high)| steps_between(low, high)).collect()
}

/// How purity, collocation and F1 (LOW) change with the threshold. It comes from
/// [`FragmentPlanner::threshold_curve`].
#[derive(Clone, Debug)]
pub struct ThresholdCurve {
    points: Vec<ThresholdPoint>,
    current: Option<ThresholdPoint>,
    baseline: FragmentScores,
}

impl ThresholdCurve {
    /// The points by ascending threshold, the [`current`](Self::current) one among them.
    pub fn points(&self) -> &[ThresholdPoint] {
        &self.points
    }

    /// The point at the planner's own threshold, whose scores are those of
    /// [`FragmentPlanner::evaluate`].
    ///
    /// A model has one threshold for parsed documents and one for plain ones, so a corpus that
    /// mixes them has no such point.
    pub fn current(&self) -> Option<ThresholdPoint> {
        self.current
    }

    /// The trivial baseline with the higher F1.
    pub fn baseline(&self) -> &FragmentScores {
        &self.baseline
    }
}

/// One point of a [`ThresholdCurve`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ThresholdPoint {
    threshold: f32,
    scores: ClusterScores,
}

impl ThresholdPoint {
    fn of(trees: &[(&LabelledDocument, Dendrogram)], threshold: f32) -> Result<Self, Error> {
        let scores = trees.iter().map(|(document, tree)| {
            Ok(ClusterScores::low(document.gold.labels(), tree.cut_at(threshold)?.labels())?)
        });
        Ok(Self { threshold, scores: scores.sum::<Result<_, Error>>()? })
    }

    /// The similarity that groups need to merge.
    pub fn threshold(&self) -> f32 {
        self.threshold
    }

    /// Purity, collocation and F1, pooled over the documents.
    pub fn scores(&self) -> ClusterScores {
        self.scores
    }
}
