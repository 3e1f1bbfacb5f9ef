//! From each word's features to a vector for the word in its context.

use serde::{Deserialize, Serialize};

use super::batch::Batch;
use super::dropout::Dropout;
use super::lstm::{Direction, Lstm, States};
use super::matrix::{Matrix, add_to};

/// Summed embeddings under bidirectional LSTMs. Each layer but the first adds to the one below.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Encoder {
    pub(crate) embeddings: Matrix,
    pub(crate) layers: Vec<[Lstm; 2]>,
}

pub(crate) struct Encoding {
    /// Each layer's input and states, which only a backward pass needs.
    #[cfg_attr(not(feature = "train"), expect(dead_code))]
    pub(crate) layers: Vec<(Matrix, [States; 2])>,
    pub(crate) output: Matrix,
}

impl Encoder {
    /// The length of the output vectors.
    pub(crate) fn width(&self) -> usize {
        self.layers.first().map_or(0, |[lstm, _]| 2 * lstm.width())
    }

    /// Whether the matrices fit each other and this many features.
    pub(crate) fn is_sound(&self, features: usize) -> bool {
        let fits = |(depth, layer): (usize, &[Lstm; 2])| {
            let inputs = if depth == 0 { self.embeddings.columns() } else { self.width() };
            layer.iter().all(|lstm| lstm.maps(inputs, self.width() / 2))
        };
        self.embeddings.rows() == features
            && !self.layers.is_empty()
            && self.layers.iter().enumerate().all(fits)
    }

    /// Dropout's sites are the layers' depths, and their number for the output.
    pub(crate) fn forward(&self, batch: &Batch, dropout: Dropout) -> Encoding {
        let mut layers = Vec::new();
        let mut output = Matrix::zeros(batch.word_count(), self.width());
        for (depth, layer) in self.layers.iter().enumerate() {
            let own_input = match depth {
                0 => Some(dropout.apply(depth, self.embed(batch))),
                _ => dropout.is_training().then(|| dropout.apply(depth, output.clone())),
            };
            let input = own_input.as_ref().unwrap_or(&output);
            let states = [0, 1].map(|side| {
                layer[side].forward(input, batch, Direction::BOTH[side], dropout.is_training())
            });
            for row in 0..output.rows() {
                for (half, states) in output.row_mut(row).chunks_mut(self.width() / 2).zip(&states)
                {
                    add_to(half, states.outputs.row(row));
                }
            }
            if dropout.is_training() {
                layers.extend(own_input.map(|input| (input, states)));
            }
        }
        Encoding { layers, output: dropout.apply(self.layers.len(), output) }
    }

    fn embed(&self, batch: &Batch) -> Matrix {
        let mut sums = Matrix::zeros(batch.word_count(), self.embeddings.columns());
        for (row, features) in batch.words().enumerate() {
            for &feature in features {
                add_to(sums.row_mut(row), self.embeddings.row(feature as usize));
            }
        }
        sums
    }
}
