//! Finds the beginning and the ending that two clauses share.

use std::ops::Range;

use sentplan_english::Class;
use sentplan_syntax::{Node, Relation};

use super::agreement;
use super::conjunct::Conjunct;
use crate::clause::Clause;

pub(super) struct Alignment<'c, 'a> {
    clauses: [&'c Clause<'a>; 2],
    compared: [Vec<Unit>; 2],
    prefix: usize,
    suffix: usize,
}

/// What is compared as one: a word, or a mention of an entity that both clauses mention.
#[derive(Clone, Debug)]
struct Unit {
    words: Range<usize>,
    head: usize,
    entity: Option<usize>,
}

/// Two conjuncts with the same words around them.
#[derive(Clone, Debug)]
pub(super) struct Pair<'c, 'a> {
    pub(super) first: Conjunct<'c, 'a>,
    pub(super) second: Conjunct<'c, 'a>,
    pub(super) shared_words: usize,
    /// The heads of the words and mentions around them, in each clause.
    pub(super) shared: Vec<[usize; 2]>,
}

impl Pair<'_, '_> {
    pub(super) fn swapped(&self) -> Self {
        let shared = self.shared.iter().map(|&[a, b]| [b, a]).collect();
        Self { first: self.second.clone(), second: self.first.clone(), shared, ..*self }
    }
}

impl<'c, 'a> Alignment<'c, 'a> {
    pub(super) fn new(first: &'c Clause<'a>, second: &'c Clause<'a>) -> Self {
        let are_classes = first.is_classification() && second.is_classification();
        let differ_in_number =
            are_classes && first[first.root()].is_plural() != second[second.root()].is_plural();
        let [mut a, mut b] = [(first, second), (second, first)].map(|(clause, other)| {
            let mut units = units(clause, other);
            // "Oslo and Bergen are cities" can take in "Bodø is a city".
            let is_article = |word: &Node<'_>| word.is("a") && word.head == Some(clause.root());
            units.retain(|unit| !(differ_in_number && is_article(&clause[unit.head])));
            units
        });
        let is_same = |a: Option<&Unit>, b: Option<&Unit>| {
            a.zip(b).is_some_and(|(a, b)| match (a.entity, b.entity) {
                (None, None)
                    if are_classes && [a.head, b.head] == [first.root(), second.root()] =>
                {
                    first[a.head].base_form() == second[b.head].base_form()
                }
                (None, None) => are_alike(&first[a.head], &second[b.head]),
                (ours, theirs) => ours == theirs,
            })
        };
        // An opening "But" or "Well", and a closing aside, can stay where they are.
        if !is_same(a.first(), b.first()) {
            let is_loose = |unit: &&Unit| {
                first.branch(unit.head) == Relation::Coordinator
                    || first.branch(unit.head).is_aside()
                    || opens_sequel(first, unit.head)
            };
            a.drain(..a.iter().take_while(is_loose).count());
            b.drain(..usize::from(opens_sequel(second, 0)).min(b.len()));
        }
        if !is_same(a.last(), b.last()) {
            while b.pop_if(|unit| second.branch(unit.head).is_aside()).is_some() {}
        }
        let is_shared = |&(a, b): &(&Unit, &Unit)| is_same(Some(a), Some(b));
        // Only a verb after its subject can be made to agree.
        let is_identical = |pair @ &(a, b): &(&Unit, &Unit)| {
            is_shared(pair) && (a.entity.is_some() || first[a.head].key() == second[b.head].key())
        };
        let prefix = a.iter().zip(&b).take_while(is_identical).count();
        let suffix = a.iter().rev().zip(b.iter().rev()).take_while(is_shared).count();
        Self { clauses: [first, second], compared: [a, b], prefix, suffix }
    }

    /// The "then" that opens the second clause, if it was not compared.
    pub(super) fn opening_sequencer(&self) -> Option<usize> {
        let is_left_out = self.compared[1].first().is_some_and(|unit| unit.words.start > 0);
        (is_left_out && opens_sequel(self.clauses[1], 0)).then_some(0)
    }

    /// The words that close the second clause and were not compared.
    pub(super) fn closing_aside(&self) -> Range<usize> {
        let second = self.clauses[1];
        let start = self.compared[1].last().map_or(0, |last| last.words.end);
        start..if second.words(start..second.len()).next().is_some() { second.len() } else { start }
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
            let units = &self.compared[side];
            let words = units[prefix].words.start..units[units.len() - suffix - 1].words.end;
            Conjunct::new(self.clauses[side], words)
        };
        let (first, second) = (conjunct(0)?, conjunct(1)?);
        let [a, b] = &self.compared;
        let shared =
            a.iter().zip(b).take(prefix).chain(a.iter().rev().zip(b.iter().rev()).take(suffix));
        let shared_words = shared.clone().map(|(a, b)| a.words.len().min(b.words.len())).sum();
        Some(Pair {
            first,
            second,
            shared_words,
            shared: shared.map(|(a, b)| [a.head, b.head]).collect(),
        })
    }
}

fn opens_sequel(clause: &Clause<'_>, word: usize) -> bool {
    word == 0
        && clause[0].is_a(Class::Sequencer)
        && clause[0].head == Some(clause.root())
        && clause[0].relation() == Relation::Adverb
}

fn units(clause: &Clause<'_>, other: &Clause<'_>) -> Vec<Unit> {
    let mut units: Vec<Unit> = Vec::new();
    for word in
        clause.words(0..clause.len()).filter(|&word| !agreement::is_supplied_each(&clause[word]))
    {
        if units.last().is_some_and(|last| last.words.contains(&word)) {
            continue;
        }
        let is_shared = |entity: &usize| {
            (0..other.len())
                .any(|noun| other[noun].entity == Some(*entity) && mention(other, noun).is_some())
        };
        let entity = clause[word].entity.filter(is_shared);
        let Some(words) = entity.and_then(|_| mention(clause, word)) else {
            units.push(Unit { words: word..word + 1, head: word, entity: None });
            continue;
        };
        units.retain(|unit| unit.words.end <= words.start);
        units.push(Unit { words, head: word, entity });
    }
    units
}

/// The words of the mention at `noun`. A subject has all that describes it, which is then shared.
fn mention(clause: &Clause<'_>, noun: usize) -> Option<Range<usize>> {
    if clause.has(noun, Relation::Conjunct)
        || clause.is_predicate(noun) && !clause.has(noun, Relation::Case)
    {
        return None;
    }
    let is_whole = match clause[noun].relation() {
        Relation::Subject => clause[noun].head > Some(noun),
        relation => relation == Relation::Possessor,
    };
    let mut words = if is_whole { clause.extent(noun) } else { clause.core(noun) };
    // "Auckland, New Zealand"
    let is_region = |&other: &usize| {
        clause.extent(other).start == words.end + 1
            && clause[words.end].is_supplied()
            && !clause.has(other, Relation::Case)
    };
    if let Some(region) = clause.all(noun, Relation::NounModifier).find(is_region) {
        words.end = clause.extent(region).end;
    }
    clause
        .words(words.clone())
        .all(|word| clause.lineage(word).any(|above| above == noun))
        .then_some(words)
}

/// The same word, but for agreement. "us" is not "US", and "Turkey" is not "turkey".
fn are_alike(a: &Node<'_>, b: &Node<'_>) -> bool {
    if a.key() == b.key() {
        return a.is_acronym() == b.is_acronym();
    }
    let plural = |verb: &Node<'_>| verb.is_finite().then(|| agreement::plural(verb)).flatten();
    plural(a).is_some_and(|verb| Some(verb) == plural(b))
}
