//! Validated pairwise similarities.

use std::fmt;

use super::NO_PAIR;
use crate::{ClusterError, parallel};

/// With fewer items, waking threads costs more than a cheap similarity function saves.
const PARALLEL_FROM_ITEMS: usize = 128;

/// The side of the blocks in which the matrix is mirrored, so that columns stay in cache.
const TILE: usize = 64;

/// A finite similarity for every pair of `n` items; higher means more alike.
///
/// It takes 4n² bytes. Both triangles are stored because clustering can then read rows only,
/// which is several times faster than walking down columns.
///
/// ```
/// use sentplan_cluster::SimilarityMatrix;
///
/// let matrix = SimilarityMatrix::from_fn(3, |i, j| (i + j) as f32)?;
/// assert_eq!(matrix.get(2, 1), Some(3.0));
/// assert_eq!(matrix, SimilarityMatrix::from_condensed(3, &[1.0, 2.0, 3.0])?);
/// # Ok::<(), sentplan_cluster::ClusterError>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct SimilarityMatrix {
    item_count: usize,
    /// Row-major and symmetric, with [`NO_PAIR`] on the diagonal.
    values: Vec<f32>,
}

impl SimilarityMatrix {
    /// The most items that [`from_fn`](Self::from_fn) takes. They need 10 GB.
    pub const DEFAULT_MAX_ITEMS: usize = 50_000;

    /// Calls `similarity(i, j)` once for each pair `i < j`, in any order and on any thread.
    ///
    /// # Errors
    ///
    /// [`ClusterError::NotFinite`] for the first pair whose similarity is NaN or infinite,
    /// [`ClusterError::TooManyItems`] past [`DEFAULT_MAX_ITEMS`](Self::DEFAULT_MAX_ITEMS), and
    /// [`ClusterError::TooLarge`] if the matrix cannot be allocated.
    pub fn from_fn(
        item_count: usize,
        similarity: impl Fn(usize, usize) -> f32 + Sync,
    ) -> Result<Self, ClusterError> {
        Self::from_fn_with_limit(item_count, Self::DEFAULT_MAX_ITEMS, similarity)
    }

    /// As [`from_fn`](Self::from_fn), with your own limit on the items.
    ///
    /// ```
    /// use sentplan_cluster::{ClusterError, SimilarityMatrix};
    ///
    /// let refused = SimilarityMatrix::from_fn_with_limit(101, 100, |_, _| 0.0);
    /// assert!(matches!(refused, Err(ClusterError::TooManyItems { limit: 100, .. })));
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`from_fn`](Self::from_fn).
    pub fn from_fn_with_limit(
        item_count: usize,
        max_items: usize,
        similarity: impl Fn(usize, usize) -> f32 + Sync,
    ) -> Result<Self, ClusterError> {
        if item_count > max_items {
            return Err(ClusterError::TooManyItems { item_count, limit: max_items });
        }
        Self::from_upper_rows(item_count, |i, upper| {
            for (value, j) in upper.iter_mut().zip(i + 1..item_count) {
                *value = similarity(i, j);
            }
        })
    }

    /// Copies the upper triangle, row by row: (0, 1), (0, 2), …, (1, 2), …
    ///
    /// This is the layout of SciPy's `pdist`.
    ///
    /// # Errors
    ///
    /// [`ClusterError::WrongLength`] unless there are n(n − 1)/2 values,
    /// [`ClusterError::NotFinite`] for NaN or an infinity, and [`ClusterError::TooLarge`] if the
    /// matrix cannot be allocated.
    pub fn from_condensed(item_count: usize, values: &[f32]) -> Result<Self, ClusterError> {
        let pairs_among = |count: usize| count * count.saturating_sub(1) / 2;
        check_length((cell_count(item_count)? - item_count) / 2, values)?;
        Self::from_upper_rows(item_count, |i, upper| {
            let start = values.len() - pairs_among(item_count - i);
            upper.copy_from_slice(&values[start..][..upper.len()]);
        })
    }

    /// Takes over a row-major square matrix without copying it. The diagonal is ignored.
    ///
    /// # Errors
    ///
    /// [`ClusterError::WrongLength`] unless there are n² values, [`ClusterError::NotFinite`] for
    /// NaN or an infinity, and [`ClusterError::Asymmetric`] if the triangles differ at all.
    ///
    /// ```
    /// use sentplan_cluster::SimilarityMatrix;
    ///
    /// assert!(SimilarityMatrix::from_square(2, vec![1.0, 0.5, 0.5, 1.0]).is_ok());
    /// assert!(SimilarityMatrix::from_square(2, vec![1.0, 0.5, 0.4, 1.0]).is_err());
    /// ```
    pub fn from_square(item_count: usize, mut values: Vec<f32>) -> Result<Self, ClusterError> {
        check_length(cell_count(item_count)?, &values)?;
        for (i, row) in values.chunks_mut(item_count.max(1)).enumerate() {
            check_finite(i, 0, &row[..i])?;
            check_finite(i, i + 1, &row[i + 1..])?;
            row[i] = NO_PAIR;
        }
        for_each_mirrored(&mut values, item_count, |first, second, upper, lower| {
            if upper == *lower { Ok(()) } else { Err(ClusterError::Asymmetric { first, second }) }
        })?;
        Ok(Self { item_count, values })
    }

    /// Flips every sign, which turns distances into similarities without rounding.
    ///
    /// Thresholds and merge similarities are then negated distances too.
    ///
    /// ```
    /// use sentplan_cluster::{Agglomerative, Linkage, SimilarityMatrix};
    ///
    /// let points = [0.0_f32, 1.0, 5.0];
    /// let distances = SimilarityMatrix::from_fn(3, |i, j| (points[i] - points[j]).abs())?;
    /// let dendrogram = Agglomerative::new(Linkage::Complete).cluster(distances.negated())?;
    /// let within_two = dendrogram.cut_at(-2.0)?;
    /// assert_eq!(within_two.labels(), [0, 0, 1]);
    /// # Ok::<(), sentplan_cluster::ClusterError>(())
    /// ```
    #[must_use]
    pub fn negated(mut self) -> Self {
        for value in &mut self.values {
            *value = if *value == NO_PAIR { NO_PAIR } else { -*value };
        }
        self
    }

    /// The number of items.
    pub fn item_count(&self) -> usize {
        self.item_count
    }

    /// The similarity of two items; `None` if they are the same item or either is out of range.
    pub fn get(&self, i: usize, j: usize) -> Option<f32> {
        (i != j && i.max(j) < self.item_count).then(|| self.values[i * self.item_count + j])
    }

    pub(super) fn rows_mut(&mut self) -> Vec<&mut [f32]> {
        self.values.chunks_mut(self.item_count.max(1)).collect()
    }

    /// `fill(i, upper)` writes the similarities of item `i` to the items after it.
    fn from_upper_rows(
        item_count: usize,
        fill: impl Fn(usize, &mut [f32]) + Sync,
    ) -> Result<Self, ClusterError> {
        let use_threads = item_count >= PARALLEL_FROM_ITEMS;
        let mut values = parallel::try_filled(cell_count(item_count)?, NO_PAIR, use_threads)
            .map_err(|_| ClusterError::TooLarge { item_count })?;
        parallel::try_for_each_chunk(&mut values, item_count, use_threads, |i, row| {
            fill(i, &mut row[i + 1..]);
            check_finite(i, i + 1, &row[i + 1..])
        })?;
        for_each_mirrored(&mut values, item_count, |_, _, upper, lower| {
            *lower = upper;
            Ok(())
        })?;
        Ok(Self { item_count, values })
    }
}

impl fmt::Debug for SimilarityMatrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SimilarityMatrix")
            .field("item_count", &self.item_count)
            .finish_non_exhaustive()
    }
}

fn cell_count(item_count: usize) -> Result<usize, ClusterError> {
    let cells = item_count.checked_mul(item_count);
    cells.ok_or(ClusterError::TooLarge { item_count })
}

fn check_length(expected: usize, values: &[f32]) -> Result<(), ClusterError> {
    match values.len() {
        found if found == expected => Ok(()),
        found => Err(ClusterError::WrongLength { expected, found }),
    }
}

/// Checks the stretch of `row` that begins at column `start`.
fn check_finite(row: usize, start: usize, values: &[f32]) -> Result<(), ClusterError> {
    match super::scan::position(values, |value| !value.is_finite()) {
        None => Ok(()),
        Some(offset) => Err(ClusterError::NotFinite {
            first: row,
            second: start + offset,
            value: values[offset],
        }),
    }
}

/// Calls `visit(i, j, entry (i, j), entry (j, i))` for each pair `i < j`, a tile at a time.
fn for_each_mirrored(
    values: &mut [f32],
    item_count: usize,
    visit: impl Fn(usize, usize, f32, &mut f32) -> Result<(), ClusterError> + Sync,
) -> Result<(), ClusterError> {
    let rows = values.chunks_mut(item_count.max(1)).enumerate();
    let (mut lowers, uppers): (Vec<_>, Vec<_>) = rows.map(|(i, row)| row.split_at_mut(i)).unzip();
    let use_threads = item_count >= PARALLEL_FROM_ITEMS;
    parallel::try_for_each_chunk(&mut lowers, TILE, use_threads, |band, lowers| {
        for left in (0..=band * TILE).step_by(TILE) {
            for (j, lower) in (band * TILE..).zip(&mut *lowers) {
                let entries = lower[left..].iter_mut().zip(&uppers[left..]).take(TILE);
                for (i, (lower, upper)) in (left..).zip(entries) {
                    visit(i, j, upper[j - i], lower)?;
                }
            }
        }
        Ok(())
    })
}
