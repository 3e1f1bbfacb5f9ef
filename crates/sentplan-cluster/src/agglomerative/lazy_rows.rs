//! A similarity matrix whose columns are merged only when a row is read.
//!
//! A merge changes two rows and two columns. Writing the columns at once would cost a cache miss
//! for every row. Instead the merge is logged, and a row replays the merges it has missed when it
//! is next needed. That is the same arithmetic in the same order, on memory that is in cache.

use super::blend::Blend;
use super::{NO_PAIR, scan};

/// Reading one entry of another row costs about as much as replaying this many merges.
const MERGES_PER_FETCH: usize = 8;

const VALUES_PER_CACHE_LINE: usize = 16;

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

    /// Lets `low` take in `high`, and returns the result's highest similarity to a later group.
    pub(super) fn merge(&mut self, low: usize, high: usize) -> f32 {
        self.catch_up(low);
        self.catch_up(high);
        let (before, after) = self.rows.split_at_mut(high);
        let (kept, gone) = (&mut before[low], &mut after[0]);
        let gone_values = std::mem::take(&mut gone.values);
        kept.values[high] = NO_PAIR;
        gone_values[low] = NO_PAIR;

        let blend = B::for_sizes(kept.group_size, gone.group_size);
        let combine = |kept, gone| blend.blend(kept, gone);
        let (earlier, later) = kept.values.split_at_mut(low);
        for (value, &other) in earlier.iter_mut().zip(gone_values.iter()) {
            *value = combine(*value, other);
        }
        let highest = scan::update(later, &gone_values[low..], combine);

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
        highest
    }

    fn catch_up(&mut self, group: usize) {
        let row = &mut self.rows[group];
        let replayed = std::mem::replace(&mut row.replayed, self.log.len());
        let missed = &self.log[replayed..];
        if missed.is_empty() || row.values.is_empty() {
            return;
        }
        let values = std::mem::take(&mut row.values);
        if 2 * missed.len() > values.len() / VALUES_PER_CACHE_LINE {
            load_into_cache(values);
        }

        let unchanged = self.standing.partition_point(|&step| step < replayed as u32);
        let changed = &self.standing[unchanged..];
        if changed.len() * MERGES_PER_FETCH <= missed.len() {
            // Many merges made few groups. Their rows are newer than this one, and by symmetry
            // already hold what replaying would compute.
            for merge in missed {
                values[merge.high as usize] = NO_PAIR;
            }
            for &step in changed {
                let other = self.log[step as usize].low as usize;
                values[other] = self.rows[other].values[group];
            }
        } else {
            replay(values, missed);
        }
        self.rows[group].values = values;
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
