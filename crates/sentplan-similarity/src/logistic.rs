//! A linear model's probability for a pair, and each feature's part in it.

/// A fitted logistic regression. Its weights apply to unscaled features.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Logistic {
    pub(crate) intercept: f64,
    pub(crate) weights: Vec<f64>,
}

impl Logistic {
    pub(crate) fn probability(&self, values: impl IntoIterator<Item = impl Into<f64>>) -> f64 {
        1.0 / (1.0 + (-self.intercept - self.terms(values).sum::<f64>()).exp())
    }

    /// What each value adds to the log odds.
    pub(crate) fn terms(
        &self,
        values: impl IntoIterator<Item = impl Into<f64>>,
    ) -> impl Iterator<Item = f64> {
        self.weights.iter().zip(values).map(|(weight, value)| weight * value.into())
    }
}
