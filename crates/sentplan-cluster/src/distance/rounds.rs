//! Merging all reciprocal nearest neighbours at once, in one pass over the rows.
//!
//! A pair `(low, high)` needs the column of `high` between the two rows. The pass goes down the
//! matrix in bands, and every pair takes its piece of column from a band while that is in cache.
//! A row that is complete then merges its own columns, closes the gaps, and is searched for the
//! next round's neighbours.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::groups::Groups;
use super::neighbours::Neighbours;
use super::scan::{Lanes, load, load_into_cache, splat, store};
use super::update::Update;
use super::{Float, PARALLEL_FROM_ITEMS};
use crate::parallel;
use crate::simd::with_simd;

/// With fewer groups, merging a pair at a time is faster.
pub(super) const FROM_GROUPS: usize = 256;

/// A round pays if it has a pair for every so many groups. This decides the order of rounding, so
/// it must not depend on the machine.
const MOST_GROUPS_PER_PAIR: usize = 40;

/// The rows of a band on one thread. Several threads take more, to meet less often.
const BAND: usize = 16;
const SHARED_BAND: usize = 16 * BAND;

/// Runs rounds until they find too few pairs, and returns the neighbours of the groups left.
pub(super) fn merge_while_worthwhile<T: Float, U: Update<T>>(
    groups: &mut Groups<'_, T>,
    mut neighbours: Neighbours<T>,
) -> Neighbours<T> {
    while groups.rows.len() >= FROM_GROUPS {
        let pairs: Vec<_> = neighbours.reciprocal().collect();
        if pairs.len() * MOST_GROUPS_PER_PAIR < groups.rows.len() {
            break;
        }
        let round = Round::<T, U>::new(groups, &pairs);
        neighbours = round.rewrite(&mut groups.rows);
        let mut fates = round.fates.iter();
        groups.rows.retain(|_| fates.next() != Some(&Fate::IsTaken));
        let mut fates = round.fates.iter();
        groups.names.retain(|_| fates.next() != Some(&Fate::IsTaken));
        groups.weights.retain(|&weight| weight > T::zero());
    }
    neighbours
}

#[derive(Clone, Copy)]
struct Pair<U> {
    low: u32,
    high: u32,
    update: U,
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Stays,
    /// It is the `low` of this pair.
    Takes(usize),
    IsTaken,
}

/// What one round does. Groups have their old places unless said otherwise.
struct Round<T, U> {
    /// In order of `high`, which is the order in which their rows become complete.
    pairs: Vec<Pair<U>>,
    /// The same in order of `low`, so that those within a row come last.
    by_low: Vec<Pair<U>>,
    fates: Vec<Fate>,
    old_weights: Vec<T>,
    new_weights: Vec<T>,
    new_places: Vec<usize>,
}

/// A row that has all it needs from other rows, but for the one that it takes in.
struct Complete<'a, T> {
    group: usize,
    row: &'a mut [T],
    taken: &'a [T],
}

impl<T: Float, U: Update<T>> Round<T, U> {
    /// Plans the merges, and records them in `groups`.
    fn new(groups: &mut Groups<'_, T>, reciprocal: &[(usize, usize, T)]) -> Self {
        let old_weights = groups.weights.clone();
        let mut fates = vec![Fate::Stays; old_weights.len()];
        let mut pairs = Vec::with_capacity(reciprocal.len());
        for &(low, high, distance) in reciprocal {
            (fates[low], fates[high]) = (Fate::Takes(pairs.len()), Fate::IsTaken);
            let update = U::new(old_weights[low], old_weights[high], distance);
            pairs.push(Pair { low: low as u32, high: high as u32, update });
            groups.record(low, high, distance);
        }

        let mut by_low = Vec::with_capacity(pairs.len());
        let mut new_places = Vec::with_capacity(fates.len());
        let mut place = 0;
        for &fate in &fates {
            new_places.push(place);
            place += usize::from(fate != Fate::IsTaken);
            if let Fate::Takes(pair) = fate {
                by_low.push(pairs[pair]);
            }
        }
        let new_weights = groups.weights.clone();
        Self { pairs, by_low, fates, old_weights, new_weights, new_places }
    }

    /// Shortens each row that remains to its distances after the round.
    fn rewrite(&self, rows: &mut [&mut [T]]) -> Neighbours<T> {
        let count = rows.len();
        let worker_count = parallel::worker_count(count >= PARALLEL_FROM_ITEMS);
        let mut workers: Vec<_> =
            (0..worker_count).map(|_| Neighbours::new(count - self.pairs.len())).collect();
        let band_rows = if worker_count > 1 { SHARED_BAND } else { BAND };

        // A pair holds the row of its `low` from that band until the band of its `high`.
        let mut open: Vec<(Pair<U>, &mut [T])> =
            self.pairs.iter().map(|&pair| (pair, Default::default())).collect();
        let mut open_from = 0;
        let mut complete = Vec::with_capacity(band_rows);
        for start in (0..count).step_by(band_rows) {
            let band = start..count.min(start + band_rows);
            parallel::share(&mut workers, &mut open[open_from..], |_, pairs| {
                with_simd!(simd => take_columns(simd, pairs, rows, band.clone(), &self.old_weights));
            });
            for group in band.clone() {
                let row = std::mem::take(&mut rows[group]);
                match self.fates[group] {
                    Fate::Stays => complete.push(Complete { group, row, taken: &[] }),
                    Fate::Takes(pair) => {
                        open[pair].1 = row;
                        let below = group + 1..band.end;
                        let pair = &mut open[pair..=pair];
                        with_simd!(simd => take_columns(simd, pair, rows, below, &self.old_weights));
                    }
                    Fate::IsTaken => {
                        let (pair, kept) = &mut open[open_from];
                        let group = pair.low as usize;
                        complete.push(Complete { group, row: std::mem::take(kept), taken: row });
                        open_from += 1;
                    }
                }
            }
            parallel::share(&mut workers, &mut complete, |worker, rows| {
                with_simd!(simd => finish(simd, self, worker, rows));
            });
            for Complete { group, row, .. } in complete.drain(..) {
                rows[group] = row;
            }
        }
        Neighbours::combined(workers)
    }
}

/// Updates the row of each open pair with the distances from its `high` to the groups of `band`.
#[inline(always)]
fn take_columns<T: Float, U: Update<T>, S: Simd>(
    simd: S,
    pairs: &mut [(Pair<U>, &mut [T])],
    rows: &[&mut [T]],
    band: Range<usize>,
    weights: &[T],
) {
    let mut column = [T::zero(); BAND];
    for start in band.clone().step_by(BAND) {
        if pairs.len() > 1 {
            // The pairs ascend by `high`, so they read one stretch of each row.
            let [from, to] =
                [0, pairs.len() - 1].map(|at| weights.len() - pairs[at].0.high as usize);
            for row in &rows[start..band.end.min(start + BAND)] {
                load_into_cache(&row[row.len().saturating_sub(from)..row.len().saturating_sub(to)]);
            }
        }
        for (pair, kept) in &mut *pairs {
            let (low, high) = (pair.low as usize, pair.high as usize);
            let end = high.min(band.end).min(start + BAND);
            if kept.is_empty() || end <= start {
                continue;
            }
            // All rows end at the same column.
            let from_end = weights.len() - high;
            for (value, row) in column.iter_mut().zip(&rows[start..end]) {
                *value = row[row.len() - from_end];
            }
            let kept = &mut kept[start - low - 1..end - low - 1];
            pair.update.apply_to_row(simd, kept, &column, &weights[start..]);
        }
    }
}

/// Merges the columns of each row, closes the gaps, and notes its neighbours.
#[inline(always)]
fn finish<T: Float, U: Update<T>, S: Simd>(
    simd: S,
    round: &Round<T, U>,
    neighbours: &mut Neighbours<T>,
    rows: &mut [Complete<'_, T>],
) {
    let count = round.fates.len();
    for Complete { group, row, taken } in rows {
        let (group, first) = (*group, *group + 1);
        if let Fate::Takes(pair) = round.fates[group] {
            let after = count - taken.len();
            load_into_cache(&row[..after - first]);
            let weights = &round.old_weights[after..];
            round.pairs[pair].update.apply_to_row(simd, &mut row[after - first..], taken, weights);
        }

        let weight = round.new_weights[group];
        let within = round.by_low.partition_point(|pair| pair.low as usize <= group);
        for pair in &round.by_low[within..] {
            let (low, high) = (pair.low as usize - first, pair.high as usize - first);
            row[low] = pair.update.apply(row[low], row[high], weight);
        }

        let length = close_gaps(simd, row, &round.new_weights[first..]);
        *row = &mut std::mem::take(row)[..length];
        neighbours.see(simd, round.new_places[group], row, None);
    }
}

/// Moves the values whose weight is positive to the front, and returns their number.
#[inline(always)]
fn close_gaps<T: Float, S: Simd>(simd: S, values: &mut [T], weights: &[T]) -> usize {
    let (step, mut length) = (Lanes::<T, S>::LEN, 0);
    let whole = values.len() - values.len() % step;
    for start in (0..whole).step_by(step) {
        let remains = load(simd, weights, start).simd_gt(splat(simd, T::zero()));
        store::<T, S>(load(simd, values, start).compress(remains), values, length);
        length += remains.to_bitmask().count_ones() as usize;
    }
    for place in whole..values.len() {
        values[length] = values[place];
        length += usize::from(weights[place] > T::zero());
    }
    length
}
