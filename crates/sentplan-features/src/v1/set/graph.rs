//! Which facts of a set name the same entities, and which answer the context.

use itertools::Itertools;
use sentplan_triples::{Context, Triple};

use super::facts::Facts;
use super::relevance::Relevance;

/// Up to this many facts, every pair counts as related.
const ALL_RELATED: usize = 24;
/// Beyond that, each fact is related to this many others that name the same entity.
const RELATED_BY_ENTITY: usize = 5;

/// A set of triples as models see it: each fact is an edge between two entities.
///
/// Names are one entity if they have the same [`words`](sentplan_triples::words) and symbols.
/// Facts that name one entity are linked, unless it is only a number or a truth value.
///
/// ```
/// use sentplan_features::{FactGraph, Triple};
///
/// let triples = [
///     Triple::new("Harbour_Mill", "floorCount", "4"),
///     Triple::new("Ann", "age", "4"),
///     Triple::new("harbour mill", "owner", "Bob"),
/// ];
/// let graph = FactGraph::new(&triples, &"Who is the owner?".into());
/// assert_eq!(graph.components(&[0, 1, 2]), [0, 1, 0]);
///
/// let edges: Vec<_> = graph.edges().collect();
/// assert_eq!(edges[0].subject, edges[2].subject);
/// assert_eq!((edges[0].predicate, edges[0].is_asked), ("floor_count", false));
/// assert!(edges[2].is_asked);
/// ```
#[derive(Clone, Debug)]
pub struct FactGraph {
    pub(super) facts: Facts,
    pub(super) relevance: Relevance,
}

/// One fact of a [`FactGraph`]. Entities are numbered from 0, in order of first mention.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FactEdge<'a> {
    /// The entity that is its subject.
    pub subject: usize,
    /// Its predicate, as feature names spell it.
    pub predicate: &'a str,
    /// The entity that is its object.
    pub object: usize,
    /// Whether the context asks for this fact in particular.
    pub is_asked: bool,
}

impl FactGraph {
    /// Analyses a set.
    pub fn new(triples: &[Triple], context: &Context) -> Self {
        let facts = Facts::new(triples);
        Self { relevance: Relevance::new(&facts, context), facts }
    }

    /// The edge of each triple, in order.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = FactEdge<'_>> {
        self.facts.facts.iter().zip(&self.relevance.is_asked).map(|(fact, &is_asked)| FactEdge {
            subject: fact.subject,
            predicate: fact.predicate.text(),
            object: fact.object,
            is_asked,
        })
    }

    /// For each member of `group`, the place in it of the first member that it is linked to,
    /// directly or through other members. Empty if an index is out of range.
    pub fn components(&self, group: &[usize]) -> Vec<usize> {
        if !self.holds(group) {
            return Vec::new();
        }
        let mut labels: Vec<usize> = (0..group.len()).collect();
        for later in 1..group.len() {
            for earlier in 0..later {
                let (low, high) =
                    (labels[earlier].min(labels[later]), labels[earlier].max(labels[later]));
                if low != high && self.facts.are_linked(group[earlier], group[later]) {
                    labels
                        .iter_mut()
                        .filter(|label| **label == high)
                        .for_each(|label| *label = low);
                }
            }
        }
        labels
    }

    /// The pairs of facts worth trying in one group: all in a small set, and a few for each fact
    /// in a large one. A pair may come twice, or in either order.
    pub fn related_pairs(&self) -> Vec<[usize; 2]> {
        let count = self.facts.facts.len();
        if count <= ALL_RELATED {
            return (0..count).array_combinations().collect();
        }
        // Sorting puts like predicates within reach of each other.
        let rank =
            |&fact: &usize| (!self.relevance.is_asked[fact], &self.facts.facts[fact].predicate);
        let mut pairs = Vec::new();
        for entity in self.facts.entities.iter().filter(|entity| entity.links()) {
            let sides = [&entity.into, &entity.out].into_iter();
            let naming =
                sides.flat_map(|facts| facts.iter().copied().sorted_by_key(rank)).collect_vec();
            for (place, &a) in naming.iter().enumerate() {
                pairs.extend(naming[place + 1..].iter().take(RELATED_BY_ENTITY).map(|&b| [a, b]));
            }
        }
        pairs
    }

    /// Whether the group has members, and each is one of the facts.
    pub(crate) fn holds(&self, group: &[usize]) -> bool {
        !group.is_empty() && group.iter().all(|&fact| fact < self.facts.facts.len())
    }
}
