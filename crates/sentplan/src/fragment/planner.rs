//! The fragment planner: its settings, and the way from fragments to a plan.

use std::fmt;
use std::sync::Arc;

use sentplan_cluster::{Constraints, Partition};
use sentplan_fragments::Fragment;
use sentplan_realize::Fuser;
use sentplan_similarity::{ExtraFeature, FragmentModel, FragmentRequest};

use super::FragmentGroup;
use super::own_similarity::OwnSimilarity;
use crate::explanation::index_constraints;
use crate::settings::bounded;
use crate::{Error, FragmentSettings, Plan, PlanConstraint, PlannedSentence};

type Accept<'a> = Arc<dyn Fn(FragmentGroup<'_>) -> bool + Send + Sync + 'a>;

#[derive(Clone)]
pub(super) enum Similarity<'a> {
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
    pub(super) similarity: Similarity<'a>,
    extras: Vec<ExtraFeature<'a>>,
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
        Self { similarity, extras, accept, settings }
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
    /// that see past the words may need this.
    pub fn all_pairs(mut self, scores_all_pairs: bool) -> Self {
        self.settings.all_pairs = scores_all_pairs;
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

    /// The model in use, if any.
    pub fn model(&self) -> Option<&FragmentModel> {
        if let Similarity::Model(model) = &self.similarity { Some(model) } else { None }
    }

    /// Groups the fragments of one document, and fuses each group into a sentence.
    ///
    /// # Errors
    /// As for [`group`](Self::group).
    pub fn plan(&self, fragments: &[Fragment]) -> Result<Plan, Error> {
        Ok(self.say(&self.group(fragments)?, fragments))
    }

    pub(super) fn say(&self, groups: &Partition, fragments: &[Fragment]) -> Plan {
        let sentence = |group: &[usize]| PlannedSentence {
            indices: group.to_vec(),
            text: self.settings.fuser.fuse(group.iter().map(|&index| &fragments[index])),
            spans: Vec::new(),
        };
        Plan { sentences: groups.groups().map(sentence).collect() }
    }

    /// Groups the fragments of one document, and writes no text.
    ///
    /// # Errors
    /// If the constraints contradict each other, one of your functions is missing or not finite,
    /// or the fragments pass a limit.
    pub fn group(&self, fragments: &[Fragment]) -> Result<Partition, Error> {
        self.settings.check(fragments.len())?;
        let constraints = self.compile(&self.constraints(), fragments);
        Ok(match &self.similarity {
            Similarity::Own(own) => own
                .merges(
                    own.matrix(fragments, self.settings.max_matrix_items)?,
                    constraints,
                    self.settings.keep_order,
                )?
                .cut_at(own.threshold)?,
            Similarity::Model(model) => {
                model.group(&self.request(fragments, constraints, self.settings.keep_order))?
            }
        })
    }

    /// Plans plain sentences or clauses. They need no parser. A blank one is a sentence with no text.
    ///
    /// # Errors
    /// As for [`plan`](Self::plan), and if a sentence is larger than 64 MiB.
    pub fn plan_text(
        &self,
        sentences: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Plan, Error> {
        self.plan(&self.fragments_of(sentences)?)
    }

    /// Groups plain sentences or clauses, and writes no text.
    ///
    /// # Errors
    /// As for [`plan_text`](Self::plan_text).
    pub fn group_text(
        &self,
        sentences: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Partition, Error> {
        self.group(&self.fragments_of(sentences)?)
    }

    pub(super) fn fragments_of(
        &self,
        sentences: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Vec<Fragment>, Error> {
        let sentences = bounded(sentences, self.settings.max_input_items);
        sentences.map(|sentence| Ok(Fragment::from_text(sentence.as_ref())?)).collect()
    }

    /// Every constraint in force.
    pub(super) fn constraints(&self) -> Vec<PlanConstraint> {
        let accept = (0..self.accept.len()).map(PlanConstraint::Accept);
        let order = self.settings.keep_order.then_some(PlanConstraint::KeepOrder);
        self.settings.constraints().into_iter().chain(accept).chain(order).collect()
    }

    pub(super) fn compile<'s>(
        &'s self,
        constraints: &[PlanConstraint],
        document: &'s [Fragment],
    ) -> Constraints<'s> {
        constraints.iter().fold(index_constraints(constraints), |all, &constraint| match constraint
        {
            PlanConstraint::Accept(number) => {
                all.accept(move |indices| self.accept[number](FragmentGroup { indices, document }))
            }
            _ => all,
        })
    }

    pub(super) fn request<'s>(
        &'s self,
        fragments: &'s [Fragment],
        constraints: Constraints<'s>,
        keeps_order: bool,
    ) -> FragmentRequest<'s> {
        FragmentRequest::new(fragments)
            .constraints(constraints)
            .extra_features(&self.extras)
            .keep_order(keeps_order)
            .length(self.settings.length)
            .all_pairs(self.settings.all_pairs)
            .max_matrix_items(self.settings.max_matrix_items)
    }
}

impl fmt::Debug for FragmentPlanner<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FragmentPlanner")
            .field("features", &self.model().map(FragmentModel::features))
            .field("settings", &self.settings)
            .finish_non_exhaustive()
    }
}
