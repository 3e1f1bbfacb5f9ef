//! The formulas of Lance and Williams: a merged group's distance to a third, from its parts'.

use std::ops::{Add, Div, Mul, Sub};

use fearless_simd::prelude::*;

use super::Float;
use super::scan::{self, Lanes, load, store};

/// One `T`, or a register of them.
pub(super) trait Operand<T>:
    Copy
    + Add<Output = Self>
    + Div<Output = Self>
    + Mul<Output = Self>
    + Add<T, Output = Self>
    + Sub<T, Output = Self>
    + Mul<T, Output = Self>
{
}

impl<T, X> Operand<T> for X where
    X: Copy
        + Add<Output = X>
        + Div<Output = X>
        + Mul<Output = X>
        + Add<T, Output = X>
        + Sub<T, Output = X>
        + Mul<T, Output = X>
{
}

pub(super) trait Binary<X>: Fn(X, X) -> X {}

impl<X, F: Fn(X, X) -> X> Binary<X> for F {}

/// The formula of one method, for one merge.
pub(super) trait Update<T: Float>: Copy + Send + Sync {
    /// Whether a merged group is never closer to a third than both its parts were. Reciprocal
    /// nearest neighbours then stay so whatever else merges.
    const IS_REDUCIBLE: bool;

    /// For two groups with these weights, which are `between` apart.
    fn new(low_weight: T, high_weight: T, between: T) -> Self;

    /// The distance to a third group, from its distances to the two parts and its weight.
    fn formula<X: Operand<T>>(self, terms: [X; 3], min: impl Binary<X>, max: impl Binary<X>) -> X;

    #[inline(always)]
    fn apply(self, low: T, high: T, weight: T) -> T {
        self.formula([low, high, weight], scan::lower, scan::higher)
    }

    #[inline(always)]
    fn apply_to_lanes<S: Simd>(
        self,
        low: Lanes<T, S>,
        high: Lanes<T, S>,
        weight: Lanes<T, S>,
    ) -> Lanes<T, S> {
        self.formula([low, high, weight], SimdBase::min, SimdBase::max)
    }

    /// Updates the distances in `kept`, given those in `gone` and the other groups' `weights`.
    #[inline(always)]
    fn apply_to_row<S: Simd>(self, simd: S, kept: &mut [T], gone: &[T], weights: &[T]) {
        let (gone, weights) = (&gone[..kept.len()], &weights[..kept.len()]);
        let Some(last) = kept.len().checked_sub(Lanes::<T, S>::LEN) else {
            for ((value, &other), &weight) in kept.iter_mut().zip(gone).zip(weights) {
                *value = self.apply(*value, other, weight);
            }
            return;
        };
        // The last register overlaps the one before it, so it is read first and written last.
        let (low, high) = (load(simd, kept, last), load(simd, gone, last));
        let tail = self.apply_to_lanes::<S>(low, high, load(simd, weights, last));
        for start in (0..last).step_by(Lanes::<T, S>::LEN) {
            let (low, high) = (load(simd, kept, start), load(simd, gone, start));
            let merged = self.apply_to_lanes::<S>(low, high, load(simd, weights, start));
            store::<T, S>(merged, kept, start);
        }
        store::<T, S>(tail, kept, last);
    }
}

/// Complete linkage.
#[derive(Clone, Copy)]
pub(super) struct Farthest;

impl<T: Float> Update<T> for Farthest {
    const IS_REDUCIBLE: bool = true;

    fn new(_: T, _: T, _: T) -> Self {
        Self
    }

    #[inline(always)]
    fn formula<X: Operand<T>>(self, terms: [X; 3], _: impl Binary<X>, max: impl Binary<X>) -> X {
        let [low, high, _] = terms;
        max(low, high)
    }
}

/// Average and weighted linkage.
#[derive(Clone, Copy)]
pub(super) struct Mean<T> {
    low_share: T,
    high_share: T,
}

impl<T: Float> Update<T> for Mean<T> {
    const IS_REDUCIBLE: bool = true;

    fn new(low_weight: T, high_weight: T, _: T) -> Self {
        let total = low_weight + high_weight;
        Self { low_share: low_weight / total, high_share: high_weight / total }
    }

    #[inline(always)]
    fn formula<X: Operand<T>>(self, terms: [X; 3], min: impl Binary<X>, max: impl Binary<X>) -> X {
        let [low, high, _] = terms;
        let mean = low * self.low_share + high * self.high_share;
        // Rounding may carry the mean past its terms, even to infinity.
        min(max(mean, min(low, high)), max(low, high))
    }
}

/// Ward's linkage, on squared distances.
#[derive(Clone, Copy)]
pub(super) struct Variance<T> {
    low_weight: T,
    high_weight: T,
    between: T,
}

impl<T: Float> Update<T> for Variance<T> {
    const IS_REDUCIBLE: bool = true;

    fn new(low_weight: T, high_weight: T, between: T) -> Self {
        Self { low_weight, high_weight, between }
    }

    #[inline(always)]
    fn formula<X: Operand<T>>(self, terms: [X; 3], min: impl Binary<X>, max: impl Binary<X>) -> X {
        let ([low, high, weight], Self { low_weight, high_weight, between }) = (terms, self);
        // Measured from `between`, no term is negative, and equal distances stay exactly equal.
        let excess =
            (weight + low_weight) * (low - between) + (weight + high_weight) * (high - between);
        max(excess / (weight + (low_weight + high_weight)) + between, min(low, high))
    }
}

/// Centroid and median linkage, on squared distances.
#[derive(Clone, Copy)]
pub(super) struct Centre<T> {
    mean: Mean<T>,
    spread: T,
}

impl<T: Float> Update<T> for Centre<T> {
    const IS_REDUCIBLE: bool = false;

    fn new(low_weight: T, high_weight: T, between: T) -> Self {
        let mean = Mean::new(low_weight, high_weight, between);
        Self { mean, spread: mean.low_share * mean.high_share * between }
    }

    #[inline(always)]
    fn formula<X: Operand<T>>(self, terms: [X; 3], _: impl Binary<X>, _: impl Binary<X>) -> X {
        let [low, high, _] = terms;
        low * self.mean.low_share + high * self.mean.high_share - self.spread
    }
}
