//! Sparse clustering against the dense kind.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sentplan_cluster::{Constraints, GroupSimilarity, Iterative, SparseClustering};

/// Few distinct values, so that ties abound.
struct Residues;

impl GroupSimilarity for Residues {
    type Group = u32;

    fn similarity(&self, a: &u32, b: &u32) -> f32 {
        ((a * 3 + b) % 5) as f32
    }

    fn merge(&self, a: u32, b: u32) -> u32 {
        a + b
    }
}

fn all_pairs(count: usize) -> SparseClustering<'static> {
    SparseClustering::new((0..count).flat_map(|a| (0..a).map(move |b| [a, b])))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn with_all_pairs_it_is_iterative_clustering(items in prop::collection::vec(0..50_u32, 0..20), threshold in 0..5_u8) {
        let sparse = all_pairs(items.len()).stop_at(threshold.into()).cluster(&Residues, items.clone());
        prop_assert_eq!(sparse, Iterative::new().stop_at(threshold.into()).cluster(&Residues, items));
    }

    #[test]
    fn constraints_hold(items in prop::collection::vec(0..50_u32, 6..20), keeps_order: bool) {
        let constraints = Constraints::new().max_items(4).together(0, 2).apart(3, 4).accept(|group| group != [4, 5]);
        let clustering = all_pairs(items.len()).constraints(constraints).keep_order(keeps_order);
        let groups = clustering.cluster(&Residues, items).unwrap().cut_at(0.0).unwrap();
        let labels = groups.labels();
        prop_assert!(labels[0] == labels[2] && labels[3] != labels[4] && (labels.is_sorted() || !keeps_order));
        prop_assert!(groups.groups().all(|group| group.len() <= 4 && group != [4, 5]));
    }
}
