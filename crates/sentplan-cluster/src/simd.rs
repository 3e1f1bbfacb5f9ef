//! The one place that chooses vector instructions.

/// Evaluates an expression with the widest instructions of this processor, named by a token.
///
/// The expression is compiled for each instruction set, along with all that is inlined into it.
/// That is why what it calls is `inline(always)`.
macro_rules! with_simd {
    ($simd:pat => $expression:expr) => {
        fearless_simd::dispatch!(fearless_simd::Level::new(), $simd => $expression)
    };
}

pub(crate) use with_simd;
