//! Tests of whether a difference could be chance.

use statrs::function::{beta, gamma};

use crate::MetricError;
use crate::error::{at_least, same_length};
use crate::overlap::Margins;

/// The outcome of a significance test.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TestResult {
    statistic: f64,
    degrees_of_freedom: usize,
    p_value: f64,
}

impl TestResult {
    /// The value of t or chi-squared.
    pub fn statistic(&self) -> f64 {
        self.statistic
    }

    /// The degrees of freedom of its distribution.
    pub fn degrees_of_freedom(&self) -> usize {
        self.degrees_of_freedom
    }

    /// The chance of a statistic at least this extreme if there is no effect.
    pub fn p_value(&self) -> f64 {
        self.p_value
    }
}

/// The two-tailed paired t-test, as for two systems' F1 on each document.
///
/// The statistic is positive when `first` is higher. Identical lists give t = 0 and p = 1.
///
/// ```
/// let test = sentplan_metrics::paired_t_test(&[0.9, 0.8, 0.85], &[0.7, 0.61, 0.64])?;
/// assert!(test.statistic() > 0.0 && test.p_value() < 0.01);
/// # Ok::<(), sentplan_metrics::MetricError>(())
/// ```
///
/// # Errors
/// If the lists differ in length, have fewer than two entries, or hold NaN or infinity.
pub fn paired_t_test(first: &[f64], second: &[f64]) -> Result<TestResult, MetricError> {
    same_length(first.len(), second.len())?;
    at_least(2, "pairs", first.len())?;
    let differences: Vec<f64> = first.iter().zip(second).map(|(a, b)| a - b).collect();
    if let Some(index) = differences.iter().position(|difference| !difference.is_finite()) {
        return Err(MetricError::NotFinite { index });
    }

    // Scaling leaves t as it is, and keeps the squares from overflowing.
    let scale = differences.iter().fold(f64::MIN_POSITIVE, |largest, d| d.abs().max(largest));
    let scaled = differences.iter().map(|difference| difference / scale);
    let count = differences.len() as f64;
    let freedom = count - 1.0;
    let mean = scaled.clone().sum::<f64>() / count;
    let variance = scaled.map(|difference| (difference - mean).powi(2)).sum::<f64>() / freedom;
    let statistic = if mean == 0.0 { 0.0 } else { mean / (variance / count).sqrt() };
    let p_value = beta::beta_reg(freedom / 2.0, 0.5, freedom / (freedom + statistic * statistic));
    Ok(TestResult { statistic, degrees_of_freedom: differences.len() - 1, p_value })
}

/// Whether [`chi_squared_test`] corrects for continuity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Correction {
    /// Pearson's statistic as it is.
    None,
    /// Yates' correction, for 2 × 2 tables only. This is SciPy's default.
    Yates,
}

/// Pearson's chi-squared test that the rows and columns of a table of counts are independent.
///
/// ```
/// use sentplan_metrics::{Correction, chi_squared_test};
///
/// // Pairs with and without a shared entity, judged mergeable or not.
/// let test = chi_squared_test(&[[30, 10], [15, 25]], Correction::None)?;
/// assert!(test.p_value() < 0.05);
/// # Ok::<(), sentplan_metrics::MetricError>(())
/// ```
///
/// # Errors
/// If the table is ragged, smaller than 2 × 2, or has a row or column of zeros.
pub fn chi_squared_test(
    table: &[impl AsRef<[usize]>],
    correction: Correction,
) -> Result<TestResult, MetricError> {
    let Margins { rows, columns, total } = Margins::of(table)?;
    at_least(2, "rows", rows.len())?;
    at_least(2, "columns", columns.len())?;
    if let Some(row) = rows.iter().position(|&sum| sum == 0.0) {
        return Err(MetricError::EmptyRow { row });
    }
    if let Some(column) = columns.iter().position(|&sum| sum == 0.0) {
        return Err(MetricError::EmptyColumn { column });
    }

    let degrees_of_freedom = (rows.len() - 1) * (columns.len() - 1);
    let allowance =
        if correction == Correction::Yates && degrees_of_freedom == 1 { 0.5 } else { 0.0 };
    let mut statistic = 0.0;
    for (counts, row) in table.iter().zip(&rows) {
        for (&count, column) in counts.as_ref().iter().zip(&columns) {
            let expected = row * column / total;
            statistic += ((count as f64 - expected).abs() - allowance).max(0.0).powi(2) / expected;
        }
    }
    // The incomplete gamma function refuses a statistic of zero, whose tail is everything.
    let tail = gamma::checked_gamma_ur(degrees_of_freedom as f64 / 2.0, statistic / 2.0);
    Ok(TestResult { statistic, degrees_of_freedom, p_value: tail.unwrap_or(1.0) })
}
