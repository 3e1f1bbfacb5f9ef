//! Each group's nearest neighbour, found from rows alone and in any order of rows.

use fearless_simd::prelude::*;

use super::groups::Intake;
use super::scan::{Lanes, Minimum, load, splat, store};
use super::{Float, LinkageError, PARALLEL_FROM_ITEMS};
use crate::parallel;
use crate::simd::with_simd;

/// In a row shorter than this, so many columns improve that asking first costs more than it saves.
const SHORT_ROW: usize = 512;

/// For each group, the nearest after it and the nearest before it, among the rows seen so far.
/// Of equally near groups, the lowest counts.
pub(super) struct Neighbours<T> {
    row_minima: Vec<T>,
    nearest_after: Vec<u32>,
    column_minima: Vec<T>,
    /// Counted in `T`, to share registers with the distances.
    nearest_before: Vec<T>,
}

impl<T: Float> Neighbours<T> {
    pub(super) fn new(group_count: usize) -> Self {
        Self {
            row_minima: vec![T::infinity(); group_count],
            nearest_after: vec![0; group_count],
            column_minima: vec![T::infinity(); group_count],
            nearest_before: vec![T::zero(); group_count],
        }
    }

    /// The first pass over the caller's matrix.
    pub(super) fn of_input(rows: &mut [&mut [T]], intake: Intake<T>) -> Result<Self, LinkageError> {
        let count = rows.len();
        let worker_count = parallel::worker_count(count >= PARALLEL_FROM_ITEMS);
        let mut shares = Vec::with_capacity(worker_count);
        let mut rest = rows;
        for later in (0..worker_count).rev() {
            // The last rows of a triangle hold a share of it that is their number, squared.
            let left_over = (count * count / worker_count * later).isqrt();
            let first = count - rest.len();
            let share = rest.split_off_mut(..rest.len() - left_over).unwrap_or_default();
            shares.push((first, share, Ok(Self::new(count))));
        }
        parallel::for_each(&mut shares, worker_count > 1, |(first, rows, outcome)| {
            if let Ok(found) = outcome
                && let Err(error) = with_simd!(simd => found.read(simd, *first, rows, intake))
            {
                *outcome = Err(error);
            }
        });
        let found: Result<Vec<_>, _> = shares.into_iter().map(|(.., outcome)| outcome).collect();
        Ok(Self::combined(found?))
    }

    /// What several threads found, each in rows of its own.
    pub(super) fn combined(parts: impl IntoIterator<Item = Self>) -> Self {
        let combine = |mut all: Self, part: Self| {
            for group in 0..all.row_minima.len() {
                if part.row_minima[group] < all.row_minima[group] {
                    all.row_minima[group] = part.row_minima[group];
                    all.nearest_after[group] = part.nearest_after[group];
                }
                if part.before(group) < all.before(group) {
                    (all.column_minima[group], all.nearest_before[group]) = part.before(group);
                }
            }
            all
        };
        parts.into_iter().reduce(combine).unwrap_or_else(|| Self::new(0))
    }

    /// Takes note of the `row` of `group`. With `components`, only pairs across two of them count.
    #[inline(always)]
    pub(super) fn see<S: Simd>(
        &mut self,
        simd: S,
        group: usize,
        row: &[T],
        components: Option<&[T]>,
    ) {
        let own = components.map(|all| (all[group], &all[group + 1..][..row.len()]));
        let minima = &mut self.column_minima[group + 1..][..row.len()];
        let nearest = &mut self.nearest_before[group + 1..][..row.len()];
        let name = T::from_count(group);
        let (mut offset, mut lowest) = (0, T::infinity());

        if let Some(last) = row.len().checked_sub(Lanes::<T, S>::LEN) {
            let (mut minimum, mut start) = (Minimum::new(simd), 0);
            loop {
                let mut values = load(simd, row, start);
                if let Some((own, others)) = own {
                    let is_within = load(simd, others, start).simd_eq(splat(simd, own));
                    values = is_within.select(splat(simd, T::infinity()), values);
                }
                minimum.see(simd, start, values);
                let known = load(simd, minima, start);
                let is_as_near = values.simd_le(known);
                if row.len() < SHORT_ROW || is_as_near.any_true() {
                    let (name, before) = (splat(simd, name), load(simd, nearest, start));
                    let rival = values.simd_lt(known).select(name, before);
                    store::<T, S>(is_as_near.select(name.min(rival), before), nearest, start);
                    store::<T, S>(values.min(known), minima, start);
                }
                if start == last {
                    break;
                }
                start = last.min(start + Lanes::<T, S>::LEN);
            }
            (offset, lowest) = minimum.first(simd);
        } else {
            for (place, &value) in row.iter().enumerate() {
                if own.is_some_and(|(own, others)| others[place] == own) {
                    continue;
                }
                if (value, name) < (minima[place], nearest[place]) {
                    (minima[place], nearest[place]) = (value, name);
                }
                if value < lowest {
                    (offset, lowest) = (place, value);
                }
            }
        }
        (self.row_minima[group], self.nearest_after[group]) = (lowest, (group + 1 + offset) as u32);
    }

    /// The pair `(distance, low, high)` of `group` and its nearest.
    #[inline]
    pub(super) fn closest_pair(&self, group: usize) -> (T, usize, usize) {
        if self.column_minima[group] <= self.row_minima[group] {
            (self.column_minima[group], self.nearest_before[group].to_count(), group)
        } else {
            (self.row_minima[group], group, self.nearest_after[group] as usize)
        }
    }

    /// The pairs `(low, high, distance)` that are each other's nearest, in order of `high`.
    pub(super) fn reciprocal(&self) -> impl Iterator<Item = (usize, usize, T)> {
        (1..self.row_minima.len()).filter_map(|high| {
            let pair @ (distance, low, _) = self.closest_pair(high);
            (low < high && self.closest_pair(low) == pair).then_some((low, high, distance))
        })
    }

    pub(super) fn into_row_minima(self) -> Vec<T> {
        self.row_minima
    }

    #[inline(always)]
    fn read<S: Simd>(
        &mut self,
        simd: S,
        first: usize,
        rows: &mut [&mut [T]],
        intake: Intake<T>,
    ) -> Result<(), LinkageError> {
        for (item, row) in (first..).zip(rows) {
            intake.prepare(item, row)?;
            self.see(simd, item, row, None);
        }
        Ok(())
    }

    fn before(&self, group: usize) -> (T, T) {
        (self.column_minima[group], self.nearest_before[group])
    }
}
