//! Triples indexed by the concepts that they name.

use std::collections::HashMap;

use crate::Triple;

/// Triples seen as a conceptual graph: each subject or object is a concept, and each triple is
/// an arc from its subject to its object, labelled with its predicate.
///
/// Names are one concept when they are spelled the same.
///
/// ```
/// use sentplan_triples::{ConceptGraph, Triple};
///
/// let facts = [Triple::new("Mill", "grinds", "Rye"), Triple::new("Rye", "colour", "grey")];
/// let graph = ConceptGraph::new(&facts);
/// assert!(graph.concepts().eq(["Mill", "Rye", "grey"]));
/// assert!(graph.arcs_to("Rye").eq([(0, &facts[0])]));
/// assert!(graph.arcs_from("Rye").eq([(1, &facts[1])]));
/// ```
#[derive(Clone, Debug)]
pub struct ConceptGraph<'a> {
    triples: &'a [Triple],
    concepts: Vec<&'a str>,
    incidence: HashMap<&'a str, Incidence>,
}

/// The indices of the arcs at one concept.
#[derive(Clone, Debug, Default)]
struct Incidence {
    outgoing: Vec<usize>,
    incoming: Vec<usize>,
}

impl<'a> ConceptGraph<'a> {
    /// Indexes the triples, in linear time.
    pub fn new(triples: &'a [Triple]) -> Self {
        let mut graph = Self { triples, concepts: Vec::new(), incidence: HashMap::new() };
        for (index, triple) in triples.iter().enumerate() {
            graph.add_concept(triple.subject()).outgoing.push(index);
            graph.add_concept(triple.object()).incoming.push(index);
        }
        graph
    }

    /// Each concept once, in order of first mention.
    pub fn concepts(&self) -> impl ExactSizeIterator<Item = &'a str> {
        self.concepts.iter().copied()
    }

    /// The triples whose subject is this concept, with their indices. An unknown concept has none.
    pub fn arcs_from<'g>(
        &'g self,
        concept: &str,
    ) -> impl ExactSizeIterator<Item = (usize, &'a Triple)> + use<'a, 'g> {
        self.arcs_at(self.incidence.get(concept).map_or(&[], |arcs| &arcs.outgoing))
    }

    /// The triples whose object is this concept, with their indices. An unknown concept has none.
    pub fn arcs_to<'g>(
        &'g self,
        concept: &str,
    ) -> impl ExactSizeIterator<Item = (usize, &'a Triple)> + use<'a, 'g> {
        self.arcs_at(self.incidence.get(concept).map_or(&[], |arcs| &arcs.incoming))
    }

    fn arcs_at<'g>(
        &self,
        indices: &'g [usize],
    ) -> impl ExactSizeIterator<Item = (usize, &'a Triple)> + use<'a, 'g> {
        let triples = self.triples;
        indices.iter().map(move |&index| (index, &triples[index]))
    }

    fn add_concept(&mut self, name: &'a str) -> &mut Incidence {
        self.incidence.entry(name).or_insert_with(|| {
            self.concepts.push(name);
            Incidence::default()
        })
    }
}
