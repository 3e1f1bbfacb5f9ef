//! Passes over a row, shaped so that the compiler vectorises them.

use super::NO_PAIR;

/// Enough independent values to fill several vector registers.
const LANES: usize = 16;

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

/// The highest value, or [`NO_PAIR`] if there is none.
#[inline]
pub(super) fn maximum(values: &[f32]) -> f32 {
    let (chunks, rest) = values.as_chunks::<LANES>();
    let mut lanes = [NO_PAIR; LANES];
    for chunk in chunks {
        for (lane, &value) in lanes.iter_mut().zip(chunk) {
            *lane = higher(*lane, value);
        }
    }
    lanes.iter().chain(rest).copied().fold(NO_PAIR, higher)
}

/// Like [`Iterator::position`], but tests a whole chunk before it branches.
#[inline]
pub(super) fn position(values: &[f32], wanted: impl Fn(f32) -> bool) -> Option<usize> {
    let (chunks, _) = values.as_chunks::<LANES>();
    let has_none = |chunk: &&[f32; LANES]| !chunk.iter().fold(false, |any, &x| any | wanted(x));
    let skipped = chunks.iter().take_while(has_none).count() * LANES;
    let offset = values[skipped..].iter().position(|&x| wanted(x))?;
    Some(skipped + offset)
}
