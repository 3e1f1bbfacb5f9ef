//! Passes over a row of distances, a vector register at a time.

use std::hint::{black_box, select_unpredictable};

use fearless_simd::prelude::*;

use super::Float;

/// As many values as a register holds.
pub(super) type Lanes<T, S> = <T as SimdFloatElement>::Native<S>;

/// The most values that any register holds.
pub(super) const MOST_LANES: usize = 16;

const CACHE_LINE: usize = 64;

/// One instruction, where `min` spends more on NaN.
#[inline(always)]
pub(super) fn lower<T: PartialOrd>(x: T, y: T) -> T {
    if x < y { x } else { y }
}

/// The counterpart of [`lower`].
#[inline(always)]
pub(super) fn higher<T: PartialOrd>(x: T, y: T) -> T {
    if x > y { x } else { y }
}

#[inline(always)]
pub(super) fn splat<T: Float, S: Simd>(simd: S, value: T) -> Lanes<T, S> {
    SimdBase::splat(simd, value)
}

/// The values from `start`.
#[inline(always)]
pub(super) fn load<T: Float, S: Simd>(simd: S, values: &[T], start: usize) -> Lanes<T, S> {
    SimdBase::from_slice(simd, &values[start..start + Lanes::<T, S>::LEN])
}

#[inline(always)]
pub(super) fn store<T: Float, S: Simd>(lanes: Lanes<T, S>, values: &mut [T], start: usize) {
    lanes.store_slice(&mut values[start..start + Lanes::<T, S>::LEN]);
}

/// Reads a row in order, which the hardware prefetches. Jumping about in a cold row would wait for
/// each cache line in turn.
#[inline(always)]
pub(super) fn load_into_cache<T: Float>(values: &[T]) {
    let lines = values.chunks_exact(CACHE_LINE / size_of::<T>());
    black_box(lines.map(|line| line[0].magnitude()).max());
}

/// The places of the set bits, ascending.
#[inline(always)]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// Finds the first place of the lowest value among those shown to it.
///
/// Places are counted in `T`, which is exact for any matrix that fits in memory.
pub(super) struct Minimum<T: Float, S: Simd> {
    values: Lanes<T, S>,
    starts: Lanes<T, S>,
}

impl<T: Float, S: Simd> Minimum<T, S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        Self { values: splat(simd, T::infinity()), starts: splat(simd, T::zero()) }
    }

    /// Takes note of the `values` from place `start`, which must ascend from call to call.
    #[inline(always)]
    pub(super) fn see(&mut self, simd: S, start: usize, values: Lanes<T, S>) {
        let start = splat(simd, T::from_count(start));
        self.starts = values.simd_lt(self.values).select(start, self.starts);
        self.values = values.min(self.values);
    }

    /// The place and the value, which is infinite if there was none.
    #[inline(always)]
    pub(super) fn first(self, simd: S) -> (usize, T) {
        let lowest = self.values.reduce_min();
        let places = self.starts + Lanes::<T, S>::from_fn(simd, T::from_count);
        let is_lowest = self.values.simd_eq(splat(simd, lowest));
        (is_lowest.select(places, splat(simd, T::infinity())).reduce_min().to_count(), lowest)
    }
}

/// The first place of the lowest value whose weight is positive, and that value; infinite if there
/// is none. The scan ends early at `floor`, which no such value is below.
#[inline(always)]
pub(super) fn first_minimum<T: Float, S: Simd>(
    simd: S,
    values: &[T],
    weights: &[T],
    floor: T,
) -> (usize, T) {
    let weights = &weights[..values.len()];
    let Some(last) = values.len().checked_sub(Lanes::<T, S>::LEN) else {
        let (mut best_place, mut best) = (0, T::infinity());
        for (place, (&value, &weight)) in values.iter().zip(weights).enumerate() {
            let is_better = (weight > T::zero()) & (value < best);
            (best_place, best) =
                select_unpredictable(is_better, (place, value), (best_place, best));
        }
        return (best_place, best);
    };
    let (mut minimum, mut start) = (Minimum::new(simd), 0);
    loop {
        let counts = load(simd, weights, start).simd_gt(splat(simd, T::zero()));
        let values = counts.select(load(simd, values, start), splat(simd, T::infinity()));
        minimum.see(simd, start, values);
        if start == last || values.simd_le(splat(simd, floor)).any_true() {
            return minimum.first(simd);
        }
        // The last register reaches back; meeting a value twice does no harm.
        start = last.min(start + Lanes::<T, S>::LEN);
    }
}

/// The first place of a value that is NaN or beyond ±`limit`.
#[inline(always)]
pub(super) fn first_beyond<T: Float>(values: &[T], limit: T) -> Option<usize> {
    // As integers, magnitudes have a maximum that the compiler vectorises, with NaN above all.
    let mut largest = limit.magnitude();
    for value in values {
        largest = largest.max(value.magnitude());
    }
    if largest == limit.magnitude() {
        return None;
    }
    values.iter().position(|value| value.magnitude() > limit.magnitude())
}
