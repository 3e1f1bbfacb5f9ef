//! Edge cases with answers that are known without running any algorithm.

use std::sync::atomic::{AtomicUsize, Ordering};

use sentplan_cluster::{
    Agglomerative, ClusterError, Dendrogram, GroupSimilarity, Iterative, Linkage, SimilarityMatrix,
};

const LINKAGES: [Linkage; 3] = [Linkage::Single, Linkage::Complete, Linkage::Average];

fn cluster(linkage: Linkage, item_count: usize, condensed: &[f32], threshold: f32) -> Dendrogram {
    let matrix = SimilarityMatrix::from_condensed(item_count, condensed).unwrap();
    let settings = Agglomerative::new(linkage).stop_at(threshold);
    settings.cluster(matrix).unwrap()
}

fn groups(linkage: Linkage, count: usize, condensed: &[f32], threshold: f32) -> Vec<Vec<usize>> {
    let dendrogram = cluster(linkage, count, condensed, threshold);
    dendrogram.cut_at(threshold).unwrap().to_groups()
}

/// Scores two groups by their sizes alone.
struct BySize<F>(F);

impl<F: Fn(usize, usize) -> f32> GroupSimilarity for BySize<F> {
    type Group = usize;

    fn similarity(&self, a: &usize, b: &usize) -> f32 {
        self.0(*a, *b)
    }

    fn merge(&self, a: usize, b: usize) -> usize {
        a + b
    }
}

#[test]
fn the_first_similarity_that_is_not_finite_is_named() {
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        let similarity = |i, j| if i >= 70 && j >= 150 { bad } else { 0.5 };
        let error = SimilarityMatrix::from_fn(300, similarity).unwrap_err();
        let message = format!("the similarity of 70 and 150 is {bad}, but must be finite");
        assert_eq!(error.to_string(), message);
        assert!(SimilarityMatrix::from_condensed(2, &[bad]).is_err());
        assert!(SimilarityMatrix::from_square(2, vec![0.0, bad, bad, 0.0]).is_err());
    }
}

#[test]
fn a_similarity_equal_to_the_threshold_merges() {
    for linkage in LINKAGES {
        assert_eq!(groups(linkage, 2, &[0.3], 0.3), [[0, 1]]);
        assert_eq!(groups(linkage, 2, &[0.3], 0.3_f32.next_up()), [[0], [1]]);
        assert_eq!(groups(linkage, 2, &[-0.0], 0.0), [[0, 1]]);
    }
}

#[test]
fn rounding_does_not_move_a_mean_of_equal_similarities() {
    let tenths = [0.1; 200 * 199 / 2];
    let dendrogram = cluster(Linkage::Average, 200, &tenths, 0.1);
    assert_eq!(dendrogram.cut_at(0.1).unwrap().group_count(), 1);
    assert!(dendrogram.merges().iter().all(|m| m.similarity() == 0.1));
}

#[test]
fn the_lowest_pair_wins_a_tie() {
    let tied = |linkage| groups(linkage, 3, &[0.75, 0.25, 0.75], 0.6);
    assert_eq!(tied(Linkage::Single), [[0, 1, 2]]);
    assert_eq!(tied(Linkage::Complete), [vec![0, 1], vec![2]]);
    assert_eq!(tied(Linkage::Average), [vec![0, 1], vec![2]]);
}

#[test]
fn no_item_is_no_group_and_one_item_is_one() {
    for linkage in LINKAGES {
        for threshold in [f32::NEG_INFINITY, 0.5, f32::INFINITY] {
            assert!(groups(linkage, 0, &[], threshold).is_empty());
            assert_eq!(groups(linkage, 1, &[], threshold), [[0]]);
        }
    }
}

#[test]
fn a_nan_threshold_is_an_error() {
    let matrix = SimilarityMatrix::from_condensed(2, &[0.5]).unwrap();
    let linkage = Agglomerative::new(Linkage::Single).stop_at(f32::NAN);
    let iterative = Iterative::new().stop_at(f32::NAN);
    let dendrogram = cluster(Linkage::Single, 2, &[0.5], 0.0);
    for error in [
        linkage.cluster(matrix).err(),
        iterative.cluster(&BySize(|_, _| 0.0), vec![1, 1]).err(),
        dendrogram.cut_at(f32::NAN).err(),
    ] {
        assert_eq!(error, Some(ClusterError::NanThreshold));
    }
}

#[test]
fn a_matrix_that_cannot_exist_is_an_error() {
    for item_count in [usize::MAX, 1 << (usize::BITS / 2 - 1)] {
        let limited = SimilarityMatrix::from_fn(item_count, |_, _| 0.0);
        assert!(matches!(limited, Err(ClusterError::TooManyItems { limit: 50_000, .. })));
        let unlimited = SimilarityMatrix::from_fn_with_limit(item_count, usize::MAX, |_, _| 0.0);
        assert!(matches!(unlimited, Err(ClusterError::TooLarge { .. })));
    }
}

#[test]
fn misshapen_values_are_an_error() {
    let (condensed, square) = (SimilarityMatrix::from_condensed, SimilarityMatrix::from_square);
    assert_eq!(
        condensed(3, &[0.0; 2]).unwrap_err().to_string(),
        "expected 3 similarities, found 2"
    );
    assert_eq!(
        square(3, vec![0.0; 3]).unwrap_err().to_string(),
        "expected 9 similarities, found 3"
    );

    let mut values = vec![0.0; 200 * 200];
    values[199 * 200 + 70] = 1.0;
    assert!(matches!(
        square(200, values),
        Err(ClusterError::Asymmetric { first: 70, second: 199, .. })
    ));
}

#[test]
fn all_constructors_agree_and_each_pair_is_scored_once() {
    let n = 150;
    let value = |i: usize, j: usize| (i.min(j) * n + i.max(j)) as f32;
    let calls = AtomicUsize::new(0);
    let matrix = SimilarityMatrix::from_fn(n, |i, j| {
        assert!(i < j);
        calls.fetch_add(1, Ordering::Relaxed);
        value(i, j)
    });
    let condensed = (0..n).flat_map(|i| (i + 1..n).map(move |j| value(i, j)));
    let condensed: Vec<f32> = condensed.collect();
    let square = (0..n * n).map(|cell| value(cell / n, cell % n)).collect();

    assert_eq!(calls.into_inner(), condensed.len());
    assert_eq!(matrix, SimilarityMatrix::from_condensed(n, &condensed));
    assert_eq!(matrix, SimilarityMatrix::from_square(n, square));
}

#[test]
fn a_cut_that_cannot_be_made_is_an_error() {
    let dendrogram = cluster(Linkage::Average, 3, &[0.75, 0.25, 0.25], 0.5);
    let stopped = dendrogram.cut_at(0.4).err();
    assert!(matches!(stopped, Some(ClusterError::StoppedEarly { threshold: 0.5, .. })));
    assert_eq!(dendrogram.cut_into(1).err(), stopped);
    assert_eq!(dendrogram.to_scipy_linkage(|s| 1.0 - s).err(), stopped);
    for count in [0, 4] {
        let message = format!("cannot cut 3 items into {count} groups");
        assert_eq!(dendrogram.cut_into(count).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_cut_ends_at_the_first_low_merge_although_later_ones_are_higher() {
    let scorer = BySize(|a, b| (a + b) as f32);
    let dendrogram = Iterative::new().cluster(&scorer, vec![1; 3]).unwrap();
    assert_eq!(dendrogram.merges()[1].similarity(), 3.0);
    assert_eq!(dendrogram.cut_at(2.5).unwrap().group_count(), 3);
}

#[test]
fn only_the_merged_group_is_rescored() {
    let calls = AtomicUsize::new(0);
    let scorer = BySize(|_, _| {
        calls.fetch_add(1, Ordering::Relaxed);
        0.0
    });
    Iterative::new().cluster(&scorer, vec![1; 10]).unwrap();
    assert_eq!(calls.into_inner(), 45 + (1..=8).sum::<usize>());
}

#[test]
fn a_bad_rescore_names_the_groups() {
    let scorer = BySize(|a, _| if a == 1 { 0.0 } else { f32::NAN });
    let error = Iterative::new().cluster(&scorer, vec![1; 200]).unwrap_err();
    assert!(error.to_string().contains("of 0 and 2 is NaN"));
}

/// The expected values are `scipy.cluster.hierarchy.linkage(distances, method)`.
#[test]
fn the_export_matches_scipy() {
    let distances = [7.0, 2.0, 12.0, 9.0, 5.0, 16.0, 1.0, 20.0, 11.0, 14.0];
    let heights = [[1.0, 2.0, 5.0, 12.0], [1.0, 2.0, 11.0, 20.0], [1.0, 2.0, 8.0, 15.5]];
    for (linkage, [a, b, c, d]) in LINKAGES.into_iter().zip(heights) {
        let matrix = SimilarityMatrix::from_condensed(5, &distances).unwrap();
        let dendrogram = Agglomerative::new(linkage).cluster(matrix.negated());
        let expected = [[1., 4., a, 2.], [0., 2., b, 2.], [5., 6., c, 4.], [3., 7., d, 5.]];
        assert_eq!(dendrogram.unwrap().to_scipy_linkage(|s| -s).unwrap(), expected);
    }
}
