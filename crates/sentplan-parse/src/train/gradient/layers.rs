//! Backward passes through the layers of the encoder.

use itertools::izip;
use multiversion::multiversion;

use crate::network::{
    Batch, Direction, Dropout, Encoder, Encoding, Linear, Lstm, Matrix, States, add_product,
    add_to, tanh,
};

pub(super) fn linear(
    layer: &Linear,
    d_layer: &mut Linear,
    input: &Matrix,
    d_input: &mut Matrix,
    d_output: &Matrix,
) {
    add_product(d_layer.weights.values_mut(), input.view().transposed(), d_output.view());
    (0..d_output.rows()).for_each(|row| add_to(d_layer.bias.values_mut(), d_output.row(row)));
    add_product(d_input.values_mut(), d_output.view(), layer.weights.view().transposed());
}

pub(super) fn encoder(
    encoder: &Encoder,
    d_encoder: &mut Encoder,
    batch: &Batch,
    encoding: &Encoding,
    dropout: Dropout,
    d_output: Matrix,
) {
    let mut d_output = dropout.apply(encoder.layers.len(), d_output);
    for (depth, (input, states)) in encoding.layers.iter().enumerate().rev() {
        let mut d_input = Matrix::zeros(input.rows(), input.columns());
        for (side, direction) in Direction::BOTH.into_iter().enumerate() {
            let (layer, d_layer) =
                (&encoder.layers[depth][side], &mut d_encoder.layers[depth][side]);
            let mut d_half = Matrix::zeros(input.rows(), layer.width());
            for row in 0..input.rows() {
                add_to(d_half.row_mut(row), &d_output.row(row)[side * layer.width()..]);
            }
            let d_gates = lstm(layer, d_layer, batch, direction, &states[side], d_half);
            linear(&layer.input, &mut d_layer.input, input, &mut d_input, &d_gates);
        }
        let d_input = dropout.apply(depth, d_input);
        if depth > 0 {
            add_to(d_output.values_mut(), d_input.values());
            continue;
        }
        for (row, features) in batch.words().enumerate() {
            for &feature in features {
                add_to(d_encoder.embeddings.row_mut(feature as usize), d_input.row(row));
            }
        }
    }
}

/// Goes back through time, and returns the gradient of the gates before their activation.
fn lstm(
    lstm: &Lstm,
    d_lstm: &mut Lstm,
    batch: &Batch,
    direction: Direction,
    states: &States,
    mut d_outputs: Matrix,
) -> Matrix {
    let [gates, all_cells] = &states.trace;
    let (words, width) = d_outputs.shape();
    let mut d_gates = Matrix::zeros(words, 3 * width);
    let (mut d_cells, mut previous_outputs) =
        (Matrix::zeros(words, width), Matrix::zeros(words, width));
    let no_cell = vec![0.0; width];
    // Transposed once, because a product with few rows is slow on a transposed view.
    let mut recurrent = Matrix::zeros(3 * width, width);
    for (row, column) in itertools::iproduct!(0..3 * width, 0..width) {
        recurrent.row_mut(row)[column] = lstm.recurrent.row(column)[row];
    }
    for step in direction.steps(batch).into_iter().rev() {
        let mut previous = step.previous.clone();
        for row in step.rows.clone() {
            let previous = previous.next();
            let cells =
                [previous.map_or(&no_cell[..], |row| all_cells.row(row)), all_cells.row(row)];
            retreat(
                gates.row(row),
                d_gates.row_mut(row),
                cells,
                d_cells.row_mut(row),
                d_outputs.row(row),
            );
            if let Some(previous) = previous {
                d_cells.values_mut().copy_within(row * width..(row + 1) * width, previous * width);
                previous_outputs.row_mut(row).copy_from_slice(states.outputs.row(previous));
            }
        }
        let continued = step.rows.start..step.rows.start + step.previous.len();
        add_product(d_outputs.block_mut(step.previous), d_gates.block(continued), recurrent.view());
    }
    add_product(
        d_lstm.recurrent.values_mut(),
        previous_outputs.view().transposed(),
        d_gates.view(),
    );
    d_gates
}

/// Undoes one word's step. `d_cell` comes in for this cell and goes out for the previous one.
#[multiversion(targets("x86_64+avx2"))]
fn retreat(
    gates: &[f32],
    d_gates: &mut [f32],
    cells: [&[f32]; 2],
    d_cell: &mut [f32],
    d_output: &[f32],
) {
    let width = d_cell.len();
    let (d_forget, d_rest) = d_gates.split_at_mut(width);
    let (d_emit, d_candidate) = d_rest.split_at_mut(width);
    for (emit, cell, d_output, d_emit, d_cell) in
        izip!(&gates[width..], cells[1], d_output, d_emit, &mut *d_cell)
    {
        let squashed = tanh(*cell);
        *d_emit = d_output * squashed * emit * (1.0 - emit);
        *d_cell += d_output * emit * (1.0 - squashed * squashed);
    }
    for (forget, candidate, previous, d_forget, d_candidate, d_cell) in
        izip!(gates, &gates[2 * width..], cells[0], d_forget, d_candidate, d_cell)
    {
        *d_forget = *d_cell * (previous - candidate) * forget * (1.0 - forget);
        *d_candidate = *d_cell * (1.0 - forget) * (1.0 - candidate * candidate);
        *d_cell *= forget;
    }
}
