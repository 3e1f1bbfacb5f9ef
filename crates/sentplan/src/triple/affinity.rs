//! The facts that share a sentence whatever a model thinks: repeats, implied facts, and those that
//! a realizer says go together.

use std::collections::HashMap;

use itertools::Itertools;
use sentplan_cluster::Partition;
use sentplan_triples::{FactRole, Triple};

/// More facts than this that go together are parted evenly.
const MAX_COMPANIONS: usize = 8;

const MAX_STEPS: usize = 4;

/// For each fact, the one that says it: itself, its first copy, or one that implies it.
pub(super) fn said_by(triples: &[Triple], roles: &[FactRole]) -> Vec<usize> {
    let mut firsts = HashMap::new();
    let said_by = triples.iter().enumerate().map(|(fact, triple)| {
        let first = *firsts.entry(triple).or_insert(fact);
        // A realizer's roles may chain, or even run in a circle.
        let next = |&fact: &usize| roles.get(fact)?.implied_by.filter(|&by| by < triples.len());
        std::iter::successors(Some(first), next).take(MAX_STEPS).last().unwrap_or(first)
    });
    said_by.collect()
}

/// Puts the realizer's outline in the place of its hints. `None` if it leaves out a fact to be said.
pub(super) fn outlined(roles: &[FactRole]) -> Option<Vec<FactRole>> {
    let mut firsts = HashMap::new();
    let roles = roles.iter().enumerate().map(|(fact, role)| {
        let mut role = role.clone();
        if role.implied_by.is_none() {
            let [sentence, _] = role.outline?;
            role.goes_with = Some(*firsts.entry(sentence).or_insert(fact));
        }
        Some(role)
    });
    roles.collect::<Option<_>>().filter(|_| !firsts.is_empty())
}

/// For each fact, the first of those that it goes with. An answer goes only with other answers.
pub(super) fn leaders(said_by: &[usize], roles: &[FactRole], is_asked: &[bool]) -> Vec<usize> {
    let mut firsts = HashMap::new();
    let leaders = said_by.iter().map(|&fact| {
        let with = roles.get(fact).and_then(|role| role.goes_with).unwrap_or(fact);
        *firsts.entry((with, is_asked[fact])).or_insert(fact)
    });
    leaders.collect()
}

/// The facts that go together, with those that they say.
pub(super) fn companions(said_by: &[usize], roles: &[FactRole], is_asked: &[bool]) -> Partition {
    let leaders = leaders(said_by, roles, is_asked);
    let mut parts = vec![0; said_by.len()];
    let said = (0..said_by.len()).filter(|&fact| said_by[fact] == fact);
    for facts in said.into_group_map_by(|&fact| leaders[fact]).into_values() {
        let size = facts.len().div_ceil(facts.len().div_ceil(MAX_COMPANIONS));
        let in_time =
            facts.into_iter().sorted_by_key(|&fact| roles.get(fact).and_then(|role| role.time));
        in_time.enumerate().for_each(|(place, fact)| parts[fact] = place / size);
    }
    Partition::from_labels(said_by.iter().map(|&fact| (leaders[fact], parts[fact])))
}
