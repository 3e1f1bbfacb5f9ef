//! Fits a model that is normalised over whole partitions: a partition's probability is in
//! proportion to the exponential of the sum of its groups' scores.
//!
//! The normaliser is a sum over all partitions, which smartcore has no model for.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::instances::{Instance, Instances};

const EPOCHS: usize = 16;
const LEARNING_RATE: f32 = 0.1;
/// The share of steps that hide the lexical features, so that the others can stand alone.
const DROPOUT: f64 = 0.15;
/// A lexical feature must occur in this many sets.
const MIN_SUPPORT: usize = 4;
/// Lighter weights are left out of the model.
const MIN_WEIGHT: f32 = 0.03;

/// Minimises the penalised log loss by AdaGrad, and returns the later epochs' mean weights.
pub(super) fn fit(
    data: &Instances,
    penalty: f32,
    random: &mut ChaCha8Rng,
) -> BTreeMap<String, f32> {
    let features = &data.features;
    let is_general: Vec<bool> = features.iter().map(|feature| !feature.is_lexical).collect();
    let is_common: Vec<bool> =
        features.iter().map(|f| !f.is_lexical || f.support >= MIN_SUPPORT).collect();
    let [mut weights, mut gradient, mut mean] = [(); 3].map(|()| vec![0.0_f32; features.len()]);
    let mut squared_slopes = vec![0.1_f32; features.len()];
    let mut order: Vec<&Instance> = data.instances.iter().collect();
    for epoch in 0..EPOCHS {
        order.shuffle(random);
        for instance in &order {
            let is_active = if random.random_bool(DROPOUT) { &is_general } else { &is_common };
            for feature in add_gradient(instance, &weights, is_active, &mut gradient) {
                // The penalty is spread over the sets that have the feature.
                let pull = penalty * weights[feature] / features[feature].support as f32;
                let slope = std::mem::take(&mut gradient[feature]) + pull;
                squared_slopes[feature] += slope * slope;
                weights[feature] -= LEARNING_RATE * slope / squared_slopes[feature].sqrt();
            }
        }
        if epoch >= EPOCHS / 2 {
            mean.iter_mut()
                .zip(&weights)
                .for_each(|(mean, weight)| *mean += weight / (EPOCHS / 2) as f32);
        }
    }
    let named = features.iter().zip(mean).filter(|(_, weight)| weight.abs() >= MIN_WEIGHT);
    named.map(|(feature, weight)| (feature.name.clone(), (weight * 1e3).round() / 1e3)).collect()
}

/// Adds the gradient of one instance's loss, and returns the features that it touches.
fn add_gradient(
    instance: &Instance,
    weights: &[f32],
    is_active: &[bool],
    gradient: &mut [f32],
) -> Vec<usize> {
    let active = |subset: usize| {
        let entries =
            instance.subsets[subset].iter().map(|&(number, value)| (number as usize, value));
        entries.filter(|&(feature, _)| is_active[feature])
    };
    let score = |subset: usize| match instance.subsets[subset][..] {
        [] => f32::NEG_INFINITY,
        _ => active(subset).map(|(feature, value)| weights[feature] * value).sum(),
    };
    let scores: Vec<f32> = (0..instance.subsets.len()).map(score).collect();
    let mut touched = Vec::new();
    for (subset, (predicted, gold)) in
        marginals(&scores).into_iter().zip(&instance.gold).enumerate()
    {
        let error = predicted - gold;
        for (feature, value) in active(subset).filter(|_| error.abs() > 1e-4) {
            touched.extend((gradient[feature] == 0.0).then_some(feature));
            gradient[feature] += error * value;
        }
    }
    touched
}

/// For each subset, the probability that it is a group of the partition.
fn marginals(scores: &[f32]) -> Vec<f32> {
    let odds: Vec<f64> =
        scores.iter().map(|&score| f64::from(score.clamp(-80.0, 80.0)).exp()).collect();
    // For each subset, the summed odds of its partitions.
    let mut totals = vec![1.0; odds.len()];
    for subset in 1..odds.len() {
        let lowest = subset & subset.wrapping_neg();
        let others = subset ^ lowest;
        let companions = std::iter::successors(Some(others), |&rest| {
            rest.checked_sub(1).map(|rest| rest & others)
        });
        totals[subset] = companions.map(|rest| odds[lowest | rest] * totals[others ^ rest]).sum();
    }
    let all = odds.len() - 1;
    (0..odds.len())
        .map(|subset| (odds[subset] * totals[all ^ subset] / totals[all]) as f32)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::marginals;

    #[test]
    fn marginals_match_the_five_partitions_of_three() {
        // The pair {0, 1} has odds 3, and every other group 1. The partitions sum to 7.
        let mut scores = [0.0; 8];
        scores[0b011] = 3.0_f32.ln();
        let sevenths: Vec<f32> =
            marginals(&scores)[1..].iter().map(|p| (p * 7e3).round() / 1e3).collect();
        assert_eq!(sevenths, [2.0, 2.0, 3.0, 4.0, 1.0, 1.0, 1.0]);
    }
}
