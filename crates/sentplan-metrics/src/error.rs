//! Why a score or test is not defined.

/// Why a score or test is not defined for its input. Indices start at 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MetricError {
    /// Two lists that describe the same items differ in length.
    #[error("one list has {first} entries and the other {second}")]
    #[non_exhaustive]
    LengthMismatch {
        /// The length of the first.
        first: usize,
        /// The length of the second.
        second: usize,
    },
    /// There is too little data.
    #[error("at least {needed} {what} are needed, and there are {found}")]
    #[non_exhaustive]
    TooFew {
        /// What is lacking, such as "pairs".
        what: &'static str,
        /// The least number that will do.
        needed: usize,
        /// The number given.
        found: usize,
    },
    /// A value is NaN or infinite, or a difference overflows.
    #[error("the pair at index {index} has no finite difference")]
    #[non_exhaustive]
    NotFinite {
        /// The pair.
        index: usize,
    },
    /// A row of a table is longer or shorter than the first.
    #[error("row {row} differs in length from row 0")]
    #[non_exhaustive]
    RaggedTable {
        /// The row.
        row: usize,
    },
    /// A row of a contingency table holds only zeros.
    #[error("row {row} has no observations")]
    #[non_exhaustive]
    EmptyRow {
        /// The row.
        row: usize,
    },
    /// A column of a contingency table holds only zeros.
    #[error("column {column} has no observations")]
    #[non_exhaustive]
    EmptyColumn {
        /// The column.
        column: usize,
    },
    /// An item has more or fewer ratings than the first.
    #[error("item {item} has a different number of ratings from item 0")]
    #[non_exhaustive]
    UnequalRatings {
        /// The item.
        item: usize,
    },
    /// Every rating is the same, so agreement cannot exceed chance.
    #[error("every rating is in one category, so kappa is undefined")]
    OneCategory,
}

pub(crate) fn same_length(first: usize, second: usize) -> Result<(), MetricError> {
    if first == second { Ok(()) } else { Err(MetricError::LengthMismatch { first, second }) }
}

pub(crate) fn at_least(needed: usize, what: &'static str, found: usize) -> Result<(), MetricError> {
    if found >= needed { Ok(()) } else { Err(MetricError::TooFew { what, needed, found }) }
}
