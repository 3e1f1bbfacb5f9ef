//! Clustering a few dozen items, where mispredicted branches cost more than arithmetic.
//!
//! The distances are copied to a square whose rows fill whole registers. Each merge searches it
//! in loops whose lengths do not depend on the data.

use fearless_simd::prelude::*;

use super::groups::{Intake, Weighting};
use super::scan::{Lanes, load, ones, splat, store};
use super::update::Update;
use super::{Float, Join, LinkageError};

/// A whole number of registers, and of no more groups than an integer has bits.
pub(super) const MOST_ITEMS: usize = 32;

/// The merges in order.
#[inline(always)]
pub(super) fn joins<T: Float, U: Update<T>, S: Simd>(
    simd: S,
    condensed: &[T],
    item_count: usize,
    intake: Intake<T>,
    weighting: Weighting,
) -> Result<Vec<Join<T>>, LinkageError> {
    intake.check(0, condensed)?;
    let (step, nothing) = (Lanes::<T, S>::LEN, splat(simd, T::infinity()));
    let width = MOST_ITEMS;
    let mut square = square(condensed, item_count, intake);
    let mut weights = [T::one(); MOST_ITEMS];
    let mut live = (1_u64 << item_count) - 1;
    let mut joins = Vec::with_capacity(item_count);
    let (mut low, mut distance, mut is_still_closest) = (0, T::zero(), false);

    for _ in 1..item_count {
        if !is_still_closest {
            let minima = row_minima(simd, &square, live);
            distance = minimum(simd, &minima);
            low = position(simd, &minima, distance);
        }
        let other = position(simd, &square[low * width..][..width], distance);
        let high = low.max(other);
        low = low.min(other);
        joins.push(Join { low, high, distance });

        let update = U::new(weights[low], weights[high], distance);
        let others = live & !(1 << low | 1 << high);
        for start in (0..width).step_by(step) {
            let kept = load(simd, &square, low * width + start);
            let gone = load(simd, &square, high * width + start);
            let merged = update.apply_to_lanes::<S>(kept, gone, load(simd, &weights, start));
            let counts = mask::<T, S>(simd, others >> start);
            store::<T, S>(counts.select(merged, nothing), &mut square, low * width + start);
        }
        let (rows, _) = square.as_chunks_mut::<MOST_ITEMS>();
        let merged = rows[low];
        for group in ones(others) {
            (rows[group][low], rows[group][high]) = (merged[group], T::infinity());
        }
        weights[low] = weighting.merged(weights[low], weights[high]);
        live = others | 1 << low;

        // No other pair is closer than the one just merged, or as close and ahead by the tie rule.
        let own = minimum(simd, &square[low * width..][..width]);
        is_still_closest = own <= distance;
        distance = own;
    }
    Ok(joins)
}

/// The merges of single linkage, which need not write to columns: a group's row holds its distance
/// to each item outside it, and no merge changes another group's row or minimum.
#[inline(always)]
pub(super) fn single_joins<T: Float, S: Simd>(
    simd: S,
    condensed: &[T],
    item_count: usize,
    intake: Intake<T>,
) -> Result<Vec<Join<T>>, LinkageError> {
    intake.check(0, condensed)?;
    let (step, nothing) = (Lanes::<T, S>::LEN, splat(simd, T::infinity()));
    let width = MOST_ITEMS;
    let mut square = square(condensed, item_count, intake);
    let mut live = (1_u64 << item_count) - 1;
    let mut minima = row_minima(simd, &square, live);
    let mut members: [u64; MOST_ITEMS] = std::array::from_fn(|item| 1 << item);
    let mut joins = Vec::with_capacity(item_count);
    let mut distance = minimum(simd, &minima);
    let mut low = position(simd, &minima, distance);

    for _ in 1..item_count {
        let nearest = places(simd, &square[low * width..][..width], distance);
        // A group before `low` at this distance would have merged first.
        let later = live & (!1 << low);
        let high = ones(later).find(|&group| members[group] & nearest != 0).unwrap_or(low);
        joins.push(Join { low, high, distance });
        members[low] |= members[high];
        live &= !(1 << high);

        let (mut own, mut others) = (nothing, nothing);
        for start in (0..width).step_by(step) {
            let is_member = mask::<T, S>(simd, members[low] >> start);
            let kept = load(simd, &square, low * width + start);
            let gone = load(simd, &square, high * width + start);
            let merged = is_member.select(nothing, kept.min(gone));
            store::<T, S>(merged, &mut square, low * width + start);
            own = own.min(merged);
            let other_minima = is_member.select(nothing, load(simd, &minima, start));
            store::<T, S>(other_minima, &mut minima, start);
            others = others.min(other_minima);
        }
        // Distances are mutual, so `others` is never above `own`.
        let (own, others) = (own.reduce_min(), others.reduce_min());
        distance = others;
        if own > others || position(simd, &minima, others) < low {
            minima[low] = own;
            low = position(simd, &minima, others);
        }
    }
    Ok(joins)
}

/// Rows of [`MOST_ITEMS`] entries, with infinity on the diagonal and past the last item.
#[inline(always)]
fn square<T: Float>(mut condensed: &[T], item_count: usize, intake: Intake<T>) -> Vec<T> {
    let mut square = vec![T::infinity(); item_count * MOST_ITEMS];
    for low in 0..item_count {
        let row = condensed.split_off(..item_count - low - 1).unwrap_or_default();
        for (high, &value) in (low + 1..).zip(row) {
            square[low * MOST_ITEMS + high] = intake.convert(value);
            square[high * MOST_ITEMS + low] = intake.convert(value);
        }
    }
    square
}

/// By symmetry, the minimum of a row is that of its column, over the `live` rows.
#[inline(always)]
fn row_minima<T: Float, S: Simd>(simd: S, square: &[T], live: u64) -> [T; MOST_ITEMS] {
    let mut minima = [T::infinity(); MOST_ITEMS];
    for group in ones(live) {
        let row = &square[group * MOST_ITEMS..][..MOST_ITEMS];
        for start in (0..MOST_ITEMS).step_by(Lanes::<T, S>::LEN) {
            let lowest = load(simd, &minima, start).min(load(simd, row, start));
            store::<T, S>(lowest, &mut minima, start);
        }
    }
    minima
}

#[inline(always)]
fn mask<T: Float, S: Simd>(simd: S, bits: u64) -> <Lanes<T, S> as SimdBase<S>>::Mask {
    <Lanes<T, S> as SimdBase<S>>::Mask::from_bitmask(simd, bits)
}

#[inline(always)]
fn minimum<T: Float, S: Simd>(simd: S, values: &[T]) -> T {
    let mut lowest = splat(simd, T::infinity());
    for lanes in values.chunks_exact(Lanes::<T, S>::LEN) {
        lowest = lowest.min(load(simd, lanes, 0));
    }
    lowest.reduce_min()
}

#[inline(always)]
fn position<T: Float, S: Simd>(simd: S, values: &[T], wanted: T) -> usize {
    places(simd, values, wanted).trailing_zeros() as usize
}

/// A bit for each of `values` that is the one `wanted`.
#[inline(always)]
fn places<T: Float, S: Simd>(simd: S, values: &[T], wanted: T) -> u64 {
    let mut places = 0;
    for start in (0..values.len()).step_by(Lanes::<T, S>::LEN) {
        places |= load(simd, values, start).simd_eq(splat(simd, wanted)).to_bitmask() << start;
    }
    places
}
