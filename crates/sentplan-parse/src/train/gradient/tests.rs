//! Every matrix's gradient against finite differences.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::network::{Batch, Dropout, Input};
use crate::train::parameters::{Parameters, Shape};

const SHAPE: Shape = Shape { features: 7, embedding: 5, width: 4, layers: 3 };
const DROPOUT: Dropout = Dropout { rate: 0.2, seed: 1 };
const LENGTHS: [usize; 4] = [5, 3, 3, 1];

fn batch(random: &mut ChaCha8Rng) -> Batch {
    let sentence = |length| {
        let mut input = Input::default();
        (0..length)
            .for_each(|_| input.push([random.random_range(0..3), random.random_range(3..7)]));
        input
    };
    Batch::new(LENGTHS.map(sentence).into())
}

fn assert_gradient<N: Parameters>(
    mut network: N,
    random: &mut ChaCha8Rng,
    loss: impl Fn(&N, &mut N) -> f32,
) {
    const STEP: f32 = 2e-3;
    for (_, matrix) in network.matrices() {
        matrix.values_mut().fill_with(|| random.random_range(-1.0..1.0));
    }
    let mut gradient = network.zeroed();
    let centre = loss(&network, &mut gradient);
    for (index, (_, slopes)) in gradient.matrices().into_iter().enumerate() {
        let (mut error, mut size) = (0.0, 0.0);
        for (at, slope) in slopes.values().iter().enumerate() {
            let [below, above] = [-STEP, STEP].map(|step| {
                let mut moved = network.clone();
                moved.matrices()[index].1.values_mut()[at] += step;
                (loss(&moved, &mut network.zeroed()) - centre) / step
            });
            // A step to one side may cross the rectifier's kink.
            let estimates = [below, above, below.midpoint(above)];
            error += estimates
                .map(|estimate| (estimate - slope).abs())
                .into_iter()
                .fold(f32::MAX, f32::min);
            size += slope.abs();
        }
        assert!(error < 0.02 * size, "matrix {index} is off by {error} in {size}");
    }
}

#[test]
fn trees() {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let batch = batch(&mut random);
    let mut answers = |limit: fn(usize) -> usize| {
        LENGTHS
            .map(|length| (0..length).map(|_| random.random_range(0..limit(length))).collect())
            .into()
    };
    let trees =
        Trees { tags: answers(|_| 3), heads: answers(|length| length), labels: answers(|_| 4) };
    let network = SHAPE.biaffine(6, 3, 4);
    assert_gradient(network, &mut random, |network, slopes| {
        of_trees(network, slopes, &batch, &trees, DROPOUT)
    });
}

#[test]
fn breaks() {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let batch = batch(&mut random);
    let answer = |at: usize| Break { ends_sentence: at == 2, part_of_speech: at.checked_sub(1) };
    let breaks = LENGTHS.map(|length| (0..length).map(answer).collect());
    assert_gradient(SHAPE.tagger(6), &mut random, |network, slopes| {
        of_breaks(network, slopes, &batch, &breaks, DROPOUT)
    });
}
