//! Describes a run of facts that are to be said in the order given.
//!
//! A run has features for its length and place, and for each *join*: two neighbours with no
//! sentence break between them.

use itertools::Itertools;

use crate::v1::set::{FactGraph, FeatureName, Part, Term, count, flag, parts};

#[derive(Clone, Debug)]
pub(super) struct Sequence {
    facts: Vec<Fact>,
}

#[derive(Clone, Debug)]
struct Fact {
    subject: usize,
    object: usize,
    predicate: Term,
    is_asked: bool,
    /// Whether no fact before it has its subject.
    is_new_subject: bool,
}

impl Sequence {
    pub(super) fn new(graph: &FactGraph) -> Self {
        let mut subjects = rustc_hash::FxHashSet::default();
        let facts = graph.edges().map(|edge| Fact {
            subject: edge.subject,
            object: edge.object,
            predicate: Term::new(edge.predicate.into()),
            is_asked: edge.is_asked,
            is_new_subject: subjects.insert(edge.subject),
        });
        Self { facts: facts.collect() }
    }

    /// A set larger than `largest_scope` is described as one of that size.
    pub(super) fn visit(
        &self,
        run: &[usize],
        largest_scope: usize,
        emit: &mut impl FnMut(FeatureName<'_>, f32),
    ) {
        let (Some(&first), Some(&last)) = (run.first(), run.last()) else { return };
        let mut emit = |name: &[Part<'_>]| emit(FeatureName::new(name), 1.0);
        let [length, in_set, place, subjects, opens, closes] =
            parts!["length", "in_set", "place", "subjects", "opens", "closes"];
        let (size, scope) = (count(run.len()), count(self.facts.len().min(largest_scope)));
        emit(&[length, size]);
        emit(&[in_set, scope, size]);
        emit(&[place, scope, size, flag(first == 0), flag(last + 1 == self.facts.len())]);
        emit(&[
            subjects,
            size,
            count(run.iter().map(|&fact| self.facts[fact].subject).unique().count()),
        ]);
        emit(&[opens, self.facts[first].predicate.part(), flag(run.len() == 1)]);
        emit(&[closes, self.facts[last].predicate.part(), flag(last + 1 == self.facts.len())]);
        for (&a, &b) in run.iter().tuple_windows() {
            let [join, around, at, from, to, pair, new, asked, back] =
                parts!["join", "around", "at", "from", "to", "pair", "new", "asked", "back"];
            let (link, [before, after]) =
                (self.link(Some(a), b), [a, b].map(|fact| &self.facts[fact]));
            emit(&[join, link]);
            emit(&[around, self.link(a.checked_sub(1), a), link, self.link(Some(b), b + 1)]);
            emit(&[at, scope, link]);
            emit(&[
                new,
                link,
                flag(after.is_new_subject),
                flag(after.subject == self.facts[0].subject),
            ]);
            emit(&[asked, flag(before.is_asked), flag(after.is_asked)]);
            emit(&[back, self.link(Some(first), b), link]);
            emit(&[from, link, before.predicate.part()]);
            emit(&[to, link, after.predicate.part()]);
            emit(&[pair, before.predicate.part(), after.predicate.part()]);
        }
    }

    /// What a fact has in common with an earlier one.
    fn link(&self, earlier: Option<usize>, later: usize) -> Part<'static> {
        let [edge, list, subject, chain, reverse, object, none] =
            parts!["edge", "list", "subject", "chain", "reverse", "object", "none"];
        match earlier.and_then(|earlier| self.facts.get(earlier)).zip(self.facts.get(later)) {
            None => edge,
            Some((a, b)) if a.subject == b.subject && a.predicate == b.predicate => list,
            Some((a, b)) if a.subject == b.subject => subject,
            Some((a, b)) if a.object == b.subject => chain,
            Some((a, b)) if a.subject == b.object => reverse,
            Some((a, b)) if a.object == b.object => object,
            Some(_) => none,
        }
    }
}
