//! The four scores of Bayyarapu's section 4.4, binned into booleans and their conjunctions.

use sentplan_triples::{Complexity, Triple};

use super::name::{Part, parts};
use super::{AnalysedSet, FeatureName};

/// Dissimilarity is averaged over at most this many other facts, to stay linear in large sets.
const MAX_OTHERS: usize = 64;

pub(crate) fn visit(
    set: &AnalysedSet<'_>,
    group: &[usize],
    emit: &mut impl FnMut(FeatureName<'_>, f32),
) {
    let bins = [
        bin(
            Some(cohesion(set, group)),
            [0.01, 0.34, 0.5, 0.7, 1.01, 1.4, 2.0],
            parts![
                "cohesion=0",
                "cohesion<0.34",
                "cohesion<0.5",
                "cohesion<0.7",
                "cohesion<1.01",
                "cohesion<1.4",
                "cohesion<2",
                "cohesion>=2",
                "cohesion=none"
            ],
        ),
        bin(
            complexity(set, group),
            [7.0, 11.0, 15.0, 20.0, 26.0, 34.0, 45.0],
            parts![
                "complexity<7",
                "complexity<11",
                "complexity<15",
                "complexity<20",
                "complexity<26",
                "complexity<34",
                "complexity<45",
                "complexity>=45",
                "complexity=none"
            ],
        ),
        bin(
            dissimilarity(set, group),
            [0.6, 0.7, 0.85, 0.99],
            parts![
                "dissimilarity<0.6",
                "dissimilarity<0.7",
                "dissimilarity<0.85",
                "dissimilarity<0.99",
                "dissimilarity=1",
                "dissimilarity=none"
            ],
        ),
        bin(
            set.graph.relevance.cover(group),
            [0.01, 0.5, 0.99],
            parts!["cover=0", "cover<0.5", "cover<0.99", "cover=1", "cover=none"],
        ),
    ];
    for (place, &first) in bins.iter().enumerate() {
        emit(FeatureName(&[first]), 1.0);
        bins[place + 1..].iter().for_each(|&second| emit(FeatureName(&[first, second]), 1.0));
    }
}

/// `names` has one more than `bounds` for the top bin, and then one for no value.
fn bin<const B: usize, const N: usize>(
    value: Option<f32>,
    bounds: [f32; B],
    names: [Part<'static>; N],
) -> Part<'static> {
    const { assert!(N == B + 2) };
    names[value.map_or(B + 1, |value| bounds.partition_point(|&bound| bound <= value))]
}

/// The share of their three slots in which two facts match.
fn similarity(set: &AnalysedSet<'_>, a: usize, b: usize) -> f32 {
    let (a, b) = (&set.graph.facts.facts[a], &set.graph.facts.facts[b]);
    let matches = [a.subject == b.subject, a.predicate == b.predicate, a.object == b.object];
    matches.into_iter().map(f32::from).sum::<f32>() / 3.0
}

/// Equation 2: the sum over ordered pairs, divided by the number of facts and not of pairs.
fn cohesion(set: &AnalysedSet<'_>, group: &[usize]) -> f32 {
    let pairs =
        group.iter().flat_map(|&a| group.iter().filter(move |&&b| a != b).map(move |&b| (a, b)));
    pairs.map(|(a, b)| similarity(set, a, b)).sum::<f32>() / group.len() as f32
}

fn complexity(set: &AnalysedSet<'_>, group: &[usize]) -> Option<f32> {
    let facts: Vec<&Triple> = group.iter().map(|&fact| &set.triples[fact]).collect();
    let complexity = match set.realizer {
        Some(realizer) => realizer.complexity(&facts),
        None => Complexity::of_structure(&facts),
    };
    complexity.map(|complexity| complexity.score() as f32)
}

/// The mean, over the other facts, of their greatest distance from a member. `None` if there are none.
fn dissimilarity(set: &AnalysedSet<'_>, group: &[usize]) -> Option<f32> {
    let count = set.triples.len();
    let others =
        (0..count).step_by(count.div_ceil(MAX_OTHERS)).filter(|other| !group.contains(other));
    let distance = |other| {
        group.iter().map(|&member| 1.0 - similarity(set, member, other)).fold(0.0, f32::max)
    };
    let (sum, others) =
        others.fold((0.0, 0), |(sum, others), other| (sum + distance(other), others + 1));
    (others > 0).then(|| sum / others as f32)
}
