//! Converts the caller's weights to whole numbers.

use super::Weight;

/// Totals stay below this, so they are exact in an `f64` and far from overflow.
const MAX_TOTAL: f64 = (1_u64 << 52) as f64;

#[derive(Clone, Copy, Debug)]
pub(super) struct Units {
    /// The caller's weight that becomes [`MAX_TOTAL`]. `None` if weights are kept as they are.
    full_scale: Option<f64>,
}

impl Units {
    /// Units for `weights`, of which no sum passes `total`. Whole weights are kept if they fit.
    pub(super) fn new(mut weights: impl Iterator<Item = f64>, total: f64) -> Self {
        let are_kept = total <= MAX_TOTAL && weights.all(|weight| weight.fract() == 0.0);
        Self { full_scale: (!are_kept).then_some(total) }
    }

    pub(super) fn weight(self, weight: f64) -> Weight {
        self.full_scale.map_or(weight, |total| (weight / total * MAX_TOTAL).round()) as Weight
    }

    /// A limit on a sum of up to `terms` weights. It forgives what rounding them may add, so
    /// that 0.1 and 0.2 fit in 0.3.
    pub(super) fn limit(self, limit: f64, terms: usize) -> Weight {
        self.weight(limit).saturating_add(self.full_scale.map_or(0, |_| terms as Weight + 1))
    }
}
