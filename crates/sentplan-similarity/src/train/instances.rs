//! Turns sets of triples into small problems whose every partition can be listed.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use sentplan_features::{FeatureMap, SetFeatures};

/// A problem has at most this many pieces.
pub(super) const MAX_PIECES: usize = 7;

/// A feature's number, and its value.
pub(super) type Entry = (u32, f32);

/// Pieces to be grouped. A subset of them is a bit mask.
pub(super) struct Instance {
    /// The features of each subset. One that has none cannot be a group.
    pub(super) subsets: Vec<Vec<Entry>>,
    /// For each subset, the share of references that have it as a group.
    pub(super) gold: Vec<f32>,
}

pub(super) struct Feature {
    pub(super) name: String,
    pub(super) is_lexical: bool,
    /// The number of sets that have it.
    pub(super) support: usize,
    last_set: usize,
}

#[derive(Default)]
pub(super) struct Instances {
    pub(super) instances: Vec<Instance>,
    pub(super) features: Vec<Feature>,
    numbers: FeatureMap<u32>,
    set_count: usize,
}

impl Instances {
    /// Adds a small set as one problem. Of a large one it adds samples: a few gold groups,
    /// broken into pieces.
    pub(super) fn add(
        &mut self,
        features: &SetFeatures<'_>,
        references: &[&[Vec<usize>]],
        random: &mut ChaCha8Rng,
    ) {
        self.set_count += 1;
        let count = references.first().map_or(0, |groups| groups.iter().map(Vec::len).sum());
        if count <= MAX_PIECES {
            let pieces: Vec<_> = (0..count).map(|fact| vec![fact]).collect();
            return self.add_instance(features, &pieces, references);
        }
        for reference in references.iter().cycle().take(count.min(16) / 2) {
            let mut groups = reference.to_vec();
            groups.shuffle(random);
            groups.truncate(4);
            self.add_instance(features, &break_up(groups.clone(), random), &[&groups]);
        }
    }

    /// Adds a problem whose groups are runs of facts. The true ones end at these places.
    pub(super) fn add_runs(&mut self, features: &SetFeatures<'_>, ends: &[usize]) {
        let Some(&count) = ends.last() else { return };
        self.set_count += 1;
        let mask = |start: usize, end: usize| (1 << end) - (1 << start);
        let (mut subsets, mut gold) = (vec![Vec::new(); 1 << count], vec![0.0; 1 << count]);
        for [start, end] in (0..=count).array_combinations() {
            subsets[mask(start, end)] = self.entries(features, &Vec::from_iter(start..end));
        }
        for (start, end) in std::iter::once(0).chain(ends.iter().copied()).tuple_windows() {
            gold[mask(start, end)] = 1.0;
        }
        self.instances.push(Instance { subsets, gold });
    }

    fn add_instance(
        &mut self,
        features: &SetFeatures<'_>,
        pieces: &[Vec<usize>],
        references: &[&[Vec<usize>]],
    ) {
        let mut gold = vec![0.0; 1 << pieces.len()];
        for group in references.iter().copied().flatten() {
            let inside = pieces.iter().enumerate().filter(|(_, piece)| group.contains(&piece[0]));
            gold[inside.fold(0, |mask, (bit, _)| mask | 1 << bit)] += 1.0 / references.len() as f32;
        }
        let subsets = (0..gold.len()).map(|mask| {
            let inside = pieces.iter().enumerate().filter(|(bit, _)| mask >> bit & 1 == 1);
            let group =
                inside.flat_map(|(_, piece)| piece).copied().sorted_unstable().collect_vec();
            self.entries(features, &group)
        });
        let subsets = subsets.collect();
        self.instances.push(Instance { subsets, gold });
    }

    fn entries(&mut self, features: &SetFeatures<'_>, group: &[usize]) -> Vec<Entry> {
        let mut entries = Vec::new();
        features.visit(group, |name, value| {
            let number = *self.numbers.get_or_insert_with(name, || {
                self.features.push(Feature {
                    name: name.to_string(),
                    is_lexical: name.is_lexical(),
                    support: 0,
                    last_set: 0,
                });
                self.features.len() as u32 - 1
            });
            let feature = &mut self.features[number as usize];
            feature.support += usize::from(
                std::mem::replace(&mut feature.last_set, self.set_count) != self.set_count,
            );
            entries.push((number, value));
        });
        entries.sort_by_key(|&(number, _)| number);
        let runs = entries.chunk_by(|a, b| a.0 == b.0);
        runs.map(|run| (run[0].0, run.iter().map(|&(_, value)| value).sum())).collect()
    }
}

fn break_up(mut pieces: Vec<Vec<usize>>, random: &mut ChaCha8Rng) -> Vec<Vec<usize>> {
    while pieces.len() < MAX_PIECES {
        pieces.shuffle(random);
        let Some(piece) = pieces.iter_mut().find(|piece| piece.len() > 1) else { break };
        piece.shuffle(random);
        let part =
            piece.split_off(if random.random() { 1 } else { random.random_range(1..piece.len()) });
        pieces.push(part);
    }
    pieces
}
