//! All that the features read of one set.

use sentplan_triples::{Context, Realizer, Triple};

use super::FactGraph;
use super::facts::Entity;
use super::name::Term;

#[derive(Clone)]
pub(crate) struct AnalysedSet<'a> {
    pub(crate) triples: &'a [Triple],
    pub(crate) graph: FactGraph,
    /// The last word of each fact's object and subject, unless that is a number.
    pub(super) object_words: Vec<Option<Term>>,
    pub(super) subject_words: Vec<Option<Term>>,
    pub(crate) realizer: Option<&'a dyn Realizer>,
    pub(crate) largest_scope: usize,
}

impl<'a> AnalysedSet<'a> {
    pub(crate) fn new(triples: &'a [Triple], context: &Context) -> Self {
        let graph = FactGraph::new(triples, context);
        let last_word = |entity: &Entity| {
            entity.words.last().filter(|_| !entity.is_numeric()).cloned().map(Term::new)
        };
        let facts = || 0..triples.len();
        Self {
            triples,
            object_words: facts().map(|fact| last_word(graph.facts.object(fact))).collect(),
            subject_words: facts().map(|fact| last_word(graph.facts.subject(fact))).collect(),
            graph,
            realizer: None,
            largest_scope: usize::MAX,
        }
    }
}
