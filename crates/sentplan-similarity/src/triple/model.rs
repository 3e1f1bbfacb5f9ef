use std::collections::BTreeSet;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use sentplan_cluster::{Constraints, Partition, SearchError, SetSearch, Strategy};
use sentplan_features::{Context, Realizer, SetFeatures, Triple, TripleFeatures};

use super::Weights;
use super::wire::WireModel;
use crate::{ModelError, file};

/// How a [`TripleModel`] turns the scores of groups into a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TripleMethod {
    /// The plan with the highest total: exact for small sets, multilevel search for large ones.
    Best,
    /// The paper's GC: the likeliest groups that do not overlap.
    GreedyCover,
    /// The paper's HGP and HGPC: a cut of the hypergraph of likely groups.
    MinCut,
}

/// A learnt score for groups of triples, with the method that turns it into a plan.
///
/// Clones share their weights.
#[derive(Clone, Debug, PartialEq)]
pub struct TripleModel {
    pub(crate) features: TripleFeatures,
    pub(crate) method: TripleMethod,
    pub(crate) uses_context: bool,
    /// The most facts in a group, and in a set, that training saw often enough to judge.
    pub(crate) largest_group: usize,
    pub(crate) largest_scope: usize,
    /// Predicates that people joined to facts with no entity in common.
    pub(crate) bridging_predicates: Arc<BTreeSet<String>>,
    /// Added for each pair in a group. It trades precision for recall.
    pub(crate) pair_bonus: f64,
    pub(crate) intercept: f64,
    pub(crate) weights: Arc<Weights>,
}

/// A set of triples to score or group, and the terms on which.
#[derive(Clone)]
#[must_use]
pub struct TripleRequest<'a> {
    triples: &'a [Triple],
    context: &'a Context,
    constraints: Constraints<'a>,
    realizer: Option<&'a dyn Realizer>,
    strategy: Option<Strategy>,
}

impl<'a> TripleRequest<'a> {
    /// A request with no constraints.
    pub fn new(triples: &'a [Triple], context: &'a Context) -> Self {
        Self { triples, context, constraints: Constraints::new(), realizer: None, strategy: None }
    }

    /// Sets the hard constraints.
    pub fn constraints(self, constraints: Constraints<'a>) -> Self {
        Self { constraints, ..self }
    }

    /// Takes the complexity of a group from this realizer.
    pub fn realizer(self, realizer: &'a dyn Realizer) -> Self {
        Self { realizer: Some(realizer), ..self }
    }

    /// Searches in this way, in place of the model's own method.
    pub fn strategy(self, strategy: Strategy) -> Self {
        Self { strategy: Some(strategy), ..self }
    }
}

impl fmt::Debug for TripleRequest<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TripleRequest").field("triples", &self.triples).finish_non_exhaustive()
    }
}

impl TripleModel {
    /// Reads a model file.
    ///
    /// # Errors
    /// If the file cannot be read, is damaged, or is not a triple model of a known version.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, ModelError> {
        file::load(path.as_ref(), Self::from_json)
    }

    /// Writes a model file. Readers see the old file or the new one, never a part.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), ModelError> {
        file::save(path.as_ref(), &self.to_json())
    }

    /// Reads the text of a model file.
    ///
    /// # Errors
    /// If it is damaged, or is not a triple model of a known version.
    pub fn from_json(json: &str) -> Result<Self, ModelError> {
        Ok(file::decode::<WireModel>(json)?.into())
    }

    /// The text of the model's file.
    pub fn to_json(&self) -> String {
        file::encode(&WireModel::from(self))
    }

    /// The features that it scores.
    pub fn features(&self) -> TripleFeatures {
        self.features
    }

    /// How it turns scores into a plan.
    pub fn method(&self) -> TripleMethod {
        self.method
    }

    /// The same scores under another method.
    #[must_use]
    pub fn with_method(self, method: TripleMethod) -> Self {
        Self { method, ..self }
    }

    /// Groups a set of triples.
    ///
    /// # Errors
    /// If the constraints contradict each other.
    pub fn group(&self, request: &TripleRequest<'_>) -> Result<Partition, SearchError> {
        let strategy = request.strategy.unwrap_or(match self.method {
            TripleMethod::Best => Strategy::Best,
            TripleMethod::GreedyCover => Strategy::GreedyCover,
            TripleMethod::MinCut => Strategy::MinCut,
        });
        let features = self.analyse(request);
        let score = |group: &[usize]| {
            let is_probability = matches!(strategy, Strategy::GreedyCover | Strategy::MinCut);
            Some(if is_probability {
                self.probability(&features, group)
            } else {
                self.value(&features, group)
            })
        };
        SetSearch::new(request.triples.len())
            .strategy(strategy)
            .constraints(request.constraints.clone())
            .related(features.related_pairs())
            .largest_group(self.largest_group)
            .run(&score)
    }

    /// What each group adds to the total that [`TripleMethod::Best`] maximises.
    pub fn scores(&self, request: &TripleRequest<'_>, groups: &Partition) -> Vec<f64> {
        let features = self.analyse(request);
        groups.groups().map(|group| self.value(&features, group)).collect()
    }

    fn analyse<'a>(&self, request: &TripleRequest<'a>) -> SetFeatures<'a> {
        let context = if self.uses_context { request.context } else { &Context::default() };
        let features = SetFeatures::new(self.features, request.triples, context)
            .with_largest_scope(self.largest_scope);
        request.realizer.into_iter().fold(features, SetFeatures::with_realizer)
    }

    fn value(&self, features: &SetFeatures<'_>, group: &[usize]) -> f64 {
        match self.features {
            // The expected number of facts that end up in a right group.
            TripleFeatures::Paper => group.len() as f64 * self.probability(features, group),
            _ => self.log_odds(features, group),
        }
    }

    fn probability(&self, features: &SetFeatures<'_>, group: &[usize]) -> f64 {
        1.0 / (1.0 + (-self.log_odds(features, group)).exp())
    }

    fn log_odds(&self, features: &SetFeatures<'_>, group: &[usize]) -> f64 {
        /// Low enough that only a constraint can make such a group.
        const UNRELATED: f64 = -1_000.0;

        if self.features != TripleFeatures::Paper && !self.hangs_together(features, group) {
            return UNRELATED * group.len() as f64;
        }
        let pairs = group.len() * group.len().saturating_sub(1) / 2;
        self.intercept + self.weights.sum(features, group) + self.pair_bonus * pairs as f64
    }

    /// Whether the group is linked by its entities, or each of its parts has a bridging predicate.
    fn hangs_together(&self, features: &SetFeatures<'_>, group: &[usize]) -> bool {
        let parts = features.linked_parts(group);
        let bridges = |fact: usize| {
            features.predicate(fact).is_some_and(|p| self.bridging_predicates.contains(p))
        };
        let has_bridge = |part: &usize| {
            group.iter().zip(&parts).any(|(&fact, own)| own == part && bridges(fact))
        };
        parts.iter().all(|&part| part == 0) || parts.iter().all(has_bridge)
    }
}
