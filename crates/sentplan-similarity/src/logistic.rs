/// A fitted logistic regression. Its weights apply to unscaled features.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Logistic {
    pub(crate) intercept: f64,
    pub(crate) weights: Vec<f64>,
}

impl Logistic {
    pub(crate) fn probability(&self, values: impl IntoIterator<Item = impl Into<f64>>) -> f64 {
        let terms = self.weights.iter().zip(values).map(|(weight, value)| weight * value.into());
        1.0 / (1.0 + (-self.intercept - terms.sum::<f64>()).exp())
    }
}
