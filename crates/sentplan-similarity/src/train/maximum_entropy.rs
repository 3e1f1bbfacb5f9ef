//! The paper's classifier: a reference's groups are positive, and all other subsets negative.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::TrainError;
use super::instances::Instances;
use super::regression::{self, Examples};

/// smartcore takes dense rows, so a uniform sample of the subsets stands in for all.
const MAX_ROWS: usize = 50_000;
/// Standardising makes rare booleans large, so they need a stronger penalty than raw ones.
const PENALTY_SCALE: f64 = 15.0;

/// The intercept, and the weights by name.
pub(super) fn fit(
    data: &Instances,
    penalty: f64,
    random: &mut ChaCha8Rng,
) -> Result<(f64, BTreeMap<String, f32>), TrainError> {
    let subsets = data
        .instances
        .iter()
        .flat_map(|instance| instance.subsets.iter().zip(&instance.gold).skip(1));
    let mut rows: Vec<_> = subsets.collect();
    rows.shuffle(random);
    let mut examples = Examples::default();
    for (entries, &share) in rows.into_iter().take(MAX_ROWS) {
        let mut row = vec![0.0; data.features.len()];
        entries.iter().for_each(|&(feature, value)| row[feature as usize] = value);
        examples.push(row, random.random::<f32>() < share);
    }
    let fitted = regression::fit(&examples, PENALTY_SCALE * penalty)?;
    let names = data.features.iter().map(|feature| feature.name.clone());
    Ok((fitted.intercept, names.zip(fitted.weights.iter().map(|&weight| weight as f32)).collect()))
}
