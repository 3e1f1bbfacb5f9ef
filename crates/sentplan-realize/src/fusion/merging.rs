//! Chooses which two clauses merge next.

use std::cmp::Reverse;

use sentplan_fragments::Upos;

use super::coordination::{Coordination, coordinate};
use super::embedding::{embed, is_description};
use super::syntax::{Clause, Word};

/// The places of two clauses.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Pair {
    earlier: usize,
    later: usize,
}

/// A clause that says both of a pair, and takes the place of the earlier.
struct Merge<'a> {
    pair: Pair,
    clause: Clause<'a>,
}

/// Merges clauses until no merge is safe, or none stays within `max_words`.
pub(super) fn merge_all(mut clauses: Vec<Clause<'_>>, max_words: usize) -> Vec<Clause<'_>> {
    while let Some(Merge { pair, clause }) = next_merge(&clauses, max_words) {
        clauses[pair.earlier] = clause;
        clauses.remove(pair.later);
    }
    clauses
}

/// Lists come first, since a noun that several conjuncts repeat should be described once.
fn next_merge<'a>(clauses: &[Clause<'a>], max_words: usize) -> Option<Merge<'a>> {
    let fits = |clause: &Clause<'_>| clause.word_count() <= max_words;
    let lists = pairs(clauses.len()).filter_map(|pair| {
        let list = coordinate(&clauses[pair.earlier], &clauses[pair.later])?;
        let is_allowed =
            fits(&list.clause) && can_move_up(&clauses[pair.earlier..=pair.later], &list);
        is_allowed.then_some((pair, list))
    });
    let lists: Vec<_> = lists.collect();
    let embedding = |pair: Pair| {
        let clause = embed(&clauses[pair.earlier], &clauses[pair.later]).filter(fits)?;
        Some(Merge { pair, clause })
    };
    let embedding_in_later = |pair: Pair| {
        let (guest, host) = (&clauses[pair.earlier], &clauses[pair.later]);
        let is_next = pair.earlier + 1 == pair.later;
        let clause = is_next.then(|| embed(host, guest))?.filter(fits)?;
        Some(Merge { pair, clause })
    };

    if lists.iter().all(|(_, list)| list.is_loose) {
        let listed = || lists.iter().map(|&(pair, _)| pair);
        let mut descriptions =
            listed().filter(|pair| is_description(&clauses[pair.earlier], &clauses[pair.later]));
        // A host that describes an earlier noun goes there first, while its subject is unchanged.
        let describe = |pair: Pair| {
            let hosts =
                pairs_ending_at(pair.earlier).filter(|host| listed().all(|list| list != *host));
            hosts.chain([pair]).find_map(embedding)
        };
        if let Some(merge) = descriptions.find_map(describe) {
            return Some(merge);
        }
    }
    let best = lists.into_iter().min_by_key(|(pair, list)| {
        (list.is_loose, pair.later - pair.earlier > 1, Reverse(list.shared_words))
    });
    match best {
        Some((pair, list)) => Some(Merge { pair, clause: list.clause }),
        None => pairs(clauses.len())
            .find_map(embedding)
            .or_else(|| pairs(clauses.len()).find_map(embedding_in_later)),
    }
}

fn pairs(clauses: usize) -> impl Iterator<Item = Pair> {
    (0..clauses).flat_map(pairs_ending_at)
}

/// Nearest first.
fn pairs_ending_at(later: usize) -> impl Iterator<Item = Pair> {
    (0..later).rev().map(move |earlier| Pair { earlier, later })
}

/// Whether the last clause can join the first without changing what a pronoun points at.
fn can_move_up(clauses: &[Clause<'_>], list: &Coordination<'_>) -> bool {
    let subject_is = |clause: &Clause<'_>, test: fn(&Word<'_>) -> bool| {
        clause.subject(clause.root()).is_some_and(|subject| test(&clause[subject]))
    };
    let [first, between @ .., _] = clauses else { return false };
    let points_back = |clause| subject_is(clause, |word| word.is("he she it they this that"));
    let shares_only_pronoun = list.is_loose && subject_is(first, |word| word.upos == Upos::Pron);
    between.is_empty() || !(shares_only_pronoun || between.iter().any(points_back))
}
