//! Dense matrices, and their products.

use std::ops::Range;

use multiversion::multiversion;

use super::buffer::Buffer;

/// The longest inner dimension that `gemm` sums in one piece. Up to it, an element of a product
/// is summed in the same order whatever the number of rows, so batching cannot change a result.
pub(super) const MAX_DEPTH: usize = 512;

/// A matrix, stored row by row.
#[derive(Clone, Debug)]
pub(crate) struct Matrix {
    rows: usize,
    columns: usize,
    values: Buffer,
}

impl Matrix {
    pub(crate) fn zeros(rows: usize, columns: usize) -> Self {
        let mut zeros = Self::stale(rows, columns);
        zeros.values.fill(0.0);
        zeros
    }

    /// A matrix of arbitrary values, for a caller who sets them all.
    pub(super) fn stale(rows: usize, columns: usize) -> Self {
        Self { rows, columns, values: Buffer::stale(rows * columns) }
    }

    pub(crate) fn rows(&self) -> usize {
        self.rows
    }

    pub(crate) fn columns(&self) -> usize {
        self.columns
    }

    pub(crate) fn shape(&self) -> (usize, usize) {
        (self.rows, self.columns)
    }

    pub(crate) fn values(&self) -> &[f32] {
        &self.values
    }

    pub(crate) fn values_mut(&mut self) -> &mut [f32] {
        &mut self.values
    }

    pub(crate) fn row(&self, row: usize) -> &[f32] {
        &self.values[row * self.columns..][..self.columns]
    }

    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [f32] {
        &mut self.values[row * self.columns..][..self.columns]
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.block(0..self.rows)
    }

    /// Some neighbouring rows.
    pub(crate) fn block(&self, rows: Range<usize>) -> View<'_> {
        let values = &self.values[rows.start * self.columns..rows.end * self.columns];
        View { values, rows: rows.len(), columns: self.columns, strides: (self.columns, 1) }
    }

    pub(crate) fn block_mut(&mut self, rows: Range<usize>) -> &mut [f32] {
        &mut self.values[rows.start * self.columns..rows.end * self.columns]
    }

    /// A copy of the first `columns` of each of these rows.
    pub(crate) fn gather(
        &self,
        rows: impl ExactSizeIterator<Item = usize>,
        columns: usize,
    ) -> Self {
        let mut gathered = Self::stale(rows.len(), columns);
        for (at, row) in rows.enumerate() {
            gathered.row_mut(at).copy_from_slice(&self.row(row)[..columns]);
        }
        gathered
    }
}

/// A borrowed matrix, whose `values` hold exactly its elements.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    values: &'a [f32],
    rows: usize,
    columns: usize,
    /// The steps to the next row and to the next column.
    strides: (usize, usize),
}

impl View<'_> {
    pub(crate) fn transposed(self) -> Self {
        let Self { values, rows, columns, strides: (down, across) } = self;
        Self { values, rows: columns, columns: rows, strides: (across, down) }
    }

    pub(crate) fn times(self, right: View<'_>) -> Matrix {
        let mut product = Matrix::stale(self.rows, right.columns);
        set_product(&mut product.values, self, right);
        product
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(crate) fn add_to(sum: &mut [f32], term: &[f32]) {
    sum.iter_mut().zip(term).for_each(|(sum, term)| *sum += term);
}

pub(crate) fn set_product(target: &mut [f32], left: View<'_>, right: View<'_>) {
    multiply(target, false, left, right);
}

#[cfg(feature = "train")]
pub(crate) fn add_product(target: &mut [f32], left: View<'_>, right: View<'_>) {
    multiply(target, true, left, right);
}

/// `gemm` has no safe interface. It is used because it does not repack the weights for a product
/// of few rows: with up to three, it takes a third of the time of `ndarray`'s `matrixmultiply`.
#[allow(unsafe_code)]
fn multiply(target: &mut [f32], adds: bool, left: View<'_>, right: View<'_>) {
    assert!(left.columns == right.rows && target.len() == left.rows * right.columns);
    // The kernels write by columns, so they are asked for the product of the transposes.
    let (first, second) = (right.transposed(), left.transposed());
    // SAFETY: a view's shape and strides cover exactly its slice, the assertion says the same of
    // `target`, and `target` is borrowed mutably, so it overlaps neither factor.
    unsafe {
        gemm_f32::gemm::f32::get_gemm_fn()(
            first.rows,
            second.columns,
            first.columns,
            target.as_mut_ptr(),
            first.rows as isize,
            1,
            adds,
            first.values.as_ptr(),
            first.strides.1 as isize,
            first.strides.0 as isize,
            second.values.as_ptr(),
            second.strides.1 as isize,
            second.strides.0 as isize,
            1.0,
            1.0,
            false,
            false,
            false,
            gemm_common::Parallelism::None,
        );
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn waves(rows: usize, columns: usize) -> Matrix {
        let mut matrix = Matrix::zeros(rows, columns);
        matrix.values.iter_mut().zip(0..).for_each(|(value, at)| *value = (at as f32 * 0.7).sin());
        matrix
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(0), ..ProptestConfig::with_cases(64) })]

        #[test]
        fn products_are_sums_of_products(rows in 0..20usize, depth in 0..20usize, columns in 0..20usize) {
            let (left, right) = (waves(rows, depth), waves(columns, depth));
            let product = left.view().times(right.view().transposed());
            for (row, column) in itertools::iproduct!(0..rows, 0..columns) {
                let naive: f32 = left.row(row).iter().zip(right.row(column)).map(|(a, b)| a * b).sum();
                prop_assert!((product.row(row)[column] - naive).abs() < 1e-4);
            }
        }

        #[test]
        fn a_row_has_the_same_bits_in_any_batch(rows in 2..150usize, depth in 3..=MAX_DEPTH, columns in 2..400usize) {
            let (left, right) = (waves(rows, depth), waves(depth, columns));
            let whole = left.view().times(right.view());
            for count in [1, 2, rows / 2] {
                let part = left.block(rows - count..rows).times(right.view());
                prop_assert_eq!(part.values(), whole.block(rows - count..rows).values);
            }
        }
    }
}
