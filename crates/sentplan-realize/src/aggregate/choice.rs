//! Takes the best safe merge, again and again, until none is left.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::candidate::{Overlap, Site};
use super::options::Context;
use super::rank::{self, Merge, Places};
use super::step::Step;
use super::{constructions, guards};
use crate::clause::Clause;

/// How far up a clause may move. With [`MAX_COMPARED`], it keeps the time linear in the clauses.
const MAX_DISTANCE: usize = 6;

/// How many clauses are merged at once.
pub(super) const MAX_COMPARED: usize = 48;

/// The safe ways to merge two clauses or, if there are none, why not.
pub(super) type Outcome<'a> = Result<Vec<Merge<'a>>, Step>;

/// Merges clauses until no merge is safe, and says what was done and refused.
pub(crate) fn merge_all<'a>(
    clauses: Vec<Clause<'a>>,
    context: Context<'_>,
) -> (Vec<Clause<'a>>, Vec<Step>) {
    let active_topic = context.is_facts().then(|| active_topic(&clauses)).flatten();
    let context = Context { active_topic, ..context };
    let (mut merged, mut steps) = (Vec::new(), Vec::new());
    for batch in &clauses.into_iter().chunks(MAX_COMPARED) {
        // The last sentence so far may have room for more.
        let batch = merged.pop().into_iter().chain(batch).collect();
        merged.extend(merge_batch(batch, context, &mut steps));
    }
    (merged, steps)
}

fn active_topic(clauses: &[Clause<'_>]) -> Option<usize> {
    let topic = clauses.first()?.topic()?;
    let mut own = clauses.iter().filter(|clause| clause.topic() == Some(topic));
    own.any(|clause| !clause[clause.first_verb(clause.root())].is_be()).then_some(topic)
}

fn merge_batch<'a>(
    mut clauses: Vec<Clause<'a>>,
    context: Context<'_>,
    steps: &mut Vec<Step>,
) -> Vec<Clause<'a>> {
    let reach = if context.options.neighbours_only { 1 } else { MAX_DISTANCE };
    let mut outcomes: BTreeMap<Places, Outcome<'a>> = BTreeMap::new();
    loop {
        for later in 0..clauses.len() {
            for distance in 1..=later.min(reach) {
                let places = Places { later, distance };
                outcomes
                    .entry(places)
                    .or_insert_with(|| outcome(&clauses[places.earlier()..=later], context));
            }
        }
        let safe = outcomes
            .iter()
            .filter_map(|(&places, outcome)| Some((places, outcome.as_deref().ok()?)));
        let Some((taken, merge)) = rank::best(&safe.collect()) else { break };
        steps.push(Step::Merged { construction: merge.construction });
        let mut merged = merge.clause.clone();
        let second = clauses.remove(taken.later);
        merged.take_place_of(if taken.distance == 1 { &second } else { &clauses[taken.earlier()] });
        clauses[taken.earlier()] = merged;
        // Only the pairs on one side of the change are as they were.
        outcomes = outcomes
            .into_iter()
            .filter_map(|(places, outcome)| {
                let spans = |changed| (places.earlier()..=places.later).contains(&changed);
                let later = places.later - usize::from(places.later > taken.later);
                (!spans(taken.earlier()) && !spans(taken.later))
                    .then_some((Places { later, ..places }, outcome))
            })
            .collect();
    }
    let neighbours = outcomes.into_iter().filter(|(places, _)| places.distance == 1);
    steps.extend(neighbours.filter_map(|(_, outcome)| outcome.err()));
    clauses
}

/// Tries to merge the first of these clauses with the last.
pub(super) fn outcome<'a>(clauses: &[Clause<'a>], context: Context<'_>) -> Outcome<'a> {
    let [first, between @ .., second] = clauses else { return Err(Step::Unmatched) };
    let renamed = between.is_empty().then(|| second.with_subject_of(first)).flatten();
    let as_opening = renamed.as_ref().or(between.is_empty().then_some(second));
    let site = Site::new(context, [first, second], between, as_opening);

    let (mut merges, mut refusal, mut has_list) = (Vec::new(), None, false);
    for (construction, candidate) in constructions::propose(&site) {
        let is_list = matches!(candidate.overlap, Overlap::Context(_));
        // Of the lists, only the one that repeats least is of interest.
        if is_list && has_list {
            continue;
        }
        match guards::veto(&site, &candidate) {
            Some(guard) => refusal = refusal.or(Some(Step::Refused { construction, guard })),
            None => {
                has_list |= is_list;
                merges.push(Merge::new(&site, construction, candidate));
            }
        }
    }
    if merges.is_empty() { Err(refusal.unwrap_or(Step::Unmatched)) } else { Ok(merges) }
}
