use std::fmt;

use sentplan_triples::{Context, Realizer, Triple};
use serde::{Deserialize, Serialize};

use super::facts::{Entity, Facts};
use super::name::Term;
use super::relevance::Relevance;
use super::{FeatureName, full, paper, shape};

/// Up to this many facts, every pair counts as related.
const ALL_RELATED: usize = 24;
/// Beyond that, each fact is related to this many others that name the same entity.
const RELATED_BY_ENTITY: usize = 5;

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
    pub(super) triples: &'a [Triple],
    pub(super) facts: Facts,
    pub(super) relevance: Relevance,
    /// The last word of each fact's object and subject, unless that is a number.
    pub(super) object_words: Vec<Option<Term>>,
    pub(super) subject_words: Vec<Option<Term>>,
    pub(super) realizer: Option<&'a dyn Realizer>,
    pub(super) largest_scope: usize,
}

impl<'a> SetFeatures<'a> {
    /// Analyses a set.
    pub fn new(kind: TripleFeatures, triples: &'a [Triple], context: &Context) -> Self {
        let facts = Facts::new(triples);
        let last_word = |entity: &Entity| {
            entity.words.last().filter(|_| !entity.is_numeric()).cloned().map(Term::new)
        };
        let object_words = (0..triples.len()).map(|fact| last_word(facts.object(fact))).collect();
        let subject_words = (0..triples.len()).map(|fact| last_word(facts.subject(fact))).collect();
        let relevance = Relevance::new(&facts, context);
        Self {
            kind,
            triples,
            facts,
            relevance,
            object_words,
            subject_words,
            realizer: None,
            largest_scope: usize::MAX,
        }
    }

    /// Takes complexity from this realizer, and not from the facts' structure.
    #[must_use]
    pub fn realizer(self, realizer: &'a dyn Realizer) -> Self {
        Self { realizer: Some(realizer), ..self }
    }

    /// Describes a larger set as one of this size, so that a model stays within what it has seen.
    #[must_use]
    #[doc(hidden)]
    pub fn largest_scope(self, largest_scope: usize) -> Self {
        Self { largest_scope, ..self }
    }

    /// Shows `emit` each feature of `group` with its value: its own, then those of its pairs.
    /// A name may come more than once.
    pub fn visit(&self, group: &[usize], mut emit: impl FnMut(FeatureName<'_>, f32)) {
        self.visit_own(group, &mut emit);
        for ([a, b], scale) in self.pairs(group) {
            self.visit_pair(a, b, |name, value| emit(name, value * scale));
        }
    }

    /// The features of `group` that are not those of a pair.
    #[doc(hidden)]
    pub fn visit_own(&self, group: &[usize], mut emit: impl FnMut(FeatureName<'_>, f32)) {
        match self.kind {
            _ if !self.holds(group) => {}
            TripleFeatures::Paper => paper::visit(self, group, &mut emit),
            TripleFeatures::Full => full::visit_group(self, group, &mut emit),
        }
    }

    /// The pairs of `group`, each with the factor on its features. That factor makes them weigh
    /// in proportion to the group's size, and not to its square.
    #[doc(hidden)]
    pub fn pairs(&self, group: &[usize]) -> impl Iterator<Item = ([usize; 2], f32)> {
        let scale = 2.0 / group.len() as f32;
        (0..group.len()).flat_map(move |first| {
            group[first + 1..].iter().map(move |&b| ([group[first], b], scale))
        })
    }

    /// The features of a pair. They do not depend on its group, so their score can be reused.
    #[doc(hidden)]
    pub fn visit_pair(&self, a: usize, b: usize, mut emit: impl FnMut(FeatureName<'_>, f32)) {
        if self.kind == TripleFeatures::Full && self.holds(&[a, b]) {
            full::visit_pair(self, a, b, &mut emit);
        }
    }

    /// The predicate of a fact, as feature names spell it.
    #[doc(hidden)]
    pub fn predicate(&self, fact: usize) -> Option<&str> {
        self.facts.facts.get(fact).map(|fact| fact.predicate.text())
    }

    /// For each fact, numbers for its subject and its object that are equal for one entity.
    #[doc(hidden)]
    pub fn entities(&self) -> impl Iterator<Item = [usize; 2]> {
        self.facts.facts.iter().map(|fact| [fact.subject, fact.object])
    }

    /// Whether the context asks for this fact in particular.
    #[doc(hidden)]
    pub fn is_asked(&self, fact: usize) -> bool {
        self.relevance.is_asked.get(fact) == Some(&true)
    }

    /// Labels the members of `group` alike if a chain of shared entities within it links them.
    #[doc(hidden)]
    pub fn linked_parts(&self, group: &[usize]) -> Vec<usize> {
        if self.holds(group) { shape::parts(&self.facts, group) } else { Vec::new() }
    }

    /// The pairs of facts worth trying in one group. Their number is linear in a large set.
    #[doc(hidden)]
    pub fn related_pairs(&self) -> Vec<[usize; 2]> {
        let count = self.triples.len();
        if count <= ALL_RELATED {
            return (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b])).collect();
        }
        let mut pairs = Vec::new();
        for entity in self.facts.entities.iter().filter(|entity| entity.links()) {
            // Sorting puts like predicates within reach of each other.
            let mut naming = [&entity.into, &entity.out].map(Vec::clone);
            naming.iter_mut().for_each(|facts| {
                facts.sort_by_key(|&fact| (!self.is_asked(fact), &self.facts.facts[fact].predicate))
            });
            let naming = naming.concat();
            for (place, &a) in naming.iter().enumerate() {
                pairs.extend(naming[place + 1..].iter().take(RELATED_BY_ENTITY).map(|&b| [a, b]));
            }
        }
        pairs
    }

    fn holds(&self, group: &[usize]) -> bool {
        !group.is_empty() && group.iter().all(|&fact| fact < self.triples.len())
    }
}

impl fmt::Debug for SetFeatures<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SetFeatures")
            .field("kind", &self.kind)
            .field("triples", &self.triples)
            .finish_non_exhaustive()
    }
}
