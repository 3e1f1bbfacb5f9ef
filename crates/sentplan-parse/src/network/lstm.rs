//! An LSTM whose input gate is one minus its forget gate, which saves a quarter of the work
//! (Greff et al., 2017).

use std::ops::Range;

use itertools::izip;
use multiversion::multiversion;
use serde::{Deserialize, Serialize};

use super::activation::{sigmoid, tanh};
use super::batch::Batch;
use super::linear::Linear;
use super::matrix::{MAX_DEPTH, Matrix, set_product};

#[derive(Clone, Copy)]
pub(crate) enum Direction {
    Rightward,
    Leftward,
}

/// The words that are read at one time.
pub(crate) struct Step {
    pub(crate) rows: Range<usize>,
    /// The words read just before the first of `rows`. The other rows start from nothing.
    pub(crate) previous: Range<usize>,
}

impl Direction {
    pub(crate) const BOTH: [Self; 2] = [Self::Rightward, Self::Leftward];

    pub(crate) fn steps(self, batch: &Batch) -> Vec<Step> {
        let mut steps = batch.steps().to_vec();
        if let Self::Leftward = self {
            steps.reverse();
        }
        let mut last = 0..0;
        let link = |rows: Range<usize>| {
            let previous = last.start..last.start + last.len().min(rows.len());
            last = rows.clone();
            Step { rows, previous }
        };
        steps.into_iter().map(link).collect()
    }
}

/// Both matrices give the forget gate, the output gate and the candidate cell, side by side.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Lstm {
    pub(crate) input: Linear,
    pub(crate) recurrent: Matrix,
}

/// An LSTM's activations at every word.
pub(crate) struct States {
    pub(crate) outputs: Matrix,
    /// The gates and the cells, which only a backward pass needs.
    #[cfg_attr(not(feature = "train"), expect(dead_code))]
    pub(crate) trace: [Matrix; 2],
}

impl Lstm {
    pub(crate) fn width(&self) -> usize {
        self.recurrent.rows()
    }

    pub(crate) fn maps(&self, inputs: usize, width: usize) -> bool {
        width <= MAX_DEPTH
            && self.input.maps(inputs, 3 * width)
            && self.recurrent.shape() == (width, 3 * width)
    }

    pub(crate) fn forward(
        &self,
        input: &Matrix,
        batch: &Batch,
        direction: Direction,
        is_traced: bool,
    ) -> States {
        let width = self.width();
        let mut gates = input.view().times(self.input.weights.view());
        let mut outputs = Matrix::stale(input.rows(), width);
        let mut cells = Matrix::stale(if is_traced { input.rows() } else { 0 }, width);
        let sentences = batch.steps().first().map_or(0, Range::len);
        let (mut feedback, mut cell) =
            (Matrix::zeros(sentences, 3 * width), Matrix::zeros(sentences, width));
        // A sentence keeps its row of `feedback` and `cell`, which are zero until it starts.
        for Step { rows, previous } in direction.steps(batch) {
            let continued = feedback.block_mut(0..previous.len());
            set_product(continued, outputs.block(previous), self.recurrent.view());
            for (sentence, row) in rows.enumerate() {
                let terms = [self.input.bias.values(), feedback.row(sentence)];
                advance(gates.row_mut(row), terms, cell.row_mut(sentence), outputs.row_mut(row));
                if is_traced {
                    cells.row_mut(row).copy_from_slice(cell.row(sentence));
                }
            }
        }
        States { outputs, trace: [if is_traced { gates } else { Matrix::stale(0, 0) }, cells] }
    }
}

/// Adds the `terms` to one word's gates and activates them, then updates the cell.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn advance(gates: &mut [f32], terms: [&[f32]; 2], cells: &mut [f32], outputs: &mut [f32]) {
    let ([bias, feedback], width) = (terms, cells.len());
    let (gates, candidates) = gates.split_at_mut(2 * width);
    for (gate, bias, feedback) in izip!(&mut *gates, bias, feedback) {
        *gate = sigmoid(*gate + bias + feedback);
    }
    for (candidate, bias, feedback) in
        izip!(&mut *candidates, &bias[2 * width..], &feedback[2 * width..])
    {
        *candidate = tanh(*candidate + bias + feedback);
    }
    let (forget, emit) = gates.split_at(width);
    for (forget, emit, candidate, cell, output) in izip!(forget, emit, &*candidates, cells, outputs)
    {
        *cell = candidate + forget * (*cell - candidate);
        *output = emit * tanh(*cell);
    }
}
