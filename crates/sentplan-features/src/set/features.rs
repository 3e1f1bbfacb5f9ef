//! Describes groups of triples, with the features that a model asks for.

use std::fmt;

use sentplan_triples::{Context, Realizer, Triple};
use serde::{Deserialize, Serialize};

use super::sequence::Sequence;
use crate::v1::set::{AnalysedSet, FactGraph, FeatureName, full, paper};

/// Which features describe a group of triples. The meaning of a name never changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TripleFeatures {
    /// Bayyarapu's cohesion, complexity, dissimilarity and cover of the context.
    Paper,
    /// Size, shape, predicates, and which facts the context asks for.
    #[default]
    Full,
}

/// Describes the subsets of one set of triples. Groups are distinct indices into the triples;
/// one with an index out of range has no features.
///
/// ```
/// use sentplan_features::{Context, SetFeatures, Triple, TripleFeatures};
///
/// let triples = ["Prophase", "Anaphase"].map(|phase| Triple::new("Mitosis", "subevent", phase));
/// let features = SetFeatures::new(TripleFeatures::Paper, &triples, &Context::from("Prophase"));
/// let mut names = Vec::new();
/// features.visit(&[0, 1], |name, _| names.push(name.to_string()));
/// assert!(names.contains(&"cohesion<0.7|cover=1".to_string()));
/// ```
#[derive(Clone)]
pub struct SetFeatures<'a> {
    kind: TripleFeatures,
    set: AnalysedSet<'a>,
    sequence: Option<Sequence>,
}

impl<'a> SetFeatures<'a> {
    /// Analyses a set.
    pub fn new(kind: TripleFeatures, triples: &'a [Triple], context: &Context) -> Self {
        Self { kind, set: AnalysedSet::new(triples, context), sequence: None }
    }

    /// Describes groups as runs of facts that keep their order, in place of its kind of features:
    /// by their length and place, and by what each fact shares with the one before.
    #[must_use]
    pub fn in_order(self) -> Self {
        Self { sequence: Some(Sequence::new(&self.set.graph)), ..self }
    }

    /// Takes complexity from this realizer, and not from the facts' structure.
    #[must_use]
    pub fn realizer(mut self, realizer: &'a dyn Realizer) -> Self {
        self.set.realizer = Some(realizer);
        self
    }

    /// Describes a larger set as one of this size, so that a model stays within what it has seen.
    #[must_use]
    pub fn largest_scope(mut self, largest_scope: usize) -> Self {
        self.set.largest_scope = largest_scope;
        self
    }

    /// The set as the features see it.
    pub fn graph(&self) -> &FactGraph {
        &self.set.graph
    }

    /// Shows `emit` each feature of `group` with its value: its own, then those of its pairs.
    /// A name may come more than once.
    pub fn visit(&self, group: &[usize], mut emit: impl FnMut(FeatureName<'_>, f32)) {
        self.visit_own(group, &mut emit);
        for ([a, b], scale) in full::pairs(group) {
            self.visit_pair(a, b, |name, value| emit(name, value * scale));
        }
    }

    /// The features of `group` that are not those of a pair.
    pub(super) fn visit_own(&self, group: &[usize], mut emit: impl FnMut(FeatureName<'_>, f32)) {
        match (&self.sequence, self.kind) {
            _ if !self.set.graph.holds(group) => {}
            (Some(sequence), _) => sequence.visit(group, self.set.largest_scope, &mut emit),
            (None, TripleFeatures::Paper) => paper::visit(&self.set, group, &mut emit),
            (None, TripleFeatures::Full) => full::visit_group(&self.set, group, &mut emit),
        }
    }

    /// The features of a pair. They do not depend on its group, so their score can be reused.
    pub(super) fn visit_pair(
        &self,
        a: usize,
        b: usize,
        mut emit: impl FnMut(FeatureName<'_>, f32),
    ) {
        if self.kind == TripleFeatures::Full
            && self.sequence.is_none()
            && self.set.graph.holds(&[a, b])
        {
            full::visit_pair(&self.set, a, b, &mut emit);
        }
    }
}

impl fmt::Debug for SetFeatures<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SetFeatures")
            .field("kind", &self.kind)
            .field("triples", &self.set.triples)
            .finish_non_exhaustive()
    }
}
