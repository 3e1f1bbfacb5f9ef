//! Gradient boosting for the log loss, on binned features. smartcore has it only for regression.

use itertools::Itertools;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use super::TrainError;
use super::regression::Examples;
use crate::forest::{DEPTH, Forest, LEAVES, NO_SPLIT, Tree};
use crate::parallel;

const LEARNING_RATE: f32 = 0.1;
const BINS: usize = 64;
/// Each tree sees the rows that are still wrong, and this share of the rest, weighted up.
const EASY_SHARE: f32 = 0.1;
const EASY_ERROR: f32 = 0.03;
/// The share of the features that each tree may use.
const FEATURE_SHARE: f64 = 0.5;

/// One feature. A row's bin is the number of bounds that its value is above.
struct Column {
    bounds: Vec<f32>,
    bins: Vec<u8>,
}

/// A row's place in the tree, and the first two derivatives of its loss.
struct Sample {
    row: usize,
    node: usize,
    slopes: [f32; 2],
}

#[derive(Clone, Copy, Default)]
struct Split {
    gain: f32,
    feature: usize,
    bin: u8,
}

pub(super) fn fit(
    examples: &Examples,
    tree_count: usize,
    penalty: f32,
    random: &mut ChaCha8Rng,
) -> Result<Forest, TrainError> {
    examples.check_classes()?;
    let labels = examples.labels();
    let columns = parallel::map(&Vec::from_iter(0..examples.width()), 1, |&f| {
        Column::new(examples.column(f).collect())
    });
    let positives = labels.iter().filter(|&&label| label).count() as f32;
    let mut forest = Forest {
        intercept: (positives / (labels.len() as f32 - positives)).ln(),
        trees: Vec::new(),
    };
    let mut scores = vec![forest.intercept; labels.len()];
    for _ in 0..tree_count {
        let sample = |(row, (score, &label)): (usize, (&f32, &bool))| {
            let probability = 1.0 / (1.0 + (-score).exp());
            let error = probability - f32::from(label);
            let share = if error.abs() < EASY_ERROR { EASY_SHARE } else { 1.0 };
            let slopes = [error / share, probability * (1.0 - probability) / share];
            (random.random::<f32>() < share).then_some(Sample { row, node: 0, slopes })
        };
        let samples = scores.iter().zip(labels).enumerate().filter_map(sample).collect();
        let features: Vec<usize> =
            (0..columns.len()).filter(|_| random.random_bool(FEATURE_SHARE)).collect();
        let (splits, leaves) = grow(&columns, &features, samples, penalty);
        for (row, score) in scores.iter_mut().enumerate() {
            *score += leaves[(0..DEPTH)
                .fold(0, |node, _| child(node, splits[node], &columns, row))
                - (LEAVES - 1)];
        }
        let bounds = splits.map(|split| {
            columns[split.feature].bounds.get(usize::from(split.bin)).copied().unwrap_or(NO_SPLIT)
        });
        forest.trees.push(Tree {
            features: splits.map(|split| split.feature as u16),
            bounds,
            leaves,
        });
    }
    Ok(forest)
}

fn child(node: usize, split: Split, columns: &[Column], row: usize) -> usize {
    2 * node + 1 + usize::from(columns[split.feature].bins[row] > split.bin)
}

fn grow(
    columns: &[Column],
    features: &[usize],
    mut samples: Vec<Sample>,
    penalty: f32,
) -> ([Split; LEAVES - 1], [f32; LEAVES]) {
    let mut splits = [Split { bin: u8::MAX, ..Split::default() }; LEAVES - 1];
    for depth in 0..DEPTH {
        let first = (1 << depth) - 1;
        let by_feature = parallel::map(features, 4, |&feature| {
            let mut histograms = vec![[[0.0; 2]; BINS]; 1 << depth];
            for sample in &samples {
                add(
                    &mut histograms[sample.node - first]
                        [usize::from(columns[feature].bins[sample.row])],
                    sample.slopes,
                );
            }
            histograms
                .iter()
                .map(|histogram| best_split(histogram, feature, penalty))
                .collect::<Vec<_>>()
        });
        for (node, split) in by_feature.into_iter().flat_map(|splits| (first..).zip(splits)) {
            if split.gain > splits[node].gain {
                splits[node] = split;
            }
        }
        samples.iter_mut().for_each(|sample| {
            sample.node = child(sample.node, splits[sample.node], columns, sample.row)
        });
    }
    let mut sums = [[0.0; 2]; LEAVES];
    samples.iter().for_each(|sample| add(&mut sums[sample.node - (LEAVES - 1)], sample.slopes));
    (
        splits,
        sums.map(|[slope, curvature]| {
            (-LEARNING_RATE * slope / (curvature + penalty) * 1e3).round() / 1e3
        }),
    )
}

fn add(sum: &mut [f32; 2], slopes: [f32; 2]) {
    *sum = [sum[0] + slopes[0], sum[1] + slopes[1]];
}

fn best_split(histogram: &[[f32; 2]; BINS], feature: usize, penalty: f32) -> Split {
    let merit = |[slope, curvature]: [f32; 2]| slope * slope / (curvature + penalty);
    let mut total = [0.0; 2];
    histogram.iter().for_each(|&bin| add(&mut total, bin));
    let (mut left, mut best) = ([0.0; 2], Split::default());
    for (bin, &slopes) in (0..).zip(histogram) {
        add(&mut left, slopes);
        let gain = merit(left) + merit([total[0] - left[0], total[1] - left[1]]) - merit(total);
        if gain > best.gain {
            best = Split { gain, feature, bin };
        }
    }
    best
}

impl Column {
    fn new(values: Vec<f32>) -> Self {
        // Bounds lie just above a value of the data, with few digits, so that files stay small.
        let mut sorted: Vec<f32> =
            values.iter().map(|value| (value * 100.0).floor() / 100.0 + 0.005).collect();
        sorted.sort_by(f32::total_cmp);
        let distinct = sorted.iter().copied().dedup().collect_vec();
        // Half the bounds follow the data. The rest cover its thin tails, where the positives are.
        let spread = |list: &[f32]| {
            (1..BINS / 2).map(|step| list[step * list.len() * 2 / BINS]).collect::<Vec<_>>()
        };
        let mut bounds = [spread(&sorted), spread(&distinct)].concat();
        bounds.iter_mut().for_each(|bound| *bound = (*bound * 1e3).round() / 1e3);
        bounds.sort_by(f32::total_cmp);
        bounds.dedup();
        let bins = values
            .iter()
            .map(|value| bounds.partition_point(|bound| bound < value) as u8)
            .collect();
        Self { bounds, bins }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn learns_what_no_line_can_separate() {
        let point = |n: u16| [f32::from(n % 20), f32::from(n / 20)];
        let is_inside = |[x, y]: [f32; 2]| (x - 10.0).hypot(y - 10.0) < 6.0;
        let mut examples = Examples::default();
        (0..400).map(point).for_each(|point| examples.push(point, is_inside(point)));
        let forest = fit(&examples, 350, 1.0, &mut ChaCha8Rng::seed_from_u64(0)).unwrap();
        assert!(
            (0..400).map(point).all(|point| (forest.probability(&point) > 0.5) == is_inside(point))
        );
    }
}
