//! How far raters agree.

use crate::MetricError;
use crate::error::at_least;
use crate::overlap::Margins;

/// Fleiss' kappa. `counts[item][category]` is how many raters put that item in that category.
///
/// ```
/// let mergeable_or_not = [[3, 0], [0, 3], [3, 0]];
/// assert_eq!(sentplan_metrics::fleiss_kappa(&mergeable_or_not)?, 1.0);
/// # Ok::<(), sentplan_metrics::MetricError>(())
/// ```
///
/// # Errors
/// Unless every item has the same number of ratings, at least two, and two categories are used.
pub fn fleiss_kappa(counts: &[impl AsRef<[usize]>]) -> Result<f64, MetricError> {
    at_least(1, "items", counts.len())?;
    let margins = Margins::of(counts)?;
    let raters = margins.rows[0];
    if let Some(item) = margins.rows.iter().position(|&ratings| ratings != raters) {
        return Err(MetricError::UnequalRatings { item });
    }
    at_least(2, "ratings of each item", raters as usize)?;

    let squares: f64 = counts.iter().flat_map(AsRef::as_ref).map(|&n| (n as f64).powi(2)).sum();
    let observed = (squares - margins.total) / (margins.total * (raters - 1.0));
    let by_chance: f64 = margins.columns.iter().map(|sum| (sum / margins.total).powi(2)).sum();
    if by_chance >= 1.0 {
        return Err(MetricError::OneCategory);
    }
    Ok((observed - by_chance) / (1.0 - by_chance))
}
