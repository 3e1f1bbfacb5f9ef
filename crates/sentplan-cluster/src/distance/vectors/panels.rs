//! Squared Euclidean distances, at the pace of a matrix product.
//!
//! Summing squared differences, unlike expanding them into dot products, loses no digits to
//! vectors that are close together or far from the origin. Each lane of a register sums one pair,
//! axis by axis, so the width of the registers cannot change a result.

use fearless_simd::prelude::*;

use super::metric::Metric;
use crate::distance::Float;
use crate::distance::scan::{Lanes, MOST_LANES, load, splat, store};
use crate::simd::with_simd;

/// How many vectors to measure in one call: enough to pay for loading each panel.
pub(super) const QUERIES: usize = 12 * HEIGHT;

/// The queries whose sums are in registers at once, two registers each.
const HEIGHT: usize = 5;

/// The vectors in a panel.
const WIDTH: usize = 2 * MOST_LANES;

/// Fewer multiplications than this are done before another thread wakes.
const PARALLEL_FROM_PRODUCTS: usize = 1 << 22;

/// One coordinate of each vector of a panel, starting at a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Axis<T>([T; WIDTH]);

/// Vectors stored [`WIDTH`] at a time, with their coordinates interleaved.
pub(super) struct Panels<T> {
    axes: Vec<Axis<T>>,
    dimensions: usize,
    count: usize,
}

impl<T: Float> Panels<T> {
    pub(super) fn new(vectors: &[&[T]]) -> Self {
        let (count, dimensions) = (vectors.len(), vectors.first().map_or(1, |first| first.len()));
        let axes = vec![Axis([T::zero(); WIDTH]); count.div_ceil(WIDTH) * dimensions];
        let mut panels = Self { axes, dimensions, count };
        for (place, vector) in vectors.iter().enumerate() {
            panels.set(place, vector);
        }
        panels
    }

    pub(super) fn set(&mut self, place: usize, vector: &[T]) {
        let panel = &mut self.axes[place / WIDTH * self.dimensions..];
        for (axis, &coordinate) in panel.iter_mut().zip(vector) {
            axis.0[place % WIDTH] = coordinate;
        }
    }

    pub(super) fn is_worth_threads(&self, query_count: usize) -> bool {
        query_count.saturating_mul(self.count * self.dimensions) >= PARALLEL_FROM_PRODUCTS
    }

    /// Fills each of `rows` with the distances from its query to the last vectors, as many as the
    /// row is long. Without a `metric` they are squared Euclidean distances.
    pub(super) fn fill(&self, queries: &[&[T]], rows: &mut [&mut [T]], metric: Option<Metric>) {
        let mut tiles: Vec<[T; HEIGHT]> = Vec::new();
        for queries in queries.chunks(HEIGHT) {
            let at = |axis: usize| std::array::from_fn(|k| queries[k.min(queries.len() - 1)][axis]);
            tiles.extend((0..self.dimensions).map(at));
        }
        with_simd!(simd => self.fill_from_tiles(simd, &tiles, rows, metric));
    }

    #[inline(always)]
    fn fill_from_tiles<S: Simd>(
        &self,
        simd: S,
        tiles: &[[T; HEIGHT]],
        rows: &mut [&mut [T]],
        metric: Option<Metric>,
    ) {
        let (dimensions, count, step) = (self.dimensions, self.count, Lanes::<T, S>::LEN);
        let longest = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        for strip in ((count - longest) / WIDTH * WIDTH..count).step_by(2 * step) {
            let panel = &self.axes[strip / WIDTH * dimensions..][..dimensions];
            for (tile, rows) in tiles.chunks(dimensions).zip(rows.chunks_mut(HEIGHT)) {
                for (row, halves) in rows.iter_mut().zip(squares(simd, tile, panel, strip % WIDTH))
                {
                    let first = count - row.len();
                    for (start, squares) in [strip, strip + step].into_iter().zip(halves) {
                        let values = match metric {
                            None => squares,
                            Some(Metric::Euclidean) => squares.sqrt(),
                            Some(Metric::Cosine) => squares * T::from_f64(0.5),
                        };
                        if first <= start && start + step <= count {
                            store::<T, S>(values, row, start - first);
                            continue;
                        }
                        for column in start.max(first)..count.min(start + step) {
                            row[column - first] = values[column - start];
                        }
                    }
                }
            }
        }
    }
}

/// The squared distance of one pair, exactly as [`Panels::fill`] has it.
pub(super) fn square<T: Float>(a: &[T], b: &[T]) -> T {
    with_simd!(_ => {
        let mut sum = T::zero();
        for (&x, &y) in a.iter().zip(b) {
            sum = (x - y).mul_add(x - y, sum);
        }
        sum
    })
}

/// The squared distances from a tile of queries to two registers of a panel, from place `start`.
#[inline(always)]
fn squares<T: Float, S: Simd>(
    simd: S,
    tile: &[[T; HEIGHT]],
    panel: &[Axis<T>],
    start: usize,
) -> [[Lanes<T, S>; 2]; HEIGHT] {
    let mut sums = [[splat(simd, T::zero()); 2]; HEIGHT];
    for (xs, Axis(ys)) in tile.iter().zip(panel) {
        let ys = [load(simd, ys, start), load(simd, ys, start + Lanes::<T, S>::LEN)];
        for query in 0..HEIGHT {
            for half in 0..2 {
                let difference = ys[half] - xs[query];
                sums[query][half] = difference.mul_add_precise(difference, sums[query][half]);
            }
        }
    }
    sums
}
