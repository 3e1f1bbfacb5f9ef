//! A network that scores classes for each word.

use serde::{Deserialize, Serialize};

use super::batch::Batch;
use super::dropout::Dropout;
use super::encoder::{Encoder, Encoding};
use super::linear::Linear;
use super::matrix::Matrix;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Tagger {
    pub(crate) encoder: Encoder,
    pub(crate) classes: Linear,
}

impl Tagger {
    pub(crate) fn is_sound(&self, features: usize, classes: usize) -> bool {
        self.encoder.is_sound(features) && self.classes.maps(self.encoder.width(), classes)
    }

    /// The words' vectors, and their scores.
    pub(crate) fn forward(&self, batch: &Batch, dropout: Dropout) -> (Encoding, Matrix) {
        let encoding = self.encoder.forward(batch, dropout);
        let scores = self.classes.forward(&encoding.output);
        (encoding, scores)
    }
}
