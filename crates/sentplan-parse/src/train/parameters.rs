//! The networks as lists of matrices: their shapes, and the values that training starts from.

use rand::{Rng, RngExt};

use crate::network::{Biaffine, DISTANCES, Encoder, Linear, Lstm, Matrix, Tagger};

/// What a matrix does, which decides how it starts and how it is updated.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Embedding,
    Hidden,
    Output,
    Bias,
}

pub(super) trait Parameters: Clone {
    fn matrices(&mut self) -> Vec<(Role, &mut Matrix)>;

    fn zeroed(&self) -> Self {
        let mut zeroed = self.clone();
        zeroed.matrices().into_iter().for_each(|(_, matrix)| matrix.values_mut().fill(0.0));
        zeroed
    }

    fn randomized(mut self, random: &mut impl Rng) -> Self {
        for (role, matrix) in self.matrices() {
            let limit = match role {
                Role::Embedding => 0.1,
                Role::Hidden => (3.0 / matrix.rows() as f32).sqrt(),
                Role::Output | Role::Bias => continue,
            };
            matrix.values_mut().fill_with(|| random.random_range(-limit..limit));
        }
        self
    }
}

fn of_linear(layer: &mut Linear, role: Role) -> [(Role, &mut Matrix); 2] {
    [(role, &mut layer.weights), (Role::Bias, &mut layer.bias)]
}

impl Parameters for Tagger {
    fn matrices(&mut self) -> Vec<(Role, &mut Matrix)> {
        let mut matrices = vec![(Role::Embedding, &mut self.encoder.embeddings)];
        for Lstm { input, recurrent } in self.encoder.layers.iter_mut().flatten() {
            matrices.extend(of_linear(input, Role::Hidden));
            matrices.push((Role::Hidden, recurrent));
        }
        matrices.extend(of_linear(&mut self.classes, Role::Output));
        matrices
    }
}

impl Parameters for Biaffine {
    fn matrices(&mut self) -> Vec<(Role, &mut Matrix)> {
        let mut matrices = self.tagger.matrices();
        let hidden = [
            &mut self.arc_dependent,
            &mut self.arc_head,
            &mut self.label_dependent,
            &mut self.label_head,
        ];
        matrices.extend(hidden.into_iter().flat_map(|layer| of_linear(layer, Role::Hidden)));
        matrices.extend(of_linear(&mut self.query, Role::Output));
        matrices.extend(of_linear(&mut self.labels, Role::Output));
        matrices.push((Role::Bias, &mut self.label_distance));
        matrices
    }
}

/// The sizes of an encoder.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) features: usize,
    pub(super) embedding: usize,
    /// Of the LSTM in each direction.
    pub(super) width: usize,
    pub(super) layers: usize,
}

fn linear(inputs: usize, outputs: usize) -> Linear {
    Linear { weights: Matrix::zeros(inputs, outputs), bias: Matrix::zeros(1, outputs) }
}

impl Shape {
    pub(super) fn tagger(self, classes: usize) -> Tagger {
        let Self { features, embedding, width, layers } = self;
        let lstm = |depth| Lstm {
            input: linear(if depth == 0 { embedding } else { 2 * width }, 3 * width),
            recurrent: Matrix::zeros(width, 3 * width),
        };
        let layers = (0..layers).map(|depth| [lstm(depth), lstm(depth)]).collect();
        let encoder = Encoder { embeddings: Matrix::zeros(features, embedding), layers };
        Tagger { encoder, classes: linear(2 * width, classes) }
    }

    pub(super) fn biaffine(self, hidden: usize, tags: usize, labels: usize) -> Biaffine {
        let projection = || linear(2 * self.width, hidden);
        Biaffine {
            tagger: self.tagger(tags),
            arc_dependent: projection(),
            arc_head: projection(),
            query: linear(hidden, hidden + DISTANCES),
            label_dependent: projection(),
            label_head: projection(),
            label_distance: Matrix::zeros(DISTANCES, hidden),
            labels: linear(hidden, labels),
        }
    }
}
