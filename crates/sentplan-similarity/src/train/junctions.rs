//! The examples of a prose model: pairs of groups, as clustering meets them part of the way through.

use itertools::Itertools;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use sentplan_cluster::Partition;

use super::regression::Examples;
use super::{LabelledFragments, TrainError};
use crate::fragment::ProseDocument;
use crate::{ExtraFeature, FragmentRequest};

/// The shares of its merges that a passage may have behind it.
const PROGRESS: [f64; 4] = [0.0, 0.4, 0.7, 0.9];
/// The share that is kept of the many pairs that are not neighbours, and should not merge.
const DISTANT_SHARE: f64 = 0.25;

pub(super) fn examples(
    passages: &[LabelledFragments],
    extras: &[ExtraFeature<'_>],
    random: &mut ChaCha8Rng,
) -> Result<Examples, TrainError> {
    let mut examples = Examples::default();
    for LabelledFragments { fragments, gold } in passages {
        let request = FragmentRequest::new(fragments);
        let document = ProseDocument::new(&request, extras.iter().collect());
        let state = partly_merged(gold, random);
        let groups = state.groups().collect_vec();
        let related = document.features.related_pairs().into_iter().map(|pair| {
            let [a, b] = pair.map(|item| state.labels()[item]);
            [a.min(b), a.max(b)]
        });
        for [a, b] in related.filter(|[a, b]| a != b).sorted_unstable().dedup() {
            let (first, second) = (groups[a][0], groups[b][0]);
            let sentence = |item: usize| gold.labels()[item];
            let are_neighbours = state.labels()[second - 1] == a;
            // A group reaches over the sentences of others, but not over its own.
            let should_merge = sentence(first) == sentence(second)
                && (are_neighbours || sentence(second - 1) != sentence(second));
            if !(should_merge || are_neighbours || random.random_bool(DISTANT_SHARE)) {
                continue;
            }
            let [a, b] = [a, b].map(|group| document.cluster(groups[group]));
            let Some(values) = document.values(&a, &b) else { continue };
            if !values.iter().all(|value| value.is_finite()) {
                return Err(TrainError::FeatureNotFinite { pair: [first, second] });
            }
            examples.push(values, should_merge);
        }
    }
    Ok(examples)
}

/// The gold groups, cut at random.
fn partly_merged(gold: &Partition, random: &mut ChaCha8Rng) -> Partition {
    let progress = PROGRESS[random.random_range(0..PROGRESS.len())];
    let mut labels = Vec::from_iter(0..gold.item_count());
    for (&before, &item) in gold.groups().flat_map(|group| group.iter().tuple_windows()) {
        if random.random_bool(if before + 1 == item { progress } else { progress / 2.0 }) {
            labels[item] = labels[before];
        }
    }
    Partition::from_labels(labels)
}
