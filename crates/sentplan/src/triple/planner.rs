use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use sentplan_cluster::{Constraints, Partition, SetSearch, Strategy};
use sentplan_realize::EnglishRealizer;
use sentplan_similarity::{TripleModel, TripleRequest};
use sentplan_triples::{Context, Realizer, ToTriple, Triple, TripleSet};

use super::PatternRule;
use super::order::Outline;
use crate::{Error, Plan, PlannedSentence};

type Accept<'a> = Arc<dyn Fn(FactGroup<'_>) -> bool + Send + Sync + 'a>;

/// A group that the planner is considering, with its facts in speaking order.
#[derive(Clone, Copy, Debug)]
pub struct FactGroup<'a> {
    indices: &'a [usize],
    triples: &'a [&'a Triple],
}

impl<'a> FactGroup<'a> {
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
/// # #[cfg(feature = "default-models")] {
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
    context: Context,
    constraints: Constraints<'a>,
    accept: Vec<Accept<'a>>,
    rules: Vec<PatternRule<'a>>,
    realizer: Option<Arc<dyn Realizer + 'a>>,
    keeps_order: bool,
}

/// Plans with the built-in model.
#[cfg(feature = "default-models")]
impl Default for TriplePlanner<'_> {
    fn default() -> Self {
        static MODEL: std::sync::LazyLock<TripleModel> = std::sync::LazyLock::new(|| {
            TripleModel::from_json(include_str!("../../models/triples.json"))
                .expect("the tests load every built-in model")
        });
        Self::new(MODEL.clone())
    }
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
            context: Context::default(),
            constraints: Constraints::new(),
            accept: Vec::new(),
            rules: Vec::new(),
            realizer: None,
            keeps_order: false,
        }
    }

    /// Sets the question that the text answers, or the concepts that it is about.
    pub fn context(self, context: impl Into<Context>) -> Self {
        Self { context: context.into(), ..self }
    }

    /// Allows no sentence more facts than this.
    pub fn max_facts(self, limit: usize) -> Self {
        Self { constraints: self.constraints.max_items(limit), ..self }
    }

    /// Keeps the facts at these two indices in one sentence.
    pub fn together(self, a: usize, b: usize) -> Self {
        Self { constraints: self.constraints.together(a, b), ..self }
    }

    /// Keeps the facts at these two indices in different sentences.
    pub fn apart(self, a: usize, b: usize) -> Self {
        Self { constraints: self.constraints.apart(a, b), ..self }
    }

    /// Allows only the sentences that pass `test`. It must pass each fact alone, and the groups
    /// that [`together`](Self::together) forces, or planning fails.
    pub fn accept(mut self, test: impl Fn(FactGroup<'_>) -> bool + Send + Sync + 'a) -> Self {
        self.accept.push(Arc::new(test));
        self
    }

    /// Adds a rule that groups facts before the model does.
    pub fn rule(mut self, rule: PatternRule<'a>) -> Self {
        self.rules.push(rule);
        self
    }

    /// Says the facts with this realizer. No group is planned that it has no sentence for.
    pub fn realizer(self, realizer: impl Realizer + 'a) -> Self {
        Self { realizer: Some(Arc::new(realizer)), ..self }
    }

    /// Keeps the facts in the order given, and only places the sentence breaks.
    pub fn keep_order(self, keeps_order: bool) -> Self {
        Self { keeps_order, ..self }
    }

    /// The model in use, if any.
    pub fn model(&self) -> Option<&TripleModel> {
        self.model.as_ref()
    }

    /// Plans a text for these facts.
    ///
    /// # Errors
    /// If the constraints contradict each other, or name a fact that is not there.
    pub fn plan(&self, rows: impl IntoIterator<Item = impl ToTriple>) -> Result<Plan, Error> {
        self.plan_set(&TripleSet::new(rows))
    }

    /// Plans a text for a set. If the set has a context, it replaces the planner's.
    ///
    /// # Errors
    /// As for [`plan`](Self::plan).
    pub fn plan_set(&self, set: &TripleSet) -> Result<Plan, Error> {
        let outline = Outline::new(set.triples(), self.context_of(set));
        let partition = self.group(set, &outline)?;
        let groups =
            if self.keeps_order { partition.to_groups() } else { outline.arrange(&partition) };

        let facts: Vec<Vec<&Triple>> = groups.iter().map(|group| select(set, group)).collect();
        let facts: Vec<&[&Triple]> = facts.iter().map(Vec::as_slice).collect();
        let texts = match &self.realizer {
            Some(realizer) => realizer.sentences(&facts),
            None => EnglishRealizer::new().sentences(&facts),
        };
        let texts = texts.filter(|texts| texts.len() == groups.len()).ok_or(Error::Unrealized)?;
        let sentences =
            groups.into_iter().zip(texts).map(|(indices, text)| PlannedSentence { indices, text });
        Ok(Plan { sentences: sentences.collect() })
    }

    /// Plans as [`plan`](Self::plan) does, and gives the reasons.
    ///
    /// # Errors
    /// As for [`plan`](Self::plan).
    pub fn explain(
        &self,
        rows: impl IntoIterator<Item = impl ToTriple>,
    ) -> Result<crate::Explanation, Error> {
        self.explain_set(&TripleSet::new(rows))
    }

    /// Plans as [`plan_set`](Self::plan_set) does, and gives the reasons.
    ///
    /// # Errors
    /// As for [`plan`](Self::plan).
    pub fn explain_set(&self, set: &TripleSet) -> Result<crate::Explanation, Error> {
        let plan = self.plan_set(set)?;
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
            items: set.triples().iter().map(Triple::to_string).collect(),
            dendrogram: None,
            threshold: None,
        })
    }

    fn context_of<'s>(&'s self, set: &'s TripleSet) -> &'s Context {
        if set.context().is_empty() { &self.context } else { set.context() }
    }

    fn group(&self, set: &TripleSet, outline: &Outline) -> Result<Partition, Error> {
        let (triples, constraints) = (set.triples(), self.constraints_for(set, outline));
        let Some(model) = &self.model else {
            // With groups of one at most, neither strategy joins anything of its own accord.
            let strategy =
                if self.keeps_order { Strategy::InOrder } else { Strategy::PregroupOnly };
            let search = SetSearch::new(triples.len()).strategy(strategy).largest_group(1);
            return Ok(search.constraints(constraints).run(&|_: &[usize]| Some(0.0))?);
        };
        let mut request =
            TripleRequest::new(triples, self.context_of(set)).constraints(constraints);
        if let Some(realizer) = &self.realizer {
            request = request.realizer(realizer.as_ref());
        }
        if self.keeps_order {
            request = request.strategy(Strategy::InOrder);
        }
        Ok(model.group(&request)?)
    }

    fn constraints_for<'s>(&'s self, set: &'s TripleSet, outline: &'s Outline) -> Constraints<'s> {
        let mut constraints: Constraints<'s> = self.constraints.clone();
        // A fact that is given twice is said once if both copies are in one sentence.
        let mut seen = HashSet::new();
        if !self.keeps_order && !set.triples().iter().all(|triple| seen.insert(triple)) {
            constraints = constraints.pregroup(|a, b| set.triples()[a] == set.triples()[b]);
        }
        for rule in &self.rules {
            constraints =
                constraints.pregroup(|a, b| rule.matches(&set.triples()[a], &set.triples()[b]));
        }
        if self.accept.is_empty() && self.realizer.is_none() {
            return constraints;
        }
        constraints.accept(|group| {
            let indices =
                if self.keeps_order { group.to_vec() } else { outline.arrange_facts(group) };
            let group = FactGroup { indices: &indices, triples: &select(set, &indices) };
            self.accept.iter().all(|test| test(group))
                && self.realizer.iter().all(|realizer| realizer.sentence(group.triples).is_some())
        })
    }
}

fn select<'s>(set: &'s TripleSet, indices: &[usize]) -> Vec<&'s Triple> {
    indices.iter().map(|&fact| &set.triples()[fact]).collect()
}

impl fmt::Debug for TriplePlanner<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TriplePlanner")
            .field("model", &self.model)
            .field("context", &self.context)
            .field("constraints", &self.constraints)
            .field("keeps_order", &self.keeps_order)
            .finish_non_exhaustive()
    }
}
