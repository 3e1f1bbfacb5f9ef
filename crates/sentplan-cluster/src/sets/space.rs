//! The units of a search, and what a group of them is worth.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rustc_hash::FxHashMap;

use super::{Group, SearchError};
use crate::Partition;
use crate::constraints::Rules;

/// The value of a group that is not allowed.
pub(super) const FORBIDDEN: f64 = f64::NEG_INFINITY;
/// Scores are held within this, so that their sums stay finite.
const MAX_SCORE: f64 = 1e200;
/// The memory of values starts afresh at this size, so that it stays in the processor's cache.
const MAX_REMEMBERED: usize = 1 << 16;

pub(super) struct Space<'a> {
    rules: &'a Rules<'a>,
    score: &'a dyn Fn(&[usize]) -> Option<f64>,
    largest_group: usize,
    units: Vec<&'a [usize]>,
    /// Random bits for each unit. A group is known by their exclusive or.
    keys: Vec<u128>,
    values: FxHashMap<u128, f64>,
    items: Vec<usize>,
    /// The first group whose score was not finite.
    fault: Option<Vec<usize>>,
}

impl<'a> Space<'a> {
    pub(super) fn new(
        rules: &'a Rules<'a>,
        score: &'a dyn Fn(&[usize]) -> Option<f64>,
        largest_group: usize,
    ) -> Result<Self, SearchError> {
        let units: Vec<&[usize]> = rules.units.groups().collect();
        for &unit in &units {
            match score(unit) {
                Some(score) if score.is_finite() => {}
                Some(_) => return Err(SearchError::NotFinite { items: unit.to_vec() }),
                None => return Err(SearchError::Unscored { items: unit.to_vec() }),
            }
        }
        let keys = ChaCha8Rng::seed_from_u64(0).random_iter().take(units.len()).collect();
        Ok(Self {
            rules,
            score,
            largest_group,
            units,
            keys,
            values: FxHashMap::default(),
            items: Vec::new(),
            fault: None,
        })
    }

    pub(super) fn unit_count(&self) -> usize {
        self.units.len()
    }

    /// The number of items in `group`.
    pub(super) fn size(&self, group: &[usize]) -> usize {
        group.iter().map(|&unit| self.units[unit].len()).sum()
    }

    /// Whether `group`, and so every group that holds it, is larger than the search tries.
    pub(super) fn is_too_large(&self, group: &[usize]) -> bool {
        group.len() > 1 && self.size(group) > self.largest_group
    }

    /// The score of `group`, or [`FORBIDDEN`].
    pub(super) fn value(&mut self, group: &[usize]) -> f64 {
        if self.is_too_large(group) {
            return FORBIDDEN;
        }
        let key = group.iter().fold(0, |key, &unit| key ^ self.keys[unit]);
        if let Some(&value) = self.values.get(&key) {
            return value;
        }
        if self.values.len() >= MAX_REMEMBERED {
            self.values.clear();
        }
        let value = self.compute(group);
        self.values.insert(key, value);
        value
    }

    fn compute(&mut self, group: &[usize]) -> f64 {
        self.items.clear();
        self.items.extend(group.iter().flat_map(|&unit| self.units[unit]));
        self.items.sort_unstable();
        match self
            .rules
            .violation(&self.items)
            .is_none()
            .then(|| (self.score)(&self.items))
            .flatten()
        {
            Some(score) if score.is_finite() => score.clamp(-MAX_SCORE, MAX_SCORE),
            Some(_) => {
                self.fault.get_or_insert_with(|| self.items.clone());
                FORBIDDEN
            }
            None => FORBIDDEN,
        }
    }

    /// For each unit, the other units that are related to it. `None` relates all.
    pub(super) fn neighbours(&self, related: Option<&[[usize; 2]]>) -> Vec<Vec<usize>> {
        let count = self.unit_count();
        let Some(related) = related else {
            return (0..count)
                .map(|unit| (0..count).filter(|&other| other != unit).collect())
                .collect();
        };
        let mut neighbours = vec![Vec::new(); count];
        let pairs = related.iter().map(|pair| pair.map(|item| self.rules.units.labels()[item]));
        for [a, b] in pairs.filter(|[a, b]| a != b) {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        for list in &mut neighbours {
            list.sort_unstable();
            list.dedup();
        }
        neighbours
    }

    pub(super) fn into_partition(self, groups: &[Group]) -> Result<Partition, SearchError> {
        if let Some(items) = self.fault {
            return Err(SearchError::NotFinite { items });
        }
        let labels = labels(groups, self.unit_count());
        Ok(Partition::from_labels(self.rules.units.labels().iter().map(|&unit| labels[unit])))
    }
}

/// For each unit, the index of its group.
pub(super) fn labels(groups: &[Group], unit_count: usize) -> Vec<usize> {
    let mut labels = vec![0; unit_count];
    for (label, group) in groups.iter().enumerate() {
        group.iter().for_each(|&unit| labels[unit] = label);
    }
    labels
}
