//! The arithmetic of the linkages that merge rows.

use super::scan::{higher, lower};

/// Gives a merged group's similarity to a third from the similarities of its two parts.
///
/// The result must lie between the two, and be [`NO_PAIR`](super::NO_PAIR) if both are.
pub(super) trait Blend: Copy {
    fn for_sizes(low: usize, high: usize) -> Self;
    fn blend(self, low: f32, high: f32) -> f32;
}

/// Complete linkage.
#[derive(Clone, Copy)]
pub(super) struct Minimum;

impl Blend for Minimum {
    fn for_sizes(_: usize, _: usize) -> Self {
        Self
    }

    fn blend(self, low: f32, high: f32) -> f32 {
        // Without the addition this compiles to masked stores, which are slow on AMD.
        lower(low, high) + 0.0
    }
}

/// Average linkage.
#[derive(Clone, Copy)]
pub(super) struct Mean {
    low_share: f32,
    high_share: f32,
}

impl Blend for Mean {
    fn for_sizes(low: usize, high: usize) -> Self {
        let total = (low + high) as f32;
        Self { low_share: low as f32 / total, high_share: high as f32 / total }
    }

    fn blend(self, low: f32, high: f32) -> f32 {
        let mean = low * self.low_share + high * self.high_share;
        // Rounding may carry the mean past its terms, even to infinity.
        lower(higher(mean, lower(low, high)), higher(low, high))
    }
}
