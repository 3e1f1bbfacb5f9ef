//! Counting that the scores share.

use std::collections::HashMap;
use std::hash::Hash;

use crate::MetricError;

/// How often each key occurs.
pub(crate) fn tally<K: Hash + Eq>(keys: impl IntoIterator<Item = K>) -> HashMap<K, u64> {
    let mut counts = HashMap::new();
    for key in keys {
        *counts.entry(key).or_default() += 1;
    }
    counts
}

/// `part / whole`. Where there is nothing to get wrong, the score is perfect.
pub(crate) fn share(part: u64, whole: u64) -> f64 {
    if whole == 0 { 1.0 } else { part as f64 / whole as f64 }
}

/// The row and column totals of a table of counts.
pub(crate) struct Margins {
    pub(crate) rows: Vec<f64>,
    pub(crate) columns: Vec<f64>,
    pub(crate) total: f64,
}

impl Margins {
    pub(crate) fn of(table: &[impl AsRef<[usize]>]) -> Result<Self, MetricError> {
        let mut rows = vec![0.0; table.len()];
        let mut columns = vec![0.0; table.first().map_or(0, |row| row.as_ref().len())];
        for (row, counts) in table.iter().map(AsRef::as_ref).enumerate() {
            if counts.len() != columns.len() {
                return Err(MetricError::RaggedTable { row });
            }
            for (column, &count) in columns.iter_mut().zip(counts) {
                *column += count as f64;
                rows[row] += count as f64;
            }
        }
        Ok(Self { total: rows.iter().sum(), rows, columns })
    }
}
