//! Choices of training pairs.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::index;
use rand_chacha::ChaCha8Rng;
use sentplan_cluster::Partition;

/// Section 6.1 of the paper: every positive pair, and at most as many negative ones.
pub(super) fn sample_pairs(gold: &Partition, rng: &mut ChaCha8Rng) -> Vec<[usize; 2]> {
    let mut pairs = Vec::new();
    // With items listed group by group, an item's negative partners are all that follow its group.
    let items: Vec<usize> = gold.groups().flatten().copied().collect();
    let mut negatives_through = Vec::with_capacity(items.len());
    let (mut negatives, mut group_end) = (0, 0);
    for group in gold.groups() {
        group_end += group.len();
        for (place, &item) in group.iter().enumerate() {
            pairs.extend(group[place + 1..].iter().map(|&other| [item, other]));
            negatives += items.len() - group_end;
            negatives_through.push(negatives);
        }
    }
    for rank in index::sample(rng, negatives, pairs.len().min(negatives)) {
        let place = negatives_through.partition_point(|&through| through <= rank);
        pairs.push([items[place], items[items.len() - (negatives_through[place] - rank)]]);
    }
    pairs
}

/// The related pairs, and a random one for each fragment: linkage and keep-order also score
/// pairs that the index passes over.
pub(super) fn with_random_pairs(
    related: &[[usize; 2]],
    count: usize,
    random: &mut ChaCha8Rng,
) -> Vec<[usize; 2]> {
    let drawn = (1..count).map(|later| [random.random_range(..later), later]);
    related.iter().copied().chain(drawn).sorted_unstable().dedup().collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::SeedableRng;

    use super::*;

    /// The numbers of distinct positive and negative pairs sampled.
    fn sampled(labels: &[u8]) -> (usize, usize) {
        let pairs =
            sample_pairs(&Partition::from_labels(labels), &mut ChaCha8Rng::seed_from_u64(1));
        let distinct: BTreeSet<_> = pairs.iter().map(|&[a, b]| (a.min(b), a.max(b))).collect();
        assert_eq!(distinct.len(), pairs.len());
        let positives = distinct.iter().filter(|&&(a, b)| labels[a] == labels[b]).count();
        (positives, distinct.len() - positives)
    }

    #[test]
    fn takes_every_positive_and_at_most_as_many_negatives() {
        assert_eq!(sampled(&[0, 1, 0, 2, 3, 1, 0, 4]), (4, 4));
        assert_eq!(sampled(&[0, 0, 1, 0, 0]), (6, 4));
        assert_eq!(sampled(&[0, 1, 2]), (0, 0));
    }
}
