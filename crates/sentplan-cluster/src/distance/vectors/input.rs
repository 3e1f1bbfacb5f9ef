//! The caller's vectors: their checks, and the choice of algorithm.

use std::borrow::Cow;
use std::fmt;

use super::metric::Metric;
use super::panels::{Panels, QUERIES};
use super::{spanning, ward};
use crate::distance::condensed::pair_count;
use crate::distance::groups::split_rows;
use crate::distance::{DistanceDendrogram, Float, LinkageError, Method, linkage, scan};
use crate::{SimilarityMatrix, parallel};

/// Vectors of equal length, to be clustered.
///
/// ```
/// use sentplan_cluster::{Method, Metric, Vectors};
///
/// let embeddings = [[1.0_f32, 0.0], [0.0, 2.0], [9.0, 1.0]];
/// let vectors = Vectors::new(embeddings.as_flattened(), 2)?;
/// let dendrogram = vectors.linkage(Metric::Cosine, Method::Average)?;
/// assert_eq!(dendrogram.cut_at(0.5)?.labels(), [0, 1, 0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Vectors<'a, T: Float> {
    coordinates: Cow<'a, [T]>,
    dimensions: usize,
    max_items: usize,
}

impl<'a, T: Float> Vectors<'a, T> {
    /// Takes the vectors one after another, each of `dimensions` coordinates.
    ///
    /// # Errors
    ///
    /// [`LinkageError::Dimensions`] unless the coordinates make whole vectors of at least one
    /// dimension, and [`LinkageError::Coordinate`] for the first that is NaN, infinite or so large
    /// that distances would overflow.
    pub fn new(coordinates: &'a [T], dimensions: usize) -> Result<Self, LinkageError> {
        Self::checked(Cow::Borrowed(coordinates), dimensions)
    }

    /// Sets the most items for which a matrix is made. It is 50,000 at first: 5 GB of `f32`.
    #[must_use]
    pub fn max_items(mut self, limit: usize) -> Self {
        self.max_items = limit;
        self
    }

    /// Clusters the vectors, by the rules of [`linkage`].
    ///
    /// Single and Ward linkage need memory only in proportion to the vectors. The other methods
    /// make the matrix of [`distances`](Self::distances).
    ///
    /// # Errors
    ///
    /// [`LinkageError::NotEuclidean`] for Ward, centroid or median linkage by another metric, and
    /// those of [`distances`](Self::distances).
    pub fn linkage(
        &self,
        metric: Metric,
        method: Method,
    ) -> Result<DistanceDendrogram<T>, LinkageError> {
        if method.works_on_squares() && metric != Metric::Euclidean {
            return Err(LinkageError::NotEuclidean);
        }
        let item_count = self.item_count();
        Ok(match method {
            Method::Single => {
                let joins = spanning::joins(&self.prepared(metric)?, self.dimensions, metric);
                DistanceDendrogram::new(item_count, &joins, |distance| distance)
            }
            Method::Ward => {
                let joins = ward::joins(self.coordinates.to_vec(), self.dimensions);
                DistanceDendrogram::new(item_count, &joins, T::sqrt)
            }
            _ => linkage(&mut self.distances(metric)?, item_count, method)?,
        })
    }

    /// The condensed matrix of distances, as from SciPy's `pdist`.
    ///
    /// ```
    /// use sentplan_cluster::{Metric, Vectors};
    ///
    /// let vectors = Vectors::new(&[0.0, 0.0, 3.0, 4.0, 3.0, 0.0], 2)?;
    /// assert_eq!(vectors.distances(Metric::Euclidean)?, [5.0, 3.0, 4.0]);
    /// # Ok::<(), sentplan_cluster::LinkageError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`LinkageError::ZeroVector`] if one has no cosine distance, [`LinkageError::TooManyItems`]
    /// past [`max_items`](Self::max_items), and [`LinkageError::TooLarge`] if the matrix cannot
    /// be allocated.
    pub fn distances(&self, metric: Metric) -> Result<Vec<T>, LinkageError> {
        let (item_count, limit) = (self.item_count(), self.max_items);
        if item_count > limit {
            return Err(LinkageError::TooManyItems { item_count, limit });
        }
        let coordinates = self.prepared(metric)?;
        let vectors: Vec<&[T]> = coordinates.chunks(self.dimensions).collect();
        let panels = Panels::new(&vectors);
        let use_threads = panels.is_worth_threads(item_count);
        let mut condensed = pair_count(item_count)
            .and_then(|length| parallel::try_filled(length, T::zero(), use_threads).ok())
            .ok_or(LinkageError::TooLarge { item_count })?;

        let mut rows = split_rows(&mut condensed, item_count);
        let mut blocks: Vec<_> = vectors.chunks(QUERIES).zip(rows.chunks_mut(QUERIES)).collect();
        parallel::for_each(&mut blocks, use_threads, |(queries, rows)| {
            panels.fill(queries, rows, Some(metric));
        });
        Ok(condensed)
    }

    fn checked(coordinates: Cow<'a, [T]>, dimensions: usize) -> Result<Self, LinkageError> {
        let found = coordinates.len();
        if found.checked_rem(dimensions) != Some(0) {
            return Err(LinkageError::Dimensions { dimensions, found });
        }
        // Keeps every distance within what a method that squares it allows.
        let reach = T::from_count(8 * (found / dimensions).max(1));
        let limit = (T::max_value() / T::from_count(dimensions)).sqrt() / reach;
        if let Some(place) = scan::first_beyond(&coordinates, limit) {
            return Err(LinkageError::Coordinate {
                item: place / dimensions,
                axis: place % dimensions,
                value: coordinates[place].into(),
                limit: limit.into(),
            });
        }
        Ok(Self { coordinates, dimensions, max_items: SimilarityMatrix::DEFAULT_MAX_ITEMS })
    }

    fn item_count(&self) -> usize {
        self.coordinates.len() / self.dimensions
    }

    /// The coordinates whose squared Euclidean distances give those of `metric`.
    fn prepared(&self, metric: Metric) -> Result<Cow<'_, [T]>, LinkageError> {
        if metric == Metric::Euclidean {
            return Ok(Cow::Borrowed(&self.coordinates));
        }
        let mut units = Vec::with_capacity(self.coordinates.len());
        for (item, vector) in self.coordinates.chunks(self.dimensions).enumerate() {
            // Scaled first, so that the squares of tiny coordinates do not vanish.
            let largest = vector.iter().fold(T::zero(), |most, x| scan::higher(x.abs(), most));
            if largest.is_zero() {
                return Err(LinkageError::ZeroVector { item });
            }
            let scaled = vector.iter().map(|&x| x.into() / largest.into());
            let length = scaled.clone().map(|x: f64| x * x).sum::<f64>().sqrt();
            units.extend(scaled.map(|x| T::from_f64(x / length)));
        }
        Ok(Cow::Owned(units))
    }
}

/// Takes each row as a vector, with the errors of [`Vectors::new`]. The view is copied only if it
/// is not in standard layout.
///
/// ```
/// use sentplan_cluster::{Metric, Vectors};
///
/// let columns = ndarray::array![[0.0, 3.0], [0.0, 4.0]];
/// assert_eq!(Vectors::try_from(columns.t())?.distances(Metric::Euclidean)?, [5.0]);
/// # Ok::<(), sentplan_cluster::LinkageError>(())
/// ```
#[cfg(feature = "ndarray")]
impl<'a, T: Float> TryFrom<ndarray::ArrayView2<'a, T>> for Vectors<'a, T> {
    type Error = LinkageError;

    fn try_from(view: ndarray::ArrayView2<'a, T>) -> Result<Self, LinkageError> {
        let copy = || view.iter().copied().collect();
        Self::checked(view.to_slice().map_or_else(copy, Cow::Borrowed), view.ncols())
    }
}

impl<T: Float> fmt::Debug for Vectors<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Vectors")
            .field("item_count", &self.item_count())
            .field("dimensions", &self.dimensions)
            .finish_non_exhaustive()
    }
}
