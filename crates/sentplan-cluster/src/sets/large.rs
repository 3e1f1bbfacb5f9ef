//! Search for many units: multilevel partitioning for a start, then refinement on the true score.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::space::{self, FORBIDDEN, Space};
use super::{Group, SearchError, exact};
use crate::{Balance, Hypergraph, Partitioner};

/// How many pieces are solved exactly at a time.
const PIECES: usize = 7;
/// Refinement takes this many steps, and two more for each unit.
const LEAST_STEPS: usize = 100;

pub(super) fn solve(
    neighbours: &[Vec<usize>],
    space: &mut Space<'_>,
    seed: u64,
) -> Result<Vec<Group>, SearchError> {
    let mut groups = Vec::new();
    for block in blocks(neighbours, space, seed)? {
        let pieces: Vec<Group> = block.into_iter().map(|unit| vec![unit]).collect();
        groups.extend(exact::solve(space, &pieces));
    }
    let labels = space::labels(&groups, neighbours.len());
    let mut refinement =
        Refinement { neighbours, groups, labels, random: ChaCha8Rng::seed_from_u64(seed) };
    for unit in (0..neighbours.len()).cycle().take(LEAST_STEPS + 2 * neighbours.len()) {
        refinement.step(space, unit);
    }
    refinement.groups.retain(|group| !group.is_empty());
    Ok(refinement.groups)
}

/// Blocks of at most [`PIECES`] units that part few pairs that would gain from being together.
fn blocks(
    neighbours: &[Vec<usize>],
    space: &mut Space<'_>,
    seed: u64,
) -> Result<Vec<Group>, SearchError> {
    if neighbours.is_empty() {
        return Ok(Vec::new());
    }
    let mut builder = Hypergraph::builder(neighbours.len());
    for (a, others) in neighbours.iter().enumerate() {
        for &b in others.iter().filter(|&&b| a < b) {
            let pair = space.value(&[a, b]);
            if pair != FORBIDDEN {
                let gain = pair - space.value(&[a]) - space.value(&[b]);
                builder.add_edge([a, b], 1.0 / (1.0 + (-gain).exp()))?;
            }
        }
    }
    let count = neighbours.len().div_ceil(PIECES - 1);
    let partitioner =
        Partitioner::new(count).balance(Balance::Limits(vec![PIECES as f64; count])).seed(seed);
    Ok(partitioner.partition_once(&builder.build()?)?.to_partition().to_groups())
}

struct Refinement<'a> {
    neighbours: &'a [Vec<usize>],
    /// A group that has been replaced stays, empty.
    groups: Vec<Group>,
    labels: Vec<usize>,
    random: ChaCha8Rng,
}

impl Refinement<'_> {
    /// Breaks up a few groups around `unit`, and puts the pieces together in the best way. This
    /// one step covers moves, swaps, merges and splits.
    fn step(&mut self, space: &mut Space<'_>, unit: usize) {
        let chosen = self.nearby_groups(unit);
        let old: Vec<Group> = chosen.iter().map(|&label| self.groups[label].clone()).collect();
        let new = exact::solve(space, &self.break_up(old.clone()));
        let [before, after] =
            [&old, &new].map(|groups| groups.iter().map(|g| space.value(g)).sum::<f64>());
        if after > before + 1e-12 * before.abs() {
            chosen.into_iter().for_each(|label| self.groups[label] = Vec::new());
            for group in new {
                group.iter().for_each(|&unit| self.labels[unit] = self.groups.len());
                self.groups.push(group);
            }
        }
    }

    fn nearby_groups(&mut self, unit: usize) -> Vec<usize> {
        let mut chosen = vec![self.labels[unit]];
        let mut units = self.groups[chosen[0]].clone();
        let wanted = self.random.random_range(2..=4);
        for _ in 0..4 * wanted {
            let from = units.choose(&mut self.random).copied().unwrap_or(unit);
            let label =
                self.neighbours[from].choose(&mut self.random).map(|&other| self.labels[other]);
            if let Some(label) = label.filter(|label| !chosen.contains(label)) {
                chosen.push(label);
                units.extend(&self.groups[label]);
            }
            if chosen.len() >= wanted && units.len() >= PIECES - 1 || chosen.len() == PIECES {
                break;
            }
        }
        chosen
    }

    fn break_up(&mut self, mut pieces: Vec<Group>) -> Vec<Group> {
        while pieces.len() < PIECES {
            pieces.shuffle(&mut self.random);
            let Some(piece) = pieces.iter_mut().find(|piece| piece.len() > 1) else { break };
            let seed = piece.swap_remove(self.random.random_range(0..piece.len()));
            let mut part = vec![seed];
            // Half the time the unit takes some neighbours along, so that whole branches move.
            if self.random.random() {
                let follows = |unit: &mut usize| {
                    self.neighbours[seed].binary_search(unit).is_ok() && self.random.random()
                };
                part.extend(piece.extract_if(1.., follows));
            }
            pieces.push(part);
        }
        pieces
    }
}
