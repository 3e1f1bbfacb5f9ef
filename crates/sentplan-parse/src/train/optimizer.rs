//! From gradients to better weights: Muon for the hidden matrices, and AdamW for the others.

use itertools::izip;
use multiversion::multiversion;

use super::parameters::{Parameters, Role};
use crate::network::{Matrix, add_product};

const MOMENTUM: f32 = 0.9;
const SQUARE_MOMENTUM: f32 = 0.99;
/// The share of training over which the rate rises. It then falls in a line to zero.
const WARM_UP: f32 = 0.03;
/// Taller matrices are orthogonalised in blocks, which is cheaper.
const BLOCK_ROWS: usize = 128;

pub(super) struct Optimizer<N> {
    pub(super) network: N,
    pub(super) gradient: N,
    means: N,
    squares: N,
    steps: i32,
}

impl<N: Parameters> Optimizer<N> {
    pub(super) fn new(network: N) -> Self {
        let zeros = network.zeroed();
        Self { network, gradient: zeros.clone(), means: zeros.clone(), squares: zeros, steps: 0 }
    }

    /// Applies the gradient and clears it. `progress` goes from 0 to 1 over the training.
    pub(super) fn step(&mut self, progress: f32) {
        self.steps += 1;
        let schedule = (progress / WARM_UP).min((1.0 - progress) / (1.0 - WARM_UP));
        let correction =
            (1.0 - SQUARE_MOMENTUM.powi(self.steps)).sqrt() / (1.0 - MOMENTUM.powi(self.steps));
        let all = izip!(
            self.network.matrices(),
            self.gradient.matrices(),
            self.means.matrices(),
            self.squares.matrices()
        );
        for ((role, weights), (_, gradient), (_, means), (_, squares)) in all {
            let (rate, decay) = match role {
                Role::Embedding => (8e-3, 0.05),
                Role::Hidden => (5e-3, 0.1),
                Role::Output => (3e-3, 0.05),
                Role::Bias => (3e-3, 0.0),
            };
            let rate = rate * schedule;
            weights.values_mut().iter_mut().for_each(|weight| *weight *= 1.0 - rate * decay);
            if role == Role::Hidden {
                muon(weights, gradient, means, rate);
            } else {
                adam(
                    weights.values_mut(),
                    gradient.values(),
                    means.values_mut(),
                    squares.values_mut(),
                    rate * correction,
                );
            }
            gradient.values_mut().fill(0.0);
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn adam(weights: &mut [f32], gradient: &[f32], means: &mut [f32], squares: &mut [f32], rate: f32) {
    /// Keeps the averages of rare features from decaying into slow subnormal numbers.
    const FLOOR: f32 = 1e-15;
    for (weight, slope, mean, square) in izip!(weights, gradient, means, squares) {
        *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * slope + FLOOR;
        *square = SQUARE_MOMENTUM * *square + (1.0 - SQUARE_MOMENTUM) * slope * slope + FLOOR;
        *weight -= rate * *mean / (square.sqrt() + 2e-3);
    }
}

/// Steps along Nesterov's momentum with all its singular values made equal (Jordan et al., 2024).
fn muon(weights: &mut Matrix, gradient: &mut Matrix, means: &mut Matrix, rate: f32) {
    for (slope, mean) in gradient.values_mut().iter_mut().zip(means.values_mut()) {
        *mean = MOMENTUM * *mean + *slope;
        *slope += MOMENTUM * *mean;
    }
    for start in (0..weights.rows()).step_by(BLOCK_ROWS) {
        let rows = start..weights.rows().min(start + BLOCK_ROWS);
        let update = orthogonalized(gradient.gather(rows.clone(), gradient.columns()));
        // This gives the step the size that AdamW's has at the same rate.
        let rate = rate * 0.2 * (update.rows().max(update.columns()) as f32).sqrt();
        for (weight, update) in weights.block_mut(rows).iter_mut().zip(update.values()) {
            *weight -= rate * update;
        }
    }
}

/// Five Newton–Schulz iterations, with Muon's coefficients.
fn orthogonalized(mut matrix: Matrix) -> Matrix {
    const COEFFICIENTS: [f32; 3] = [3.4445, -4.775, 2.0315];
    let scaled = |mut matrix: Matrix, factor: f32| {
        matrix.values_mut().iter_mut().for_each(|value| *value *= factor);
        matrix
    };
    let norm = matrix.values().iter().map(|value| value * value).sum::<f32>().sqrt();
    matrix = scaled(matrix, 1.0 / (norm + 1e-7));
    for _ in 0..5 {
        let gram = matrix.view().times(matrix.view().transposed());
        let mut polynomial = scaled(gram.clone(), COEFFICIENTS[1]);
        add_product(
            polynomial.values_mut(),
            scaled(gram.clone(), COEFFICIENTS[2]).view(),
            gram.view(),
        );
        (0..gram.rows()).for_each(|row| polynomial.row_mut(row)[row] += COEFFICIENTS[0]);
        matrix = polynomial.view().times(matrix.view());
    }
    matrix
}
