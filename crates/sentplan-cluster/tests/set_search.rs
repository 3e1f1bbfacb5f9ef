//! Set search against a list of all partitions, and the constraints under every strategy.

use std::hash::{DefaultHasher, Hash, Hasher};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sentplan_cluster::{Constraints, Partition, SearchError, SetSearch, Strategy as How};

const STRATEGIES: [How; 6] =
    [How::Best, How::Multilevel, How::InOrder, How::GreedyCover, How::MinCut, How::PregroupOnly];

/// Arbitrary probabilities. Some groups have none.
fn scorer(seed: u64) -> impl Fn(&[usize]) -> Option<f64> {
    move |group| {
        let mut hasher = DefaultHasher::new();
        (seed, group).hash(&mut hasher);
        Some((hasher.finish() % 1024) as f64 / 1024.0).filter(|&p| p > 0.1 || group.len() < 3)
    }
}

fn all_partitions(count: usize) -> Vec<Partition> {
    let grow = |lists: Vec<Vec<usize>>, _| {
        let extended = lists.into_iter().flat_map(|labels| {
            let fresh = labels.iter().max().map_or(0, |last| last + 1);
            (0..=fresh).map(move |label| [labels.as_slice(), &[label]].concat())
        });
        extended.collect()
    };
    (0..count).fold(vec![Vec::new()], grow).into_iter().map(Partition::from_labels).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn exact_and_in_order_find_their_optimum(count in 0..8_usize, seed: u64) {
        let score = |group: &[usize]| scorer(seed)(group).map(|p| p * group.len() as f64);
        let total = |partition: &Partition| partition.groups().map(score).sum::<Option<f64>>();
        for strategy in [How::Exact, How::InOrder] {
            let mut partitions = all_partitions(count);
            partitions.retain(|partition| strategy == How::Exact || partition.labels().is_sorted());
            let found = SetSearch::new(count).strategy(strategy).run(&score).unwrap();
            prop_assert!(partitions.contains(&found));
            prop_assert_eq!(total(&found), partitions.iter().filter_map(total).reduce(f64::max));
        }
    }

    #[test]
    fn every_strategy_honours_every_constraint(count in 6..20_usize, limit in 2..5_usize, seed: u64) {
        let has_no_ends = |group: &[usize]| !(group.contains(&0) && group.contains(&(count - 1)));
        let constraints = Constraints::new().max_items(limit).together(1, 2).apart(2, 3).apart(4, 0).accept(has_no_ends);
        let score = |group: &[usize]| Some(scorer(seed)(group).unwrap_or(0.0) * group.len() as f64 / 4.0);
        for strategy in STRATEGIES {
            let constraints = constraints.clone().pregroup(|a, b| (a + b + seed as usize % 7).is_multiple_of(7));
            let found = SetSearch::new(count).strategy(strategy).constraints(constraints).run(&score).unwrap();
            let labels = found.labels();
            prop_assert!(labels.len() == count && labels[1] == labels[2] && labels[2] != labels[3] && labels[0] != labels[4]);
            prop_assert!(found.groups().all(|group| group.len() <= limit && has_no_ends(group)));
        }
    }
}

#[test]
fn every_strategy_finds_planted_groups() {
    let is_planted = |group: &[usize]| group.iter().all(|item| item / 3 == group[0] / 3);
    let score = |group: &[usize]| {
        Some(if is_planted(group) { [0.01, 0.1, 0.9][group.len() - 1] } else { 0.0 })
    };
    for count in [0, 3, 9, 21] {
        for strategy in STRATEGIES.into_iter().filter(|&strategy| strategy != How::PregroupOnly) {
            let found = SetSearch::new(count).strategy(strategy).run(&score).unwrap();
            assert_eq!(
                found,
                Partition::from_labels((0..count).map(|item| item / 3)),
                "{strategy:?}"
            );
        }
    }
}

#[test]
fn contradictions_are_named() {
    let message = |constraints, strategy| {
        let search = SetSearch::new(4).strategy(strategy).constraints(constraints);
        search.run(&scorer(0)).unwrap_err().to_string()
    };
    let chain = || Constraints::new().together(0, 1).together(1, 2);
    let forced =
        "forbids the group [0, 1, 2], which is forced by together(0, 1) and together(1, 2)";
    assert_eq!(message(chain().apart(0, 2), How::Best), format!("apart(0, 2) {forced}"));
    assert_eq!(
        message(chain().max_items(2), How::Best),
        format!("the limit of 2 in a group {forced}")
    );
    assert!(
        message(Constraints::new().together(0, 2).apart(0, 1), How::InOrder)
            .ends_with("keeping the order")
    );
    assert!(
        message(Constraints::new().accept(|g| g != [3]), How::Best)
            .starts_with("accept function 0 forbids the group [3]")
    );
    assert!(
        message(Constraints::new().apart(0, 9), How::Best).starts_with("apart(0, 9) names an item")
    );
}

#[test]
fn bad_scores_are_errors() {
    let nan_for_pairs = |group: &[usize]| Some(if group.len() == 2 { f64::NAN } else { 0.0 });
    assert!(matches!(SetSearch::new(2).run(&nan_for_pairs), Err(SearchError::NotFinite { .. })));
    assert!(matches!(
        SetSearch::new(2).run(&|_: &[usize]| None),
        Err(SearchError::Unscored { .. })
    ));
    let too_many = SetSearch::new(21).strategy(How::Exact).run(&scorer(0));
    assert!(matches!(too_many, Err(SearchError::TooManyForExact { .. })));
}
