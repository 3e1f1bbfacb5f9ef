//! Learns from the order in which people said facts: where each predicate goes, and where
//! sentences then break.

use std::collections::BTreeMap;

use itertools::Itertools;
use rand_chacha::ChaCha8Rng;
use sentplan_features::{Context, FactGraph, SetFeatures, TripleFeatures, TripleSet};

use super::instances::{Instances, MAX_PIECES};
use super::partition_model;
use crate::triple::{Order, Weights};

/// A predicate has a place once it has been ordered against others this often.
const MIN_COMPARISONS: f64 = 20.0;
const ROUNDS: usize = 100;
/// Each predicate is taken to have been said this often before, and as often after, an average one.
const PRIOR: f64 = 2.0;

pub(super) fn fit(
    sets: &[TripleSet],
    uses_context: bool,
    largest_scope: usize,
    penalty: f32,
    random: &mut ChaCha8Rng,
) -> Order {
    let mut instances = Instances::default();
    for set in sets.iter().filter(|set| set.triples().len() > 1) {
        let context = if uses_context { set.context() } else { &Context::default() };
        for reference in set.complete_references() {
            let triples =
                reference.iter().flatten().map(|&fact| set.triples()[fact].clone()).collect_vec();
            let features = SetFeatures::new(TripleFeatures::Full, &triples, context)
                .largest_scope(largest_scope)
                .in_order();
            // Of a long text, the first sentences serve.
            let ends = reference
                .iter()
                .scan(0, |end, group| Some(*end + group.len()).inspect(|&next| *end = next));
            instances.add_runs(&features, &ends.take_while(|&end| end <= MAX_PIECES).collect_vec());
        }
    }
    Order {
        places: places(sets),
        breaks: Weights::new(partition_model::fit(&instances, penalty, random)),
    }
}

/// Bradley and Terry's model, fitted by Zermelo's iteration: of two facts of one subject, the odds
/// that one is said later are the exponential of the difference of their predicates' places.
fn places(sets: &[TripleSet]) -> BTreeMap<String, f32> {
    let mut counts: BTreeMap<[String; 2], f64> = BTreeMap::new();
    for set in sets {
        let graph = FactGraph::new(set.triples(), &Context::default());
        let edges = graph.edges().collect_vec();
        for reference in set.complete_references() {
            let said = reference.iter().flatten().map(|&fact| edges[fact]).collect_vec();
            for (place, earlier) in said.iter().enumerate() {
                let later = said[place + 1..].iter().take(MAX_PIECES);
                for later in later.filter(|later| {
                    later.subject == earlier.subject && later.predicate != earlier.predicate
                }) {
                    *counts
                        .entry([earlier.predicate.into(), later.predicate.into()])
                        .or_default() += 1.0;
                }
            }
        }
    }
    let names = counts.keys().flatten().sorted().dedup().collect_vec();
    let number = |name: &String| names.partition_point(|&known| known < name);
    let pairs =
        counts.iter().map(|(pair, &count)| (pair.each_ref().map(number), count)).collect_vec();
    let (mut comparisons, mut times_later) = (vec![0.0; names.len()], vec![PRIOR; names.len()]);
    for &([earlier, later], count) in &pairs {
        comparisons[earlier] += count;
        comparisons[later] += count;
        times_later[later] += count;
    }
    let mut odds = vec![1.0; names.len()];
    for _ in 0..ROUNDS {
        let mut totals = odds.iter().map(|odds| 2.0 * PRIOR / (odds + 1.0)).collect_vec();
        for &(pair @ [a, b], count) in &pairs {
            pair.into_iter().for_each(|own| totals[own] += count / (odds[a] + odds[b]));
        }
        odds = times_later.iter().zip(totals).map(|(wins, total)| wins / total).collect();
    }
    let known = (0..names.len()).filter(|&name| comparisons[name] >= MIN_COMPARISONS);
    known
        .map(|name| (names[name].clone(), ((odds[name].ln() * 100.0).round() / 100.0) as f32))
        .collect()
}
