//! The functions between the matrix products.

use std::f32::consts::{LN_2, LOG2_E};

use multiversion::multiversion;

/// The slope of the rectifier below zero.
pub(crate) const LEAK: f32 = 0.1;

/// Lambert's continued fraction, which is within 0.0001 of tanh and which the compiler vectorises.
#[inline(always)]
pub(crate) fn tanh(x: f32) -> f32 {
    let x = x.clamp(-4.97, 4.97);
    let square = x * x;
    let numerator = x * (135_135.0 + square * (17_325.0 + square * (378.0 + square)));
    numerator / (135_135.0 + square * (62_370.0 + square * (3_150.0 + square * 28.0)))
}

#[inline(always)]
pub(crate) fn sigmoid(x: f32) -> f32 {
    0.5 + 0.5 * tanh(0.5 * x)
}

#[multiversion(targets("x86_64+avx2"))]
pub(crate) fn rectify(values: &mut [f32]) {
    values.iter_mut().for_each(|value| *value = value.max(*value * LEAK));
}

/// The exponential of a number that is not above zero, to within 0.001%, in steps that the compiler
/// vectorises. What is too small to matter gives zero, which avoids slow subnormal numbers.
#[inline(always)]
fn exp(x: f32) -> f32 {
    const NEGLIGIBLE: f32 = -16.0;
    /// Adding this rounds a number, and leaves the integer in the low bits.
    const ROUNDER: f32 = 1.5 * (1 << 23) as f32;
    let rounded = x * LOG2_E + ROUNDER;
    let rest = x - (rounded - ROUNDER) * LN_2;
    let series = [24.0, 6.0, 2.0, 1.0, 1.0]
        .iter()
        .fold(1.0 / 120.0, |sum, factorial| sum * rest + 1.0 / factorial);
    let power = f32::from_bits(rounded.to_bits().wrapping_add(127) << 23);
    if x > NEGLIGIBLE { series * power } else { 0.0 }
}

/// Folds eight interleaved runs side by side, since one long run cannot be vectorised.
#[inline(always)]
fn reduce(values: &[f32], start: f32, step: impl Fn(f32, f32) -> f32) -> f32 {
    let (chunks, rest) = values.as_chunks::<8>();
    let lanes = chunks.iter().fold([start; 8], |lanes, chunk| {
        std::array::from_fn(|lane| step(lanes[lane], chunk[lane]))
    });
    lanes.iter().chain(rest).copied().fold(start, step)
}

/// Turns scores into probabilities, which a higher temperature makes more even.
#[multiversion(targets("x86_64+avx2"))]
pub(crate) fn softmax(scores: &mut [f32], temperature: f32) {
    let highest = reduce(scores, f32::NEG_INFINITY, |a, b| if b > a { b } else { a });
    let sharpness = 1.0 / temperature;
    scores.iter_mut().for_each(|score| *score = exp((*score - highest) * sharpness));
    let scale = 1.0 / reduce(scores, 0.0, |a, b| a + b).max(1.0);
    scores.iter_mut().for_each(|score| *score *= scale);
}

/// The first candidate with the highest score.
pub(crate) fn best<T>(candidates: impl Iterator<Item = (T, f32)>) -> Option<(T, f32)> {
    candidates.reduce(|best, next| if next.1 > best.1 { next } else { best })
}

#[cfg(test)]
mod tests {
    #[test]
    fn exp_is_close_to_the_real_one() {
        for x in (0..1600).map(|step| step as f32 / -100.0) {
            assert!((super::exp(x) / x.exp() - 1.0).abs() < 1e-5, "at {x}");
        }
    }

    #[test]
    fn tanh_is_close_to_the_real_one() {
        for x in (-800..800).map(|step| step as f32 / 100.0) {
            assert!((super::tanh(x) - x.tanh()).abs() < 1e-4, "at {x}");
        }
    }
}
