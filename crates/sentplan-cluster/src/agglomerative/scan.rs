//! Passes over a row, shaped so that the compiler vectorises them.
//!
//! They are `inline(always)`, to be widened along with their callers. Every width rounds alike.

use super::NO_PAIR;
use crate::simd::with_simd;

/// Enough independent values to fill several vector registers.
const LANES: usize = 16;

/// Searches note the best block and look into that one alone, since tracking an index does not
/// vectorise well.
pub(super) const BLOCK: usize = 256;

/// One instruction, where `f32::max` spends more on NaN, which cannot occur here.
#[inline(always)]
pub(super) fn higher(x: f32, y: f32) -> f32 {
    if x > y { x } else { y }
}

/// The counterpart of [`higher`].
#[inline(always)]
pub(super) fn lower(x: f32, y: f32) -> f32 {
    if x < y { x } else { y }
}

/// An integer that orders as `value` does, with -0.0 equal to 0.0.
#[inline]
pub(super) fn ordinal(value: f32) -> u32 {
    let bits = (value + 0.0).to_bits();
    if value < 0.0 { !bits } else { bits | 1 << 31 }
}

/// The highest value, or [`NO_PAIR`] if there is none.
#[inline(always)]
pub(super) fn maximum(values: &[f32]) -> f32 {
    // Starting from the last chunk covers the remainder; meeting a value twice does no harm.
    let Some(&(mut lanes)) = values.last_chunk::<LANES>() else {
        return values.iter().copied().fold(NO_PAIR, higher);
    };
    let (chunks, _) = values.as_chunks::<LANES>();
    for chunk in chunks {
        for (lane, &value) in lanes.iter_mut().zip(chunk) {
            *lane = higher(*lane, value);
        }
    }
    fold_lanes(lanes)
}

/// The first place of the highest value, and that value; `(0, NO_PAIR)` if there is none.
///
/// The scan ends early at a value that reaches `ceiling`, which none may exceed.
pub(super) fn first_maximum(values: &[f32], ceiling: f32) -> (usize, f32) {
    with_simd!(_ => first_maximum_by_blocks(values, ceiling))
}

#[inline(always)]
fn first_maximum_by_blocks(values: &[f32], ceiling: f32) -> (usize, f32) {
    let (mut best, mut best_start) = (NO_PAIR, 0);
    for (index, block) in values.chunks(BLOCK).enumerate() {
        let highest = maximum(block);
        if highest > best {
            (best, best_start) = (highest, index * BLOCK);
            if best >= ceiling {
                break;
            }
        }
    }
    let offset = position(&values[best_start..], |value| value == best);
    (best_start + offset.unwrap_or(0), best)
}

/// Like [`Iterator::position`], but tests a whole chunk before it branches.
#[inline(always)]
pub(super) fn position(values: &[f32], wanted: impl Fn(f32) -> bool) -> Option<usize> {
    let (chunks, _) = values.as_chunks::<LANES>();
    let has_none = |chunk: &&[f32; LANES]| !chunk.iter().fold(false, |any, &x| any | wanted(x));
    let skipped = chunks.iter().take_while(has_none).count() * LANES;
    let offset = values[skipped..].iter().position(|&x| wanted(x))?;
    Some(skipped + offset)
}

/// Replaces each value by `combine(value, other)`, and returns the highest result that is not NaN.
#[inline(always)]
pub(super) fn update(values: &mut [f32], others: &[f32], combine: impl Fn(f32, f32) -> f32) -> f32 {
    let (chunks, rest) = values.as_chunks_mut::<LANES>();
    let (other_chunks, other_rest) = others.as_chunks::<LANES>();
    let mut lanes = [NO_PAIR; LANES];
    for (chunk, other) in chunks.iter_mut().zip(other_chunks) {
        *chunk = std::array::from_fn(|k| combine(chunk[k], other[k]));
        lanes = std::array::from_fn(|k| higher(chunk[k], lanes[k]));
    }
    let mut highest = fold_lanes(lanes);
    for (value, &other) in rest.iter_mut().zip(other_rest) {
        *value = combine(*value, other);
        highest = higher(*value, highest);
    }
    highest
}

/// Halves the lanes in turn, where a plain fold would go through them one by one.
#[inline(always)]
fn fold_lanes(lanes: [f32; LANES]) -> f32 {
    let half: [f32; 8] = std::array::from_fn(|k| higher(lanes[k], lanes[k + 8]));
    let quarter: [f32; 4] = std::array::from_fn(|k| higher(half[k], half[k + 4]));
    higher(higher(quarter[0], quarter[2]), higher(quarter[1], quarter[3]))
}
