use sentplan_cluster::Dendrogram;
use sentplan_metrics::ClusterScores;
use sentplan_similarity::{FragmentModel, FragmentRequest};

use super::corpus::LabelledDocument;
use super::{FragmentCorpus, FragmentEvaluation, FragmentScores};
use crate::Error;

/// The curve has a point at every hundredth. At zero every pair would count as related.
const STEPS: u8 = 100;

/// How a model's purity, collocation and F1 on a corpus change with its threshold.
///
/// The scores are LOW, on the documents as [`FragmentEvaluation::new`] shuffles them.
///
/// ```
/// # #[cfg(feature = "default-models")] {
/// use sentplan::{Fragment, FragmentCorpus, FragmentPlanner, ThresholdCurve};
///
/// let [hardy, cheap, otters] =
///     ["Rye is hardy.", "Rye is cheap.", "Otters swim."].map(Fragment::from_text);
/// let mut corpus = FragmentCorpus::new();
/// corpus.add_sentences([vec![hardy?, cheap?], vec![otters?]]);
///
/// let planner = FragmentPlanner::default();
/// let curve = ThresholdCurve::new(planner.model().expect("it is built in"), &corpus)?;
/// for point in curve.points() {
///     println!("{:.2} {:.3}", point.threshold(), point.scores().f1());
/// }
/// # }
/// # Ok::<(), sentplan::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct ThresholdCurve {
    points: Vec<ThresholdPoint>,
    tuned: Option<ThresholdPoint>,
    baseline: FragmentScores,
}

impl ThresholdCurve {
    /// Clusters each document once, and scores the cuts from 0.01 to 1.
    ///
    /// # Errors
    /// If the model fails on a document, as one does that needs extra features.
    pub fn new(model: &FragmentModel, corpus: &FragmentCorpus) -> Result<Self, Error> {
        let evaluation = FragmentEvaluation::new(corpus)?;
        let (mut trees, mut tuned) = (Vec::new(), Vec::new());
        for document in evaluation.documents.iter().filter(|d| !d.fragments.is_empty()) {
            let request = FragmentRequest::new(&document.fragments);
            trees.push((document, model.dendrogram(&request)?));
            tuned.push(model.threshold(&request));
        }
        tuned.dedup();
        let tuned = if let [shared] = tuned[..] { Some(shared) } else { None };

        let steps = (1..=STEPS).map(|step| f32::from(step) / f32::from(STEPS));
        let mut thresholds: Vec<f32> = steps.chain(tuned).collect();
        thresholds.sort_by(f32::total_cmp);
        thresholds.dedup();
        let points = thresholds.into_iter().map(|threshold| ThresholdPoint::of(&trees, threshold));
        let points = points.collect::<Result<Vec<_>, _>>()?;
        let tuned = points.iter().copied().find(|point| Some(point.threshold) == tuned);
        Ok(Self { points, tuned, baseline: evaluation.better_baseline().clone() })
    }

    /// The points by ascending threshold, the [`tuned`](Self::tuned) one among them.
    pub fn points(&self) -> &[ThresholdPoint] {
        &self.points
    }

    /// The point at the model's own threshold, whose scores are those of
    /// [`FragmentPlanner::evaluate`](crate::FragmentPlanner::evaluate).
    ///
    /// A model has one threshold for parsed documents and one for plain ones, so a corpus that
    /// mixes them has no such point. Nor has an empty one.
    pub fn tuned(&self) -> Option<ThresholdPoint> {
        self.tuned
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
