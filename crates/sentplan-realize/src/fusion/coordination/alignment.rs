//! Finds the beginning and the ending that two clauses share.

use std::ops::Range;

use super::agreement;
use super::conjunct::Conjunct;
use crate::fusion::syntax::{Clause, Relation, Word};

pub(super) struct Alignment<'c, 'a> {
    clauses: [&'c Clause<'a>; 2],
    /// The words of each clause that are compared.
    compared: [Vec<usize>; 2],
    prefix: usize,
    suffix: usize,
}

/// Two conjuncts with the same words around them.
pub(super) struct Pair<'c, 'a> {
    pub(super) first: Conjunct<'c, 'a>,
    pub(super) second: Conjunct<'c, 'a>,
    pub(super) shared_words: usize,
}

impl<'c, 'a> Alignment<'c, 'a> {
    pub(super) fn new(first: &'c Clause<'a>, second: &'c Clause<'a>) -> Self {
        let [mut a, mut b] = [first, second].map(|clause| {
            let words = clause.spoken(0..clause.len());
            words.filter(|&word| !agreement::is_supplied_each(&clause[word])).collect::<Vec<_>>()
        });
        let is_same = |a: Option<&usize>, b: Option<&usize>| {
            a.zip(b).is_some_and(|(&a, &b)| are_alike(&first[a], &second[b]))
        };
        // An opening "But" or "Well", and a closing aside, can stay where they are.
        if !is_same(a.first(), b.first()) {
            let is_loose =
                |word| matches!(first.branch(word), Relation::Coordinator | Relation::Aside);
            a.drain(..a.iter().take_while(|&&word| is_loose(word)).count());
        }
        if !is_same(a.last(), b.last()) {
            while b.pop_if(|word| second.branch(*word) == Relation::Aside).is_some() {}
        }
        let is_shared = |&(a, b): &(&usize, &usize)| is_same(Some(a), Some(b));
        // Only a verb after its subject can be made to agree.
        let is_identical =
            |pair: &(&usize, &usize)| is_shared(pair) && first[*pair.0].key == second[*pair.1].key;
        let prefix = a.iter().zip(&b).take_while(is_identical).count();
        let suffix = a.iter().rev().zip(b.iter().rev()).take_while(is_shared).count();
        Self { clauses: [first, second], compared: [a, b], prefix, suffix }
    }

    /// The words that close the second clause and were not compared.
    pub(super) fn closing_aside(&self) -> Range<usize> {
        let second = self.clauses[1];
        let start = self.compared[1].last().map_or(0, |last| last + 1);
        start..if second.spoken(start..second.len()).next().is_some() {
            second.len()
        } else {
            start
        }
    }

    /// Every way to cut a conjunct from each clause, those that share the most first.
    pub(super) fn pairs(&self) -> impl Iterator<Item = Pair<'c, 'a>> {
        let shortest = self.compared[0].len().min(self.compared[1].len());
        let most = (self.prefix + self.suffix).min(shortest.saturating_sub(1));
        (1..=most).rev().flat_map(move |shared| {
            let prefixes = shared.saturating_sub(self.suffix)..=shared.min(self.prefix);
            prefixes.rev().filter_map(move |prefix| self.pair(prefix, shared - prefix))
        })
    }

    fn pair(&self, prefix: usize, suffix: usize) -> Option<Pair<'c, 'a>> {
        let conjunct = |side: usize| {
            let words = &self.compared[side];
            Conjunct::new(self.clauses[side], words[prefix]..words[words.len() - suffix - 1] + 1)
        };
        Some(Pair { first: conjunct(0)?, second: conjunct(1)?, shared_words: prefix + suffix })
    }
}

/// The same word, but for agreement. "us" is not "US", and "Turkey" is not "turkey".
fn are_alike(a: &Word<'_>, b: &Word<'_>) -> bool {
    if a.key == b.key {
        return a.is_acronym() == b.is_acronym();
    }
    let plural = |verb: &Word<'_>| verb.is_finite().then(|| agreement::plural(verb)).flatten();
    plural(a).is_some_and(|verb| Some(verb) == plural(b))
}
