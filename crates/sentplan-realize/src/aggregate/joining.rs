//! Joins short sentences to their neighbours, across the borders of groups.
//!
//! Groups are planned by what belongs together, and not by how the text then sounds. This pass sees
//! the text in order, and so also picks afresh which main clauses go together.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::choice::{MAX_COMPARED, Outcome, outcome};
use super::options::Context;
use super::rank::{self, Merge, Places};
use super::step::{Construction, Guard, Step};
use super::wording::Wording;
use crate::clause::Clause;

/// A group grows no larger by joining, so that a chain of joins takes linear time.
const MAX_ITEMS: usize = 16;
/// A join adds no predicate to a sentence that would then have more.
pub(crate) const MAX_PREDICATES: usize = 3;
/// Sentences of at most this many words are choppy, when they come in a run.
const CHOPPY_WORDS: usize = 9;
/// Beside each length of a run, from 3 on: how alike two of its sentences must be to be joined.
const LIKENESS_IN_RUN: [usize; 3] = [4, 3, 2];

const MAIN_CLAUSES: Step = Step::Merged { construction: Construction::MainClauses };

pub(crate) fn join_neighbours<'a>(
    mut wordings: Vec<Wording<'a>>,
    context: Context<'_>,
    max_words: usize,
    accept: impl FnMut(&[usize]) -> bool,
) -> Vec<Wording<'a>> {
    let mut sentences = Vec::new();
    for (group, wording) in wordings.iter_mut().enumerate() {
        wording.steps.retain(|&step| matches!(step, Step::Merged { .. }) && step != MAIN_CLAUSES);
        for clause in wording.clauses.drain(..) {
            let members = if clause.members.is_empty() { vec![clause] } else { clause.members };
            sentences.extend(members.into_iter().map(|clause| (clause, group)));
        }
    }
    let owners = (0..wordings.len()).collect();
    let mut joiner = Joiner { context, max_words, accept, wordings, owners };
    let mut joined = Vec::new();
    for batch in &sentences.into_iter().chunks(MAX_COMPARED) {
        let (clauses, groups) = joined.pop().into_iter().chain(batch).unzip();
        joined.extend(joiner.join(clauses, groups));
    }
    for (clause, group) in joined {
        let owner = joiner.owner(group);
        joiner.wordings[owner].clauses.push(clause);
    }
    let Joiner { wordings, owners, .. } = joiner;
    let own = wordings.into_iter().enumerate().filter(|&(group, _)| owners[group] == group);
    own.map(|(_, mut wording)| {
        wording.steps.sort_by_key(|step| !matches!(step, Step::Merged { .. }));
        wording
    })
    .collect()
}

/// Whether the two have more than a subject in common, and so are best worded in one go.
pub(crate) fn merge_tightly(pair: &[Clause<'_>], context: Context<'_>) -> bool {
    outcome(pair, context).is_ok_and(|merges| merges.iter().any(Merge::is_tight))
}

struct Joiner<'c, 'a, A> {
    context: Context<'c>,
    max_words: usize,
    accept: A,
    /// Without their clauses.
    wordings: Vec<Wording<'a>>,
    /// Beside each wording: itself, or an earlier one that has taken it in.
    owners: Vec<usize>,
}

impl<'a, A: FnMut(&[usize]) -> bool> Joiner<'_, 'a, A> {
    /// `groups` has the wording of each clause.
    fn join(
        &mut self,
        mut clauses: Vec<Clause<'a>>,
        mut groups: Vec<usize>,
    ) -> Vec<(Clause<'a>, usize)> {
        let junctions = 0..clauses.len().saturating_sub(1);
        let mut outcomes = junctions.map(|at| self.outcome(&clauses, &groups, at)).collect_vec();
        while let Some((at, merge)) = best(&clauses, &outcomes) {
            let (mut merged, construction) = (merge.clause.clone(), merge.construction);
            let Some(owner) = self.unite(groups[at], groups[at + 1]) else {
                outcomes[at] = Err(Step::Unmatched);
                continue;
            };
            self.wordings[owner].steps.push(Step::Merged { construction });
            merged.take_place_of(&clauses.remove(at + 1));
            clauses[at] = merged;
            groups.remove(at + 1);
            drop(outcomes.remove(at));
            for changed in at.saturating_sub(1)..outcomes.len().min(at + 1) {
                outcomes[changed] = self.outcome(&clauses, &groups, changed);
            }
        }
        for ((&a, &b), outcome) in groups.iter().tuple_windows().zip(outcomes) {
            let owner = self.owner(a);
            if owner == self.owner(b) {
                let needless =
                    Step::Refused { construction: Construction::MainClauses, guard: Guard::Style };
                self.wordings[owner].steps.push(outcome.err().unwrap_or(needless));
            }
        }
        clauses.into_iter().zip(groups).collect()
    }

    /// The ways to merge the clause at `at` with the next.
    fn outcome(&self, clauses: &[Clause<'a>], groups: &[usize], at: usize) -> Outcome<'a> {
        let pair = &clauses[at..=at + 1];
        if self.owner(groups[at]) == self.owner(groups[at + 1]) {
            return outcome(pair, self.context);
        } else if pair.iter().any(|clause| clause.word_count() >= self.max_words) {
            return Err(Step::Unmatched);
        }
        let mut merges = outcome(pair, self.context)?;
        merges.retain(|Merge { clause, .. }| {
            clause.word_count() <= self.max_words
                && clause.tense_count().max(clause.main_predicates().count()) <= MAX_PREDICATES
        });
        Ok(merges)
    }

    /// Makes one group of two, if it may be one.
    fn unite(&mut self, first: usize, second: usize) -> Option<usize> {
        let (first, second) = (self.owner(first), self.owner(second));
        if first != second {
            let [ours, theirs] = self.wordings.get_disjoint_mut([first, second]).ok()?;
            let fits = ours.items.len() + theirs.items.len() <= MAX_ITEMS;
            let items = fits.then(|| ours.items.iter().chain(&theirs.items).copied().sorted())?;
            ours.items = Some(items.collect_vec()).filter(|items| (self.accept)(items))?;
            ours.steps.append(&mut theirs.steps);
            self.owners[second] = first;
        }
        Some(first)
    }

    fn owner(&self, mut group: usize) -> usize {
        while self.owners[group] != group {
            group = self.owners[group];
        }
        group
    }
}

/// Clauses that are only alike are joined to break up a run, and not otherwise.
fn best<'m, 'a>(
    clauses: &[Clause<'_>],
    outcomes: &'m [Outcome<'a>],
) -> Option<(usize, &'m Merge<'a>)> {
    let is_choppy =
        |clause: &&Clause<'_>| clause.members.is_empty() && clause.word_count() <= CHOPPY_WORDS;
    let breaks_run = |at: usize, likeness: usize| {
        let before = clauses[..=at].iter().rev().take_while(is_choppy).count();
        let after = clauses[at + 1..].iter().take_while(is_choppy).count();
        let mut needed = LIKENESS_IN_RUN.iter().take((before + after).saturating_sub(2));
        before > 0 && after > 0 && needed.any(|&least| likeness >= least)
    };
    let wanted = outcomes.iter().enumerate().filter_map(|(at, outcome)| {
        let merges = outcome.as_deref().ok()?;
        let is_wanted = merges
            .iter()
            .any(|merge| merge.likeness().is_none_or(|likeness| breaks_run(at, likeness)));
        is_wanted.then_some((Places { later: at + 1, distance: 1 }, merges))
    });
    let (places, merge) = rank::best(&wanted.collect::<BTreeMap<_, _>>())?;
    Some((places.earlier(), merge))
}
