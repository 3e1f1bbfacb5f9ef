//! A fully connected layer.

use serde::{Deserialize, Serialize};

use super::matrix::{MAX_DEPTH, Matrix, add_to};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Linear {
    /// A row for each input, and a column for each output.
    pub(crate) weights: Matrix,
    pub(crate) bias: Matrix,
}

impl Linear {
    pub(crate) fn forward(&self, input: &Matrix) -> Matrix {
        let mut output = input.view().times(self.weights.view());
        (0..output.rows()).for_each(|row| add_to(output.row_mut(row), self.bias.values()));
        output
    }

    pub(crate) fn outputs(&self) -> usize {
        self.weights.columns()
    }

    /// Whether the layer has this shape.
    pub(crate) fn maps(&self, inputs: usize, outputs: usize) -> bool {
        inputs <= MAX_DEPTH
            && self.weights.shape() == (inputs, outputs)
            && self.bias.shape() == (1, outputs)
    }
}
