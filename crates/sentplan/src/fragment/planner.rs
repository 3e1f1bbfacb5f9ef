//! The fragment planner: its model and its settings.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;
use sentplan_fragments::Fragment;
use sentplan_realize::Fuser;
use sentplan_similarity::{ExtraFeature, FragmentModel};

use super::FragmentGroup;
use super::own_similarity::OwnSimilarity;
use crate::{FragmentFeatures, FragmentSettings};

/// How many fragments show the language of a document.
const LANGUAGE_SAMPLE: usize = 200;

type Accept<'a> = Arc<dyn Fn(FragmentGroup<'_>) -> bool + Send + Sync + 'a>;

#[derive(Clone)]
pub(super) enum Similarity<'a> {
    Model(FragmentModel),
    Own(OwnSimilarity<'a>),
}

impl Similarity<'_> {
    /// Whether it takes fragments to be in reading order.
    pub(super) fn is_for_prose(&self) -> bool {
        matches!(self, Self::Model(model) if model.features() == FragmentFeatures::Prose)
    }
}

/// Decides which fragments of a document share a sentence.
///
/// ```
/// # #[cfg(feature = "open-models")] {
/// let planner = sentplan::FragmentPlanner::default().max_fragments(2).together(0, 2);
/// let plan = planner.plan_text(["Rye is hardy.", "Rye is cheap.", "It grows fast."])?;
/// assert_eq!(plan.partition().to_groups(), [vec![0, 2], vec![1]]);
/// # }
/// # Ok::<(), sentplan::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct FragmentPlanner<'a> {
    pub(super) similarity: Similarity<'a>,
    /// What takes its place for English plain text.
    pub(super) for_english_text: Option<Similarity<'a>>,
    /// For a prose model, unless the settings say otherwise.
    pub(super) usual_joined_words: usize,
    pub(super) extras: Vec<ExtraFeature<'a>>,
    pub(super) accept: Vec<Accept<'a>>,
    pub(super) settings: FragmentSettings,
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
        // Forced merges stand at `f32::MAX`, and must reach the threshold.
        let threshold = threshold.clamp(f32::MIN, f32::MAX);
        Self::with(Similarity::Own(OwnSimilarity { threshold, of_pair: Arc::new(similarity) }))
    }

    fn with(similarity: Similarity<'a>) -> Self {
        let (extras, accept, settings) = Default::default();
        Self { similarity, for_english_text: None, usual_joined_words: 0, extras, accept, settings }
    }

    /// Leaves English plain text to the other planner's model.
    #[cfg(feature = "open-models")]
    pub(super) fn with_prose_from(self, other: Self) -> Self {
        let Self { similarity, usual_joined_words, .. } = other;
        Self { for_english_text: Some(similarity), usual_joined_words, ..self }
    }

    /// What groups this document.
    pub(super) fn similarity_for(&self, fragments: &[Fragment]) -> &Similarity<'a> {
        let for_text = self.for_english_text.as_ref().filter(|_| is_english_text(fragments));
        for_text.unwrap_or(&self.similarity)
    }

    /// Makes a model's sentences longer (above 0) or shorter (below 0). 1 is a clear change and
    /// 3 a strong one. With your own similarity, move its threshold instead.
    pub fn length(mut self, length: f32) -> Self {
        self.settings.length = length;
        self
    }

    /// Allows no sentence more fragments than this.
    pub fn max_fragments(mut self, limit: usize) -> Self {
        self.settings.max_fragments = Some(limit);
        self
    }

    /// Keeps the fragments at these two indices in one sentence.
    pub fn together(mut self, a: usize, b: usize) -> Self {
        self.settings.together.push([a, b]);
        self
    }

    /// Keeps the fragments at these two indices in different sentences.
    pub fn apart(mut self, a: usize, b: usize) -> Self {
        self.settings.apart.push([a, b]);
        self
    }

    /// Allows only the sentences that pass `test`. It must pass each fragment alone, and the
    /// groups that [`together`](Self::together) forces, or planning fails.
    pub fn accept(mut self, test: impl Fn(FragmentGroup<'_>) -> bool + Send + Sync + 'a) -> Self {
        self.accept.push(Arc::new(test));
        self
    }

    /// Joins neighbours only, for fragments that are in reading order already.
    pub fn keep_order(mut self, keeps_order: bool) -> Self {
        self.settings.keep_order = keeps_order;
        self
    }

    /// Supplies a feature of your own that the model was trained with.
    pub fn extra_feature(mut self, feature: ExtraFeature<'a>) -> Self {
        self.extras.push(feature);
        self
    }

    /// Scores every pair, in quadratic time, and not only those that share words. Extra features
    /// that see past the words may need this. A prose model ignores it.
    pub fn all_pairs(mut self, scores_all_pairs: bool) -> Self {
        self.settings.all_pairs = scores_all_pairs;
        self
    }

    /// After a prose model has made its groups, joins any two neighbouring sentences that safely
    /// make one of at most this many words, and 5 more for each step of [`length`](Self::length).
    ///
    /// The default is 24 for the built-in model. For your own it is 0, which joins none.
    pub fn join_neighbours(mut self, max_words: usize) -> Self {
        self.settings.join_neighbours = Some(max_words);
        self
    }

    /// Words the groups with this fuser.
    pub fn fuser(mut self, fuser: Fuser) -> Self {
        self.settings.fuser = fuser;
        self
    }

    /// Refuses to score every pair of more fragments than this, which takes quadratic memory. That
    /// concerns your own similarity, [`all_pairs`](Self::all_pairs) and models with the paper's
    /// features. The default is 20,000.
    pub fn max_matrix_items(mut self, limit: usize) -> Self {
        self.settings.max_matrix_items = limit;
        self
    }

    /// Refuses to plan more fragments than this at once. The default is 1,000,000.
    pub fn max_input_items(mut self, limit: usize) -> Self {
        self.settings.max_input_items = limit;
        self
    }

    /// Takes all the settings that are data, such as from a file, in place of any set before.
    pub fn replace_settings(self, settings: FragmentSettings) -> Self {
        Self { settings, ..self }
    }

    /// The settings that are data, to save or compare.
    pub fn settings(&self) -> &FragmentSettings {
        &self.settings
    }

    /// The model in use, if any. The default planner gives the one that it uses for trees.
    pub fn model(&self) -> Option<&FragmentModel> {
        if let Similarity::Model(model) = &self.similarity { Some(model) } else { None }
    }
}

/// Whether no fragment has a tree, and the first ones are in English.
fn is_english_text(fragments: &[Fragment]) -> bool {
    let sample =
        fragments.iter().filter(|fragment| fragment.tokens().len() > 0).take(LANGUAGE_SAMPLE);
    fragments.iter().all(|fragment| fragment.root().is_none())
        && sentplan_parse::is_english(&sample.format("\n").to_string())
}

impl fmt::Debug for FragmentPlanner<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FragmentPlanner")
            .field("features", &self.model().map(FragmentModel::features))
            .field("settings", &self.settings)
            .finish_non_exhaustive()
    }
}
