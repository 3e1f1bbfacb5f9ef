use std::fmt;
use std::sync::Arc;

use sentplan_cluster::{Constraints, Partition};
use sentplan_fragments::Fragment;
use sentplan_realize::Fuser;
use sentplan_similarity::{ExtraFeature, FragmentModel, FragmentRequest};

use super::own_similarity::OwnSimilarity;
use crate::{Error, Plan, PlannedSentence};

type Accept<'a> = Arc<dyn Fn(FragmentGroup<'_>) -> bool + Send + Sync + 'a>;

/// Rewrites plain sentences as a text in which those that belong together are one sentence.
///
/// ```
/// let sentences = ["Bacteria are unicellular.", "Fungi have nuclei.", "Bacteria are prokaryotic."];
/// println!("{}", sentplan::aggregate(sentences)?);
/// # Ok::<(), sentplan::Error>(())
/// ```
///
/// # Errors
/// If a sentence is larger than 64 MiB.
#[cfg(feature = "default-models")]
pub fn aggregate(sentences: impl IntoIterator<Item = impl AsRef<str>>) -> Result<String, Error> {
    Ok(FragmentPlanner::default().plan_text(sentences)?.text())
}

/// Groups plain sentences with the built-in model, and returns the indices in each group.
///
/// ```
/// let sentences = ["Bacteria are unicellular.", "Fungi have nuclei.", "Bacteria are prokaryotic."];
/// assert_eq!(sentplan::group(sentences)?, [vec![0, 2], vec![1]]);
/// # Ok::<(), sentplan::Error>(())
/// ```
///
/// # Errors
/// If a sentence is larger than 64 MiB.
#[cfg(feature = "default-models")]
pub fn group(
    sentences: impl IntoIterator<Item = impl AsRef<str>>,
) -> Result<Vec<Vec<usize>>, Error> {
    Ok(FragmentPlanner::default().plan_text(sentences)?.partition().to_groups())
}

/// Some of a document's fragments, as the planner shows them to your functions.
#[derive(Clone, Copy, Debug)]
pub struct FragmentGroup<'a> {
    pub(super) indices: &'a [usize],
    pub(super) document: &'a [Fragment],
}

impl<'a> FragmentGroup<'a> {
    /// Their indices in the document, ascending.
    pub fn indices(self) -> &'a [usize] {
        self.indices
    }

    /// The fragments.
    pub fn fragments(self) -> impl ExactSizeIterator<Item = &'a Fragment> + Clone {
        self.indices.iter().map(|&index| &self.document[index])
    }
}

#[derive(Clone)]
enum Similarity<'a> {
    Model(FragmentModel),
    Own(OwnSimilarity<'a>),
}

/// Decides which fragments of a document share a sentence.
///
/// ```
/// # #[cfg(feature = "default-models")] {
/// let planner = sentplan::FragmentPlanner::default().max_fragments(2).together(0, 2);
/// let plan = planner.plan_text(["Rye is hardy.", "Rye is cheap.", "It grows fast."])?;
/// assert_eq!(plan.partition().to_groups(), [vec![0, 2], vec![1]]);
/// # }
/// # Ok::<(), sentplan::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct FragmentPlanner<'a> {
    similarity: Similarity<'a>,
    extras: Vec<ExtraFeature<'a>>,
    constraints: Constraints<'a>,
    accept: Vec<Accept<'a>>,
    length: f32,
    pub(super) keeps_order: bool,
    scores_all_pairs: bool,
}

impl<'a> FragmentPlanner<'a> {
    /// Plans with a model that you trained or loaded.
    pub fn new(model: FragmentModel) -> Self {
        Self::with(Similarity::Model(model))
    }

    /// Plans with your own similarity of a pair, such as the cosine of embeddings. Groups merge
    /// while the mean over their pairs is at least `threshold`. Every pair is scored.
    ///
    /// ```
    /// let vectors = [[1.0, 0.0], [0.0, 1.0], [0.8, 0.6]];
    /// let planner = sentplan::FragmentPlanner::from_similarity(0.7, |pair| {
    ///     let [a, b] = [0, 1].map(|side| vectors[pair.indices()[side]]);
    ///     a[0] * b[0] + a[1] * b[1]
    /// });
    /// let plan = planner.plan_text(["Rye is hardy.", "Otters swim.", "The grain survives frost."])?;
    /// assert_eq!(plan.partition().to_groups(), [vec![0, 2], vec![1]]);
    /// # Ok::<(), sentplan::Error>(())
    /// ```
    pub fn from_similarity(
        threshold: f32,
        similarity: impl Fn(FragmentGroup<'_>) -> f32 + Send + Sync + 'a,
    ) -> Self {
        Self::with(Similarity::Own(OwnSimilarity { threshold, of_pair: Arc::new(similarity) }))
    }

    fn with(similarity: Similarity<'a>) -> Self {
        let (extras, constraints, accept) = Default::default();
        Self {
            similarity,
            extras,
            constraints,
            accept,
            length: 0.0,
            keeps_order: false,
            scores_all_pairs: false,
        }
    }

    /// Makes a model's sentences longer (above 0) or shorter (below 0). 1 is a clear change and
    /// 3 a strong one. With your own similarity, move its threshold instead.
    pub fn length(self, length: f32) -> Self {
        Self { length, ..self }
    }

    /// Allows no sentence more fragments than this.
    pub fn max_fragments(self, limit: usize) -> Self {
        Self { constraints: self.constraints.max_items(limit), ..self }
    }

    /// Keeps the fragments at these two indices in one sentence.
    pub fn together(self, a: usize, b: usize) -> Self {
        Self { constraints: self.constraints.together(a, b), ..self }
    }

    /// Keeps the fragments at these two indices in different sentences.
    pub fn apart(self, a: usize, b: usize) -> Self {
        Self { constraints: self.constraints.apart(a, b), ..self }
    }

    /// Allows only the sentences that pass `test`. It must pass each fragment alone, and the
    /// groups that [`together`](Self::together) forces, or planning fails.
    pub fn accept(mut self, test: impl Fn(FragmentGroup<'_>) -> bool + Send + Sync + 'a) -> Self {
        self.accept.push(Arc::new(test));
        self
    }

    /// Joins neighbours only, for fragments that are in reading order already.
    pub fn keep_order(self, keeps_order: bool) -> Self {
        Self { keeps_order, ..self }
    }

    /// Supplies a feature of your own that the model was trained with.
    pub fn extra_feature(mut self, feature: ExtraFeature<'a>) -> Self {
        self.extras.push(feature);
        self
    }

    /// Scores every pair, in quadratic time, and not only those that share words. Extra features
    /// that see past the words may need this.
    pub fn all_pairs(self, scores_all_pairs: bool) -> Self {
        Self { scores_all_pairs, ..self }
    }

    /// The model in use, if any.
    pub fn model(&self) -> Option<&FragmentModel> {
        if let Similarity::Model(model) = &self.similarity { Some(model) } else { None }
    }

    /// Groups the fragments of one document, and fuses each group into a sentence.
    ///
    /// # Errors
    /// As for [`group`](Self::group).
    pub fn plan(&self, fragments: &[Fragment]) -> Result<Plan, Error> {
        let say = |group: &[usize]| PlannedSentence {
            indices: group.to_vec(),
            text: Fuser::new().fuse(group.iter().map(|&index| &fragments[index])),
        };
        Ok(Plan { sentences: self.group(fragments)?.groups().map(say).collect() })
    }

    /// Groups the fragments of one document, and writes no text.
    ///
    /// # Errors
    /// If the constraints contradict each other, or one of your functions is missing or not finite.
    pub fn group(&self, fragments: &[Fragment]) -> Result<Partition, Error> {
        let constraints = self.accept.iter().fold(
            self.constraints.clone(),
            |constraints: Constraints<'_>, test| {
                constraints
                    .accept(move |indices| test(FragmentGroup { indices, document: fragments }))
            },
        );
        Ok(match &self.similarity {
            Similarity::Own(own) => own.group(fragments, constraints, self.keeps_order)?,
            Similarity::Model(model) => model.group(
                &FragmentRequest::new(fragments)
                    .constraints(constraints)
                    .extra_features(&self.extras)
                    .keep_order(self.keeps_order)
                    .length(self.length)
                    .all_pairs(self.scores_all_pairs),
            )?,
        })
    }

    /// Plans as [`plan`](Self::plan) does, and gives the reasons.
    ///
    /// # Errors
    /// As for [`plan`](Self::plan).
    pub fn explain(&self, fragments: &[Fragment]) -> Result<crate::Explanation, Error> {
        let plan = self.plan(fragments)?;
        let request = FragmentRequest::new(fragments)
            .constraints(self.constraints.clone())
            .extra_features(&self.extras)
            .keep_order(self.keeps_order)
            .length(self.length)
            .all_pairs(self.scores_all_pairs);
        Ok(crate::Explanation {
            sentences: vec![
                crate::SentenceExplanation {
                    score: None,
                    alternative: None,
                    constraints: Vec::new()
                };
                plan.sentences.len()
            ],
            plan,
            items: fragments.iter().map(Fragment::to_string).collect(),
            dendrogram: self.model().map(|model| model.dendrogram(&request)).transpose()?,
            threshold: self.model().map(|model| model.threshold(&request)),
        })
    }

    /// Plans as [`plan_text`](Self::plan_text) does, and gives the reasons.
    ///
    /// # Errors
    /// As for [`plan_text`](Self::plan_text).
    pub fn explain_text(
        &self,
        sentences: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<crate::Explanation, Error> {
        let fragments =
            sentences.into_iter().map(|sentence| Fragment::from_text(sentence.as_ref()));
        self.explain(&fragments.collect::<Result<Vec<_>, _>>()?)
    }

    /// Plans plain sentences or clauses. They need no parser.
    ///
    /// # Errors
    /// As for [`plan`](Self::plan), and if a sentence is larger than 64 MiB.
    pub fn plan_text(
        &self,
        sentences: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Plan, Error> {
        let fragments =
            sentences.into_iter().map(|sentence| Fragment::from_text(sentence.as_ref()));
        self.plan(&fragments.collect::<Result<Vec<_>, _>>()?)
    }
}

/// A planner with the model in this file, which is parsed once.
#[cfg(feature = "default-models")]
macro_rules! built_in {
    ($file:literal) => {{
        static MODEL: std::sync::LazyLock<FragmentModel> = std::sync::LazyLock::new(|| {
            FragmentModel::from_json(include_str!($file))
                .expect("the tests load every built-in model")
        });
        FragmentPlanner::new(MODEL.clone())
    }};
}

#[cfg(feature = "default-models")]
impl FragmentPlanner<'_> {
    /// Plans with the built-in model for fragments that keep their coordinations.
    pub fn keep_conj() -> Self {
        built_in!("../../models/keep-conj.json")
    }

    /// Plans with the built-in model for fragments that hold one conjunct each.
    pub fn split_conj() -> Self {
        built_in!("../../models/split-conj.json")
    }
}

/// The same as [`FragmentPlanner::split_conj`].
#[cfg(feature = "default-models")]
impl Default for FragmentPlanner<'_> {
    fn default() -> Self {
        Self::split_conj()
    }
}

impl fmt::Debug for FragmentPlanner<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FragmentPlanner")
            .field("features", &self.model().map(FragmentModel::features))
            .field("constraints", &self.constraints)
            .field("length", &self.length)
            .field("keeps_order", &self.keeps_order)
            .finish_non_exhaustive()
    }
}
