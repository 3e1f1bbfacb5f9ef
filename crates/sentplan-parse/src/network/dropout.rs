//! Dropout without stored masks.

use multiversion::multiversion;

use super::matrix::Matrix;

/// Zeroes a share of a matrix's values, and scales up the rest.
///
/// The choice is a hash of the seed, the site and the position. So the backward pass drops the
/// same values from a gradient by naming the same site.
#[derive(Clone, Copy)]
pub(crate) struct Dropout {
    pub(crate) rate: f32,
    pub(crate) seed: u32,
}

impl Dropout {
    pub(crate) const NONE: Self = Self { rate: 0.0, seed: 0 };

    pub(crate) fn is_training(self) -> bool {
        self.rate > 0.0
    }

    pub(crate) fn apply(self, site: usize, mut matrix: Matrix) -> Matrix {
        if self.is_training() {
            drop_values(matrix.values_mut(), self.rate, mix(self.seed ^ mix(site as u32)));
        }
        matrix
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn drop_values(values: &mut [f32], rate: f32, seed: u32) {
    let (threshold, scale) = ((rate * u32::MAX as f32) as u32, 1.0 / (1.0 - rate));
    for (index, value) in values.iter_mut().enumerate() {
        *value *= if mix(seed.wrapping_add(index as u32)) < threshold { 0.0 } else { scale };
    }
}

/// MurmurHash3's finaliser.
#[inline(always)]
fn mix(x: u32) -> u32 {
    let x = (x ^ (x >> 16)).wrapping_mul(0x85eb_ca6b);
    let x = (x ^ (x >> 13)).wrapping_mul(0xc2b2_ae35);
    x ^ (x >> 16)
}
