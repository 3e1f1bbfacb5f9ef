//! Clustering a few dozen items, where mispredicted branches cost more than arithmetic.
//!
//! The distances are copied to a square whose rows fill whole registers. Each merge searches all
//! of it, in loops whose lengths do not depend on the data.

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
    let mut square = vec![T::infinity(); item_count * width];
    let mut rest = condensed;
    for low in 0..item_count {
        let row = rest.split_off(..item_count - low - 1).unwrap_or_default();
        for (high, &value) in (low + 1..).zip(row) {
            square[low * width + high] = intake.convert(value);
            square[high * width + low] = intake.convert(value);
        }
    }
    let mut weights = [T::one(); MOST_ITEMS];
    let mut live = (1_u64 << item_count) - 1;
    let mut joins = Vec::with_capacity(item_count);
    let mut minima = [T::infinity(); MOST_ITEMS];
    let (mut low, mut distance, mut is_still_closest) = (0, T::zero(), false);

    for merge in 1..item_count {
        if !is_still_closest {
            if merge == 1 || !U::KEEPS_MINIMA {
                // By symmetry, the minimum of a column is that of its row.
                for start in (0..width).step_by(step) {
                    let mut lowest = nothing;
                    for group in ones(live) {
                        lowest = lowest.min(load(simd, &square, group * width + start));
                    }
                    store::<T, S>(lowest, &mut minima, start);
                }
            }
            distance = minimum(simd, &minima[..width]);
            low = position(simd, &minima[..width], distance);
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
            let counts = <Lanes<T, S> as SimdBase<S>>::Mask::from_bitmask(simd, others >> start);
            store::<T, S>(counts.select(merged, nothing), &mut square, low * width + start);
        }
        for group in ones(others) {
            square[group * width + low] = square[low * width + group];
            square[group * width + high] = T::infinity();
        }
        weights[low] = weighting.merged(weights[low], weights[high]);
        live = others | 1 << low;

        // No other pair is closer than the one just merged, or as close and ahead by the tie rule.
        let own = minimum(simd, &square[low * width..][..width]);
        (minima[low], minima[high]) = (own, T::infinity());
        is_still_closest = own <= distance;
        distance = own;
    }
    Ok(joins)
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
    let mut places = 0;
    for start in (0..values.len()).step_by(Lanes::<T, S>::LEN) {
        places |= load(simd, values, start).simd_eq(splat(simd, wanted)).to_bitmask() << start;
    }
    places.trailing_zeros() as usize
}
