//! Logistic regression through smartcore, which reports success even when it has failed. So
//! the columns are standardised first, and the gradient is checked afterwards.

use ndarray::{Array1, Array2, Axis};
use smartcore::linalg::basic::arrays::Array;
use smartcore::linalg::basic::matrix::DenseMatrix;
use smartcore::linear::logistic_regression::{LogisticRegression, LogisticRegressionParameters};

use super::TrainError;
use crate::logistic::Logistic;

/// The largest mean gradient that counts as a minimum.
const TOLERANCE: f64 = 1e-4;

/// Labelled feature vectors of one length.
#[derive(Debug, Default)]
pub(super) struct Examples {
    values: Vec<f32>,
    labels: Vec<bool>,
}

impl Examples {
    pub(super) fn push(&mut self, values: impl IntoIterator<Item = f32>, label: bool) {
        self.values.extend(values);
        self.labels.push(label);
    }

    pub(super) fn append(&mut self, other: Self) {
        self.values.extend(other.values);
        self.labels.extend(other.labels);
    }

    pub(super) fn labels(&self) -> &[bool] {
        &self.labels
    }

    pub(super) fn width(&self) -> usize {
        self.values.len() / self.labels.len().max(1)
    }

    pub(super) fn column(&self, feature: usize) -> impl Iterator<Item = f32> {
        self.values.iter().skip(feature).step_by(self.width()).copied()
    }

    pub(super) fn check_classes(&self) -> Result<(), TrainError> {
        if !self.labels.contains(&true) {
            return Err(TrainError::NoPositiveExamples);
        }
        if self.labels.contains(&false) { Ok(()) } else { Err(TrainError::NoNegativeExamples) }
    }

    fn matrix(&self) -> Array2<f64> {
        let width = self.width();
        Array2::from_shape_fn((self.labels.len(), width), |(row, column)| {
            f64::from(self.values[row * width + column])
        })
    }
}

pub(super) fn check_penalty(value: f64) -> Result<(), TrainError> {
    if value > 0.0 && value <= 1e12 {
        Ok(())
    } else {
        Err(TrainError::InvalidRegularization { value })
    }
}

/// Minimises the summed log loss plus `penalty / 2` times the squared standardised weights.
pub(super) fn fit(examples: &Examples, penalty: f64) -> Result<Logistic, TrainError> {
    check_penalty(penalty)?;
    examples.check_classes()?;
    let mut matrix = examples.matrix();
    let means = matrix.sum_axis(Axis(0)) / matrix.nrows() as f64;
    let spreads =
        matrix.std_axis(Axis(0), 0.0).mapv(|spread| if spread > 1e-9 { spread } else { 1.0 });
    matrix -= &means;
    matrix /= &spreads;

    let standardised = solve(&matrix, &examples.labels, penalty)
        .filter(|model| is_minimum(model, &matrix, &examples.labels, penalty))
        .ok_or(TrainError::NotConverged)?;
    let weights = Array1::from(standardised.weights) / spreads;
    Ok(Logistic {
        intercept: standardised.intercept - weights.dot(&means),
        weights: weights.to_vec(),
    })
}

fn solve(matrix: &Array2<f64>, labels: &[bool], penalty: f64) -> Option<Logistic> {
    let (rows, columns) = matrix.dim();
    let matrix = DenseMatrix::new(rows, columns, matrix.iter().copied().collect(), false).ok()?;
    let labels: Vec<i32> = labels.iter().map(|&label| label.into()).collect();
    let parameters = LogisticRegressionParameters::default().with_alpha(penalty);
    let fitted = LogisticRegression::fit(&matrix, &labels, parameters).ok()?;
    Some(Logistic {
        intercept: *fitted.intercept().get((0, 0)),
        weights: fitted.coefficients().iterator(0).copied().collect(),
    })
}

fn is_minimum(model: &Logistic, matrix: &Array2<f64>, labels: &[bool], penalty: f64) -> bool {
    let rows = matrix.rows().into_iter().zip(labels);
    let residuals: Array1<f64> = rows
        .map(|(row, &label)| model.probability(row.iter().copied()) - f64::from(label))
        .collect();
    let gradient = matrix.t().dot(&residuals) + Array1::from(model.weights.clone()) * penalty;
    let limit = TOLERANCE * labels.len() as f64;
    gradient.iter().chain([&residuals.sum()]).all(|slope| slope.abs() <= limit)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn examples(rows: &[([f32; 3], bool)]) -> Examples {
        let mut examples = Examples::default();
        for &(values, label) in rows {
            examples.push(values, label);
        }
        examples
    }

    #[test]
    fn matches_scikit_learn_on_unscaled_and_constant_columns() {
        let rows = [
            ([0.0, 9000.0, 7.0], false),
            ([1.0, 2000.0, 7.0], false),
            ([2.0, 5000.0, 7.0], true),
            ([3.0, 7000.0, 7.0], false),
            ([4.0, 1000.0, 7.0], true),
            ([5.0, 4000.0, 7.0], true),
        ];
        // make_pipeline(StandardScaler(), LogisticRegression(C=1)).predict_proba
        let expected = [0.13132, 0.43135, 0.42364, 0.45638, 0.78137, 0.77594];
        let model = fit(&examples(&rows), 1.0).unwrap();
        for ((values, _), expected) in rows.into_iter().zip(expected) {
            assert!((model.probability(values) - expected).abs() < 1e-4);
        }
    }

    #[test]
    fn nan_is_an_error_not_a_model_of_zeros() {
        let rows = [([f32::NAN, 1.0, 0.0], true), ([0.0, 0.0, 1.0], false)];
        assert!(matches!(fit(&examples(&rows), 1.0), Err(TrainError::NotConverged)));
    }
}
