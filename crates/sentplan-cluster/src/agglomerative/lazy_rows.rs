//! A similarity matrix whose columns are merged only when a row is read.
//!
//! A merge changes two rows and two columns. Writing the columns at once would cost a cache miss
//! for every row. Instead the merge is logged, and a row replays the merges it has missed when it
//! is next needed. That is the same arithmetic in the same order, on memory that is in cache.

use super::NO_PAIR;
use super::scan::{higher, lower};

/// Gives a merged group's similarity to a third from the similarities of its two parts.
///
/// The result must lie between the two, and be [`NO_PAIR`] if both are.
pub(super) trait Blend: Copy {
    fn for_sizes(low: usize, high: usize) -> Self;
    fn blend(self, low: f32, high: f32) -> f32;
}

/// Complete linkage.
#[derive(Clone, Copy)]
pub(super) struct Minimum;

impl Blend for Minimum {
    fn for_sizes(_: usize, _: usize) -> Self {
        Self
    }

    fn blend(self, low: f32, high: f32) -> f32 {
        lower(low, high)
    }
}

/// Average linkage.
#[derive(Clone, Copy)]
pub(super) struct Mean {
    low_share: f32,
    high_share: f32,
}

impl Blend for Mean {
    fn for_sizes(low: usize, high: usize) -> Self {
        let total = (low + high) as f32;
        Self {
            low_share: low as f32 / total,
            high_share: high as f32 / total,
        }
    }

    fn blend(self, low: f32, high: f32) -> f32 {
        let mean = low * self.low_share + high * self.high_share;
        // Rounding may carry the mean past its terms, even to infinity.
        lower(higher(mean, lower(low, high)), higher(low, high))
    }
}

/// A logged merge: column `low` takes in column `high`.
struct ColumnMerge<B> {
    low: u32,
    high: u32,
    blend: B,
}

struct Row<'a> {
    values: &'a mut [f32],
    /// How many merges of the log `values` reflects.
    replayed: usize,
    group_size: usize,
}

pub(super) struct LazyRows<'a, B> {
    rows: Vec<Row<'a>>,
    log: Vec<ColumnMerge<B>>,
}

impl<'a, B: Blend> LazyRows<'a, B> {
    pub(super) fn new(rows: Vec<&'a mut [f32]>) -> Self {
        let log = Vec::with_capacity(rows.len());
        let singleton = |values| Row {
            values,
            replayed: 0,
            group_size: 1,
        };
        let rows = rows.into_iter().map(singleton).collect();
        Self { rows, log }
    }

    /// The current similarities of `group` to the groups after it.
    pub(super) fn upper(&mut self, group: usize) -> &[f32] {
        let row = &mut self.rows[group];
        row.catch_up(&self.log);
        &row.values[group + 1..]
    }

    /// Lets group `low` take in group `high`.
    pub(super) fn merge(&mut self, low: usize, high: usize) {
        let (before, after) = self.rows.split_at_mut(high);
        let (kept, gone) = (&mut before[low], &mut after[0]);
        kept.catch_up(&self.log);
        gone.catch_up(&self.log);

        let blend = B::for_sizes(kept.group_size, gone.group_size);
        for (value, &other) in kept.values.iter_mut().zip(gone.values.iter()) {
            *value = blend.blend(*value, other);
        }
        kept.values[low] = NO_PAIR;
        kept.values[high] = NO_PAIR;
        kept.group_size += std::mem::take(&mut gone.group_size);

        let (low, high) = (low as u32, high as u32);
        self.log.push(ColumnMerge { low, high, blend });
        kept.replayed = self.log.len();
    }
}

impl Row<'_> {
    fn catch_up<B: Blend>(&mut self, log: &[ColumnMerge<B>]) {
        let values = &mut *self.values;
        for merge in &log[self.replayed..] {
            let gone = std::mem::replace(&mut values[merge.high as usize], NO_PAIR);
            let kept = &mut values[merge.low as usize];
            *kept = merge.blend.blend(*kept, gone);
        }
        self.replayed = log.len();
    }
}
