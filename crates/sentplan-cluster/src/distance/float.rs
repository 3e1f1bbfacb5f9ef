//! The types that a distance can have.

use std::fmt::Debug;

/// `f32` or `f64`. All arithmetic is done in the type of the input.
pub trait Float: num_traits::Float + Into<f64> + Debug + Send + Sync + sealed::Sealed {}

mod sealed {
    pub trait Sealed: fearless_simd::SimdFloatElement {
        /// An integer of the same width.
        type Ordinal: Ord + Copy + Send + Sync;

        /// An integer that orders as `self` does, with -0.0 equal to 0.0.
        fn ordinal(self) -> Self::Ordinal;
        /// An integer that orders as the absolute value does, with NaN above infinity.
        fn magnitude(self) -> Self::Ordinal;
        fn to_count(self) -> usize;
        fn from_count(count: usize) -> Self;
        fn from_f64(value: f64) -> Self;
    }
}

macro_rules! impl_float {
    ($float:ty, $ordinal:ty) => {
        impl Float for $float {}

        impl sealed::Sealed for $float {
            type Ordinal = $ordinal;

            #[inline(always)]
            fn ordinal(self) -> $ordinal {
                let bits = (self + 0.0).to_bits().cast_signed();
                if bits < 0 { bits ^ <$ordinal>::MAX } else { bits }
            }

            #[inline(always)]
            fn magnitude(self) -> $ordinal {
                self.abs().to_bits().cast_signed()
            }

            #[inline(always)]
            fn to_count(self) -> usize {
                self as u32 as usize
            }

            #[inline(always)]
            fn from_count(count: usize) -> Self {
                // Signed conversion is one instruction.
                count as i64 as Self
            }

            #[inline(always)]
            fn from_f64(value: f64) -> Self {
                value as Self
            }
        }
    };
}

impl_float!(f32, i32);
impl_float!(f64, i64);
