//! The check that keeps a file's numbers from overflowing a score.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use super::ModelErrorKind;

/// Refuses the first of `values` that is outside `range`, as NaN always is.
pub(crate) fn check_range<T: PartialOrd + Debug>(
    what: &str,
    values: impl IntoIterator<Item = T>,
    range: RangeInclusive<T>,
) -> Result<(), ModelErrorKind> {
    values.into_iter().find(|value| !range.contains(value)).map_or(Ok(()), |value| {
        let (least, most) = range.into_inner();
        let detail = format!("{what} is {value:?}, and must be from {least:?} to {most:?}");
        Err(ModelErrorKind::Malformed { detail })
    })
}
