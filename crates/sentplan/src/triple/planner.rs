//! The triple planner and its settings.

use std::fmt;
use std::sync::Arc;

use sentplan_similarity::TripleModel;
use sentplan_triples::{Context, Realizer, Triple};

use super::PatternRule;
use crate::TripleSettings;

type Accept<'a> = Arc<dyn Fn(TripleGroup<'_>) -> bool + Send + Sync + 'a>;

/// A group that the planner is considering, with its facts in speaking order.
#[derive(Clone, Copy, Debug)]
pub struct TripleGroup<'a> {
    pub(super) indices: &'a [usize],
    pub(super) triples: &'a [&'a Triple],
}

impl<'a> TripleGroup<'a> {
    /// The indices of its facts among your rows.
    pub fn indices(self) -> &'a [usize] {
        self.indices
    }

    /// Its facts.
    pub fn triples(self) -> &'a [&'a Triple] {
        self.triples
    }
}

/// Groups facts into sentences, orders them and says them.
///
/// ```
/// # #[cfg(feature = "open-models")] {
/// use sentplan::TriplePlanner;
///
/// let facts = [
///     ["Norvik", "country", "Norway"],
///     ["Norvik_Airport", "cityServed", "Norvik"],
///     ["Norvik_Airport", "runwayLength", "1800"],
/// ];
/// let plan = TriplePlanner::default().max_facts(2).together(0, 1).plan(facts)?;
/// assert!(plan.groups().eq([&[1, 0][..], &[2]]));
/// println!("{plan}");
/// # }
/// # Ok::<(), sentplan::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct TriplePlanner<'a> {
    model: Option<TripleModel>,
    pub(super) settings: TripleSettings,
    pub(super) accept: Vec<Accept<'a>>,
    pub(super) rules: Vec<PatternRule<'a>>,
    pub(super) realizer: Option<Arc<dyn Realizer + 'a>>,
}

impl<'a> TriplePlanner<'a> {
    /// Plans with a model that you trained or loaded.
    pub fn new(model: TripleModel) -> Self {
        Self { model: Some(model), ..Self::rules_only() }
    }

    /// Plans with no model: only [`rule`](Self::rule) and [`together`](Self::together) join facts.
    pub fn rules_only() -> Self {
        Self {
            model: None,
            settings: TripleSettings::default(),
            accept: Vec::new(),
            rules: Vec::new(),
            realizer: None,
        }
    }

    /// Sets the question that the text answers, or the concepts that it is about.
    pub fn context(mut self, context: impl Into<Context>) -> Self {
        self.settings.context = context.into();
        self
    }

    /// Allows no sentence more facts than this.
    pub fn max_facts(mut self, limit: usize) -> Self {
        self.settings.max_facts = Some(limit);
        self
    }

    /// Keeps the facts at these two indices in one sentence.
    pub fn together(mut self, a: usize, b: usize) -> Self {
        self.settings.together.push([a, b]);
        self
    }

    /// Keeps the facts at these two indices in different sentences.
    pub fn apart(mut self, a: usize, b: usize) -> Self {
        self.settings.apart.push([a, b]);
        self
    }

    /// Allows only the sentences that pass `test`. It must pass each fact alone, and the groups
    /// that [`together`](Self::together) forces, or planning fails.
    pub fn accept(mut self, test: impl Fn(TripleGroup<'_>) -> bool + Send + Sync + 'a) -> Self {
        self.accept.push(Arc::new(test));
        self
    }

    /// Adds a rule that groups facts before the model does.
    pub fn rule(mut self, rule: PatternRule<'a>) -> Self {
        self.rules.push(rule);
        self
    }

    /// Says the facts with this realizer. No group is planned that it has no sentence for.
    /// The plan's text is its [`sentences`](Realizer::sentences), joined by spaces.
    pub fn realizer(self, realizer: impl Realizer + 'a) -> Self {
        Self { realizer: Some(Arc::new(realizer)), ..self }
    }

    /// Keeps the facts in the order given, and only places the sentence breaks.
    pub fn keep_order(mut self, keeps_order: bool) -> Self {
        self.settings.keep_order = keeps_order;
        self
    }

    /// Refuses to plan more facts than this at once. The default is 100,000.
    pub fn max_input_items(mut self, limit: usize) -> Self {
        self.settings.max_input_items = limit;
        self
    }

    /// Takes all the settings that are data, such as from a file, in place of any set before.
    pub fn replace_settings(self, settings: TripleSettings) -> Self {
        Self { settings, ..self }
    }

    /// The settings that are data, to save or compare.
    pub fn settings(&self) -> &TripleSettings {
        &self.settings
    }

    /// The model in use, if any.
    pub fn model(&self) -> Option<&TripleModel> {
        self.model.as_ref()
    }
}

impl fmt::Debug for TriplePlanner<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TriplePlanner")
            .field("model", &self.model)
            .field("settings", &self.settings)
            .finish_non_exhaustive()
    }
}
