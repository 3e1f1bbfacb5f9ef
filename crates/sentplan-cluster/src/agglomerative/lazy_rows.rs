//! A similarity matrix whose columns are merged only when a row is read.
//!
//! A merge changes two rows and two columns. Writing the columns at once would cost a cache miss
//! for every row. Instead the merge is logged, and a row replays the merges it has missed when it
//! is next needed. That is the same arithmetic in the same order, on memory that is in cache.

use super::NO_PAIR;
use super::blend::Blend;
use crate::simd::with_simd;

/// Reading one entry of another row costs about as much as replaying this many merges.
const MERGES_PER_FETCH: usize = 8;

const VALUES_PER_CACHE_LINE: usize = 16;

/// With shorter rows the matrix stays in cache, and loading a row ahead of use is wasted.
const LONG_ROW_LINES: usize = 96;

/// Column `low` takes in column `high`.
struct ColumnMerge<B> {
    low: u32,
    high: u32,
    blend: B,
}

struct Row<'a> {
    values: &'a mut [f32],
    group_size: usize,
    /// The place in the log of the merge that made this group, unless it is a single item.
    made_by: Option<u32>,
    /// How many merges of the log `values` reflects.
    replayed: usize,
}

pub(super) struct LazyRows<'a, B> {
    rows: Vec<Row<'a>>,
    log: Vec<ColumnMerge<B>>,
    /// The places in the log of the merges whose result has not been merged again, ascending.
    standing: Vec<u32>,
}

impl<'a, B: Blend> LazyRows<'a, B> {
    pub(super) fn new(rows: Vec<&'a mut [f32]>) -> Self {
        let singleton = |values| Row { values, group_size: 1, made_by: None, replayed: 0 };
        Self {
            log: Vec::with_capacity(rows.len()),
            standing: Vec::with_capacity(rows.len()),
            rows: rows.into_iter().map(singleton).collect(),
        }
    }

    /// The current similarities of `group`; empty if it has been taken in by another.
    pub(super) fn row(&mut self, group: usize) -> &[f32] {
        self.catch_up(group);
        self.rows[group].values
    }

    /// Lets group `low` take in group `high`.
    pub(super) fn merge(&mut self, low: usize, high: usize) {
        self.catch_up(low);
        self.catch_up(high);
        let (before, after) = self.rows.split_at_mut(high);
        let (kept, gone) = (&mut before[low], &mut after[0]);

        let blend = B::for_sizes(kept.group_size, gone.group_size);
        with_simd!(_ => blend_rows(kept.values, gone.values, blend));
        gone.values = &mut [];
        kept.values[low] = NO_PAIR;
        kept.values[high] = NO_PAIR;

        for superseded in [kept.made_by, gone.made_by].into_iter().flatten() {
            let place = self.standing.partition_point(|&step| step < superseded);
            self.standing.remove(place);
        }
        let (step, low, high) = (self.log.len() as u32, low as u32, high as u32);
        self.standing.push(step);
        self.log.push(ColumnMerge { low, high, blend });
        kept.group_size += gone.group_size;
        kept.made_by = Some(step);
        kept.replayed = self.log.len();
    }

    #[inline]
    fn catch_up(&mut self, group: usize) {
        let row = &mut self.rows[group];
        let replayed = std::mem::replace(&mut row.replayed, self.log.len());
        let missed = &self.log[replayed..];
        if missed.is_empty() || row.values.is_empty() {
            return;
        }
        let line_count = row.values.len() / VALUES_PER_CACHE_LINE;
        if line_count >= LONG_ROW_LINES && 2 * missed.len() > line_count {
            load_into_cache(row.values);
        }
        // Fetching pays unless even the group this far back has changed since the row was read.
        let over_budget = self.standing.iter().nth_back(missed.len() / MERGES_PER_FETCH);
        if over_budget.is_some_and(|&step| step as usize >= replayed) {
            replay(row.values, missed);
        } else {
            self.fetch(group, replayed);
        }
    }

    /// Catches up when many merges made few groups. The rows of those groups are newer than this
    /// one, and by symmetry already hold what replaying would compute.
    fn fetch(&mut self, group: usize, replayed: usize) {
        let values = std::mem::take(&mut self.rows[group].values);
        for merge in &self.log[replayed..] {
            values[merge.high as usize] = NO_PAIR;
        }
        let steps = self.standing.iter().rev().map(|&step| step as usize);
        for step in steps.take_while(|&step| step >= replayed) {
            let other = self.log[step].low as usize;
            values[other] = self.rows[other].values[group];
        }
        self.rows[group].values = values;
    }
}

#[inline(always)]
fn blend_rows<B: Blend>(kept: &mut [f32], gone: &[f32], blend: B) {
    for (value, &other) in kept.iter_mut().zip(gone) {
        *value = blend.blend(*value, other);
    }
}

fn replay<B: Blend>(values: &mut [f32], merges: &[ColumnMerge<B>]) {
    for merge in merges {
        let (low, high) = (merge.low as usize, merge.high as usize);
        let merged = merge.blend.blend(values[low], values[high]);
        values[high] = NO_PAIR;
        values[low] = merged;
    }
}

/// Reads the row in order, which the hardware prefetches. Replaying on a cold row would wait for
/// each cache line in turn, and take twice as long.
fn load_into_cache(values: &[f32]) {
    let (lines, _) = values.as_chunks::<VALUES_PER_CACHE_LINE>();
    std::hint::black_box(lines.iter().fold(0, |sum, line| sum ^ line[0].to_bits()));
}
