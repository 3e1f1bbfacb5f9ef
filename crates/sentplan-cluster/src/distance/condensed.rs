//! Clustering a condensed matrix: the entry point, and the choice of algorithm.

use super::groups::{Groups, Intake, Weighting};
use super::neighbours::Neighbours;
use super::update::{Centre, Farthest, Mean, Update, Variance};
use super::{
    DistanceDendrogram, Float, Join, LinkageError, Method, best_first, rounds, single, small,
    sort_joins,
};
use crate::simd::with_simd;

/// Clusters items by merging the two closest groups, again and again.
///
/// `condensed` holds the distances of the pairs (0, 1), (0, 2), …, (1, 2), …, as from SciPy's
/// `pdist`. It is the working memory, so its contents are lost, even if there is an error. Only
/// single linkage leaves it as it was. Further memory is linear in the items.
///
/// Name each group by its lowest member. Of equally distant pairs `(a, b)` with `a < b`, the one
/// with the lowest `a` merges first, then the one with the lowest `b`. The result depends neither
/// on the processor nor on the number of threads.
///
/// ```
/// use sentplan_cluster::{Method, linkage};
///
/// // Points on a line, at 0, 1 and 5.
/// let mut distances = [1.0_f32, 5.0, 4.0];
/// let dendrogram = linkage(&mut distances, 3, Method::Complete)?;
///
/// let last = dendrogram.steps()[1];
/// assert_eq!((last.cluster1, last.cluster2, last.dissimilarity, last.size), (2, 3, 5.0, 3));
/// # Ok::<(), sentplan_cluster::LinkageError>(())
/// ```
///
/// # Errors
///
/// [`LinkageError::WrongLength`] unless there is one distance for each pair, and
/// [`LinkageError::Distance`] for the first that is NaN, infinite, or too large for a method that
/// squares it.
pub fn linkage<T: Float>(
    condensed: &mut [T],
    item_count: usize,
    method: Method,
) -> Result<DistanceDendrogram<T>, LinkageError> {
    if pair_count(item_count) != Some(condensed.len()) {
        return Err(LinkageError::WrongLength { item_count, found: condensed.len() });
    }
    let joins = match method {
        Method::Single => single::joins(condensed, item_count),
        Method::Complete => joins::<T, Farthest>(condensed, item_count, method),
        Method::Average | Method::Weighted => joins::<T, Mean<T>>(condensed, item_count, method),
        Method::Ward => joins::<T, Variance<T>>(condensed, item_count, method),
        Method::Centroid | Method::Median => joins::<T, Centre<T>>(condensed, item_count, method),
    }?;
    let height = |value: T| if method.works_on_squares() { value.sqrt() } else { value };
    Ok(DistanceDendrogram::new(item_count, &joins, height))
}

/// The length of a condensed matrix, unless it overflows.
pub(super) fn pair_count(item_count: usize) -> Option<usize> {
    Some(item_count.checked_mul(item_count.saturating_sub(1))? / 2)
}

fn joins<T: Float, U: Update<T>>(
    condensed: &mut [T],
    item_count: usize,
    method: Method,
) -> Result<Vec<Join<T>>, LinkageError> {
    let (intake, weighting) = (Intake::new(item_count, method), Weighting::of(method));
    if item_count <= small::MOST_ITEMS {
        return with_simd!(simd => {
            small::joins::<T, U, _>(simd, condensed, item_count, intake, weighting)
        });
    }
    let mut groups = Groups::singletons(condensed, item_count, weighting);
    let tries_rounds = U::IS_REDUCIBLE && item_count >= rounds::FROM_GROUPS;
    let mut neighbours = Neighbours::of_input(&mut groups.rows, intake)?;
    if tries_rounds {
        neighbours = rounds::merge_while_worthwhile::<T, U>(&mut groups, neighbours);
    }
    let is_in_order = groups.joins.is_empty();
    let bounds = neighbours.into_row_minima();
    let mut joins = with_simd!(simd => best_first::finish::<T, U, _>(simd, groups, bounds));
    if !is_in_order {
        sort_joins(&mut joins, item_count);
    }
    Ok(joins)
}
