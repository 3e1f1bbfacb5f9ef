//! Clustering by distance must give what the definition gives, and what kodama gives.

use std::ops::Range;

use itertools::Itertools;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sentplan_cluster::{
    Agglomerative, ClusterError, Float, Linkage, LinkageError, Method, Metric, SimilarityMatrix,
    Step, Vectors, linkage,
};

fn pairs(n: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..n).flat_map(move |i| (i + 1..n).map(move |j| (i, j)))
}

fn number<T: Float>(count: usize) -> T {
    num_traits::cast(count).unwrap()
}

fn on_squares(method: Method) -> bool {
    matches!(method, Method::Ward | Method::Centroid | Method::Median)
}

/// The formula of Lance and Williams, rounded as the library rounds it.
fn update<T: Float>(method: Method, [x, y, between]: [T; 3], sizes: [usize; 3]) -> T {
    let ignores_sizes = matches!(method, Method::Weighted | Method::Median);
    let [a, b, other] = sizes.map(|size| number::<T>(if ignores_sizes { 1 } else { size }));
    let (p, q) = (a / (a + b), b / (a + b));
    match method {
        Method::Single => x.min(y),
        Method::Complete => x.max(y),
        Method::Average | Method::Weighted => (x * p + y * q).clamp(x.min(y), x.max(y)),
        Method::Centroid | Method::Median => x * p + y * q - p * q * between,
        Method::Ward => {
            let excess = (a + other) * (x - between) + (b + other) * (y - between);
            (between + excess / (a + b + other)).max(x.min(y))
        }
    }
}

/// Searches all pairs before each merge. With `guide`, it makes those merges instead, and checks
/// that each is of a closest pair, but for rounding.
fn naive<T: Float>(
    condensed: &[T],
    n: usize,
    method: Method,
    guide: Option<&[Step<T>]>,
) -> Vec<Step<T>> {
    let height = |value: T| if on_squares(method) { value.sqrt() } else { value };
    let mut matrix = vec![vec![T::zero(); n]; n];
    for ((i, j), &value) in pairs(n).zip(condensed) {
        matrix[i][j] = if on_squares(method) { value * value } else { value };
        matrix[j][i] = matrix[i][j];
    }
    let (mut ids, mut sizes): (Vec<_>, Vec<_>) = (0..n).map(|item| (item, 1)).unzip();
    let (mut live, mut steps) = (ids.clone(), Vec::new());
    while live.len() > 1 {
        let (mut a, mut b, mut least) = (0, 0, T::infinity());
        for (place, &i) in live.iter().enumerate() {
            for &j in &live[place + 1..] {
                if matrix[i][j] < least {
                    (a, b, least) = (i, j, matrix[i][j]);
                }
            }
        }
        if let Some(guide) = guide {
            let step = guide[steps.len()];
            let is_merged = |&i: &usize| [step.cluster1, step.cluster2].contains(&ids[i]);
            (a, b) = live.iter().copied().filter(is_merged).collect_tuple().unwrap();
            assert_close(height(matrix[a][b]), height(least));
            assert_close(step.dissimilarity, height(least));
        }
        live.retain(|&group| group != b);
        for &c in live.iter().filter(|&&group| group != a) {
            let distances = [matrix[a][c], matrix[b][c], matrix[a][b]];
            matrix[a][c] = update(method, distances, [sizes[a], sizes[b], sizes[c]]);
            matrix[c][a] = matrix[a][c];
        }
        sizes[a] += sizes[b];
        let (cluster1, cluster2) = (ids[a].min(ids[b]), ids[a].max(ids[b]));
        ids[a] = n + steps.len();
        steps.push(Step { cluster1, cluster2, dissimilarity: height(least), size: sizes[a] });
    }
    steps
}

fn assert_close<T: Float>(a: T, b: T) {
    let slack = number::<T>(1_000) * T::epsilon();
    assert!((a - b).abs() <= slack * a.abs().max(b.abs()), "{a:?} is not {b:?}");
}

fn steps<T: Float>(condensed: &[T], n: usize, method: Method) -> Vec<Step<T>> {
    linkage(&mut condensed.to_vec(), n, method).unwrap().steps().to_vec()
}

fn narrowed(values: &[f64]) -> Vec<f32> {
    values.iter().map(|&value| value as f32).collect()
}

fn random_points(n: usize, dimensions: usize, rng: &mut ChaCha8Rng) -> Vec<f64> {
    (0..n * dimensions).map(|_| rng.random_range(-1.0..1.0)).collect()
}

fn grid_points(n: usize, rng: &mut ChaCha8Rng) -> Vec<f64> {
    (0..n * 2).map(|_| rng.random_range(1..=n.isqrt() + 2) as f64).collect()
}

fn euclidean(points: &[f64], dimensions: usize) -> Vec<f64> {
    let points: Vec<_> = points.chunks(dimensions).collect();
    let square = |(i, j): (usize, usize)| {
        points[i].iter().zip(points[j]).map(|(x, y)| (x - y).powi(2)).sum::<f64>()
    };
    pairs(points.len()).map(square).map(f64::sqrt).collect()
}

const KINDS: usize = 7;

/// The first two kinds are free of ties, and the others are full of them.
fn distances(n: usize, kind: usize, seed: u64) -> Vec<f64> {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let near_ties = [0.1_f32.next_down(), 0.1, 0.1_f32.next_up()].map(f64::from);
    match kind {
        0 => pairs(n).map(|_| rng.random()).collect(),
        1 => euclidean(&random_points(n, 3, rng), 3),
        2 => euclidean(&grid_points(n, rng), 2),
        3 => pairs(n).map(|_| near_ties[rng.random_range(0..3)]).collect(),
        4 => pairs(n).map(|_| rng.random_range(0..=4 * n) as f64).collect(),
        5 => pairs(n).map(|_| rng.random_range(0..=n / 2).min(1) as f64).collect(),
        _ => pairs(n).map(|(i, j)| (j * j - i * i) as f64).collect(),
    }
}

fn inputs(sizes: Range<usize>, kinds: Range<usize>) -> impl Strategy<Value = (usize, usize, u64)> {
    (sizes, kinds, any::<u64>())
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(0);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Exactly the naive merges, unless the method rounds and is free to merge out of turn.
fn check<T: Float>(condensed: &[T], n: usize, method: Method) {
    let found = steps(condensed, n, method);
    if n >= 256 && matches!(method, Method::Average | Method::Weighted | Method::Ward) {
        assert!(found.is_sorted_by_key(|step| step.dissimilarity));
        naive(condensed, n, method, Some(&found));
    } else {
        assert_eq!(found, naive(condensed, n, method, None), "{method}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn small_inputs_follow_the_definition((n, kind, seed) in inputs(0..70, 0..KINDS)) {
        let condensed = distances(n, kind, seed);
        for method in Method::ALL {
            check(&condensed, n, method);
            check(&narrowed(&condensed), n, method);
        }
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn rounds_follow_the_definition((n, kind, seed) in inputs(250..340, 0..KINDS)) {
        let condensed = narrowed(&distances(n, kind, seed));
        for method in Method::ALL {
            check(&condensed, n, method);
        }
    }

    /// Halving whole numbers rounds nothing in `f64`, so every tie is exact.
    #[test]
    fn rounds_keep_the_tie_rule_of_means((n, kind, seed) in inputs(256..340, 4..5)) {
        let condensed = distances(n, kind, seed);
        let expected = naive(&condensed, n, Method::Weighted, None);
        prop_assert_eq!(steps(&condensed, n, Method::Weighted), expected);
    }

    #[test]
    fn kodama_agrees_where_nothing_ties((n, kind, seed) in inputs(2..700, 0..2)) {
        let condensed = distances(n, kind, seed);
        for method in Method::ALL {
            let theirs = kodama::linkage(&mut condensed.clone(), n, method.to_string().parse().unwrap());
            for (a, b) in steps(&condensed, n, method).iter().zip_eq(theirs.steps()) {
                prop_assert_eq!((a.cluster1, a.cluster2, a.size), (b.cluster1, b.cluster2, b.size));
                assert_close(a.dissimilarity, b.dissimilarity);
            }
        }
    }

    #[test]
    fn vectors_cluster_as_their_distances_do((n, dimensions, seed) in inputs(0..200, 1..40)) {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let random = random_points(n, dimensions, rng);
        let vectors = Vectors::new(&random, dimensions)?;
        let condensed = vectors.distances(Metric::Euclidean)?;
        for (&found, expected) in condensed.iter().zip_eq(euclidean(&random, dimensions)) {
            assert_close(found, expected);
        }
        let ward = vectors.linkage(Metric::Euclidean, Method::Ward)?;
        naive(&condensed, n, Method::Ward, Some(ward.steps()));

        let grid = narrowed(&grid_points(n, rng));
        let vectors = Vectors::new(&grid, 2)?;
        let ward = vectors.linkage(Metric::Euclidean, Method::Ward)?;
        naive(&vectors.distances(Metric::Euclidean)?, n, Method::Ward, Some(ward.steps()));
        for metric in [Metric::Euclidean, Metric::Cosine] {
            let expected = naive(&vectors.distances(metric)?, n, Method::Single, None);
            prop_assert_eq!(vectors.linkage(metric, Method::Single)?.steps().to_vec(), expected);
        }
    }
}

/// Too large for the naive search, so the judge is the linkage of similarities, which has its own.
#[test]
fn streamed_single_linkage_agrees_with_prim() {
    let n = 3_010;
    for kind in [0, 2, 4, 6] {
        let mut condensed = narrowed(&distances(n, kind, 1));
        let matrix = SimilarityMatrix::from_condensed(n, &condensed).unwrap().negated();
        let expected = Agglomerative::new(Linkage::Single).cluster(matrix).unwrap();
        let found = linkage(&mut condensed, n, Method::Single).unwrap();
        assert!(found.to_scipy_linkage().unwrap() == expected.to_scipy_linkage(|s| -s).unwrap());
    }
}

#[test]
fn equal_distances_merge_into_the_lowest_group() {
    let n = 100;
    let chain = (2..n).map(|item| (item, n + item - 2));
    let expected: Vec<_> = std::iter::once((0, 1)).chain(chain).collect();
    let clusters =
        |steps: &[Step<f32>]| steps.iter().map(|s| (s.cluster1, s.cluster2)).collect_vec();
    for method in [Method::Single, Method::Complete, Method::Average, Method::Ward] {
        let found = steps(&vec![0.1; pairs(n).count()], n, method);
        assert!(found.iter().all(|step| step.dissimilarity == 0.1));
        assert_eq!(clusters(&found), expected);
        let copies = Vectors::new(&[0.3; 200], 2).unwrap().linkage(Metric::Euclidean, method);
        assert_eq!(clusters(copies.unwrap().steps()), expected);
    }
}

#[test]
fn threads_change_nothing() {
    let rng = &mut ChaCha8Rng::seed_from_u64(0);
    let points = narrowed(&[grid_points(1_000, rng), random_points(2_000, 2, rng)].concat());
    let vectors = Vectors::new(&points, 2).unwrap();
    let all = || {
        let condensed = vectors.distances(Metric::Euclidean).unwrap();
        [Method::Single, Method::Ward].map(|method| {
            (steps(&condensed, 3_000, method), vectors.linkage(Metric::Euclidean, method).unwrap())
        })
    };
    let [one, three] = [1, 3].map(|threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(all)
    });
    assert!(one == three);
}

#[test]
fn cosine_distance_ignores_length() {
    let vectors = Vectors::new(&[1e-40_f32, 0.0, 0.0, 7.0, -1e15, 0.0], 2).unwrap();
    assert_eq!(vectors.distances(Metric::Cosine).unwrap(), [1.0, 2.0, 1.0]);
}

#[test]
fn the_first_bad_distance_is_named() {
    for (n, method) in [5, 100]
        .into_iter()
        .cartesian_product(Method::ALL)
        .chain([(3_000, Method::Single), (3_000, Method::Ward)])
    {
        let bad = |(i, j)| i >= 2 && j == n - 1;
        let value = |pair| if bad(pair) { f32::NAN } else { 1.0 };
        let error = linkage(&mut pairs(n).map(value).collect_vec(), n, method).unwrap_err();
        assert!(error.to_string().starts_with(&format!("the distance of 2 and {} is NaN", n - 1)));
    }
    assert!(linkage(&mut [f32::MAX; 3], 3, Method::Average).is_ok());
    assert_eq!(
        linkage(&mut [1e30_f32], 2, Method::Ward).unwrap_err().to_string(),
        "the distance of 0 and 1 is 1.0000000150474662e30, but must be within ±4.6e18"
    );
    for n in [0, 3, usize::MAX] {
        let outcome = linkage(&mut [1.0], n, Method::Single);
        assert!(matches!(outcome, Err(LinkageError::WrongLength { found: 1, .. })));
    }
}

#[test]
fn bad_vectors_are_named() {
    let message = |coordinates: &[f64], dimensions, method| {
        let vectors = Vectors::new(coordinates, dimensions).map(|vectors| vectors.max_items(2));
        vectors.and_then(|vectors| vectors.linkage(Metric::Cosine, method)).unwrap_err().to_string()
    };
    assert!(message(&[1.0; 3], 2, Method::Single).starts_with("3 coordinates do not make"));
    assert!(message(&[], 0, Method::Single).starts_with("0 coordinates do not make"));
    assert!(message(&[1.0, f64::NAN], 1, Method::Single).starts_with("coordinate 0 of vector 1"));
    assert!(message(&[1.0, 0.0], 1, Method::Single).starts_with("vector 1 is zero"));
    assert!(message(&[1.0, 2.0], 1, Method::Ward).ends_with("need Euclidean distances"));
    assert!(message(&[1.0; 3], 1, Method::Average).ends_with("past the limit of 2"));
}

#[test]
fn the_export_refuses_what_scipy_refuses() {
    let export = |values: &[f32], n| {
        let matrix = SimilarityMatrix::from_condensed(n, values).unwrap().negated();
        let by_similarity = Agglomerative::new(Linkage::Single).cluster(matrix).unwrap();
        let by_distance = linkage(&mut values.to_vec(), n, Method::Single).unwrap();
        assert_eq!(by_similarity.to_scipy_linkage(|s| -s), by_distance.to_scipy_linkage());
        by_distance.to_scipy_linkage()
    };
    assert_eq!(export(&[0.0], 2), Ok(vec![[0.0, 1.0, 0.0, 2.0]]));
    assert_eq!(export(&[], 1), Err(ClusterError::NoMerges));
    assert!(matches!(export(&[-1.0], 2), Err(ClusterError::InvalidHeight { merge: 0, .. })));
}
