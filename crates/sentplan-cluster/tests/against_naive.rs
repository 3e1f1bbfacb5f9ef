//! The fast algorithms must give, bit for bit, what the definition gives.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sentplan_cluster::{
    Agglomerative, Dendrogram, GroupSimilarity, Iterative, Linkage, SimilarityMatrix,
};

const LINKAGES: [Linkage; 3] = [Linkage::Single, Linkage::Complete, Linkage::Average];

/// The cluster ids, similarity and size of a merge.
type Step = ([usize; 2], f32, usize);

fn steps(dendrogram: &Dendrogram) -> Vec<Step> {
    let merges = dendrogram.merges().iter();
    merges.map(|merge| (merge.clusters(), merge.similarity(), merge.size())).collect()
}

/// Searches all pairs before each merge. `rescore(a, b, other, [s(a, other), s(b, other)])` is
/// the similarity of the merged group to another.
fn naive(
    matrix: &SimilarityMatrix,
    rescore: impl Fn(&[usize], &[usize], &[usize], [f32; 2]) -> f32,
) -> Vec<Step> {
    let n = matrix.item_count();
    let row = |i| (0..n).map(|j| matrix.get(i, j).unwrap_or(0.0)).collect();
    let mut scores: Vec<Vec<f32>> = (0..n).map(row).collect();
    let mut members: Vec<_> = (0..n).map(|item| vec![item]).collect();
    let mut ids: Vec<_> = (0..n).collect();
    let mut live = ids.clone();
    let mut steps = Vec::new();
    while live.len() > 1 {
        let (mut a, mut b) = (live[0], live[1]);
        for (place, &i) in live.iter().enumerate() {
            for &j in &live[place + 1..] {
                if scores[i][j] > scores[a][b] {
                    (a, b) = (i, j);
                }
            }
        }
        live.retain(|&group| group != b);
        for &c in live.iter().filter(|&&group| group != a) {
            let old = [scores[a][c], scores[b][c]];
            scores[a][c] = rescore(&members[a], &members[b], &members[c], old);
            scores[c][a] = scores[a][c];
        }
        members[a] = [&members[a][..], &members[b]].concat();
        let clusters = [ids[a].min(ids[b]), ids[a].max(ids[b])];
        ids[a] = n + steps.len();
        steps.push((clusters, scores[a][b], members[a].len()));
    }
    steps
}

fn naive_linkage(matrix: &SimilarityMatrix, linkage: Linkage) -> Vec<Step> {
    naive(matrix, |a, b, _, [x, y]| match linkage {
        Linkage::Single => x.max(y),
        Linkage::Complete => x.min(y),
        _ => {
            let share = |part: &[usize]| part.len() as f32 / (a.len() + b.len()) as f32;
            (x * share(a) + y * share(b)).clamp(x.min(y), x.max(y))
        }
    })
}

/// Scores groups by a pair that depends on their order and their history, so that scores rise and
/// fall at random and a swap of `a` and `b` shows.
struct Erratic<'a>(&'a SimilarityMatrix);

impl GroupSimilarity for Erratic<'_> {
    type Group = Vec<usize>;

    fn similarity(&self, a: &Vec<usize>, b: &Vec<usize>) -> f32 {
        assert!(a[0] < b[0]);
        self.0.get(a[a.len() - 1], b[b.len() / 2]).unwrap()
    }

    fn merge(&self, a: Vec<usize>, b: Vec<usize>) -> Vec<usize> {
        assert!(a[0] < b[0]);
        [a, b].concat()
    }
}

fn naive_iterative(scorer: &Erratic<'_>) -> Vec<Step> {
    naive(scorer.0, |a, b, other, _| {
        let mut pair = [[a, b].concat(), other.to_vec()];
        pair.sort();
        scorer.similarity(&pair[0], &pair[1])
    })
}

/// Matrices from tie-free to nearly all ties, with a threshold that often equals an entry.
fn inputs(sizes: std::ops::Range<usize>) -> impl Strategy<Value = (SimilarityMatrix, f32)> {
    let (max, tiny) = (f32::MAX, f32::from_bits(1));
    let extremes = vec![-max, -tiny, -0.0, 0.0, tiny, max.next_down(), max];
    let values = [
        (-1.0_f32..1.0).boxed(),
        select(vec![0.1, 0.2, 0.3]).boxed(),
        select(vec![0.1_f32.next_down(), 0.1, 0.1_f32.next_up()]).boxed(),
        select(extremes).boxed(),
        (0..200_u8).prop_map(f32::from).boxed(),
    ];
    // Sparse matrices fall into components, and tie along paths instead of cliques.
    (sizes, 0..values.len(), any::<bool>()).prop_flat_map(move |(n, kind, sparse)| {
        let value = values[kind].clone();
        let odds = if sparse { n / 2 + 1 } else { 1 };
        let entry = (0..odds, value.clone()).prop_map(|(k, x)| if k == 0 { x } else { -1.0 });
        let matrix = vec(entry, n * n.saturating_sub(1) / 2)
            .prop_map(move |values| SimilarityMatrix::from_condensed(n, &values).unwrap());
        (matrix, value)
    })
}

/// `cluster(threshold)` must give `expected`, and its beginning when stopped early.
fn check(expected: &[Step], threshold: f32, cluster: impl Fn(f32) -> Dendrogram) {
    let (full, stopped) = (cluster(f32::NEG_INFINITY), cluster(threshold));
    let kept = expected.iter().take_while(|step| step.1 >= threshold);
    assert_eq!(steps(&full), expected);
    assert_eq!(steps(&stopped), kept.copied().collect::<Vec<_>>());

    let groups = stopped.cut_at(threshold).unwrap();
    assert_eq!(full.cut_at(threshold).unwrap(), groups);
    assert_eq!(full.cut_into(groups.group_count()).unwrap(), groups);
}

fn check_all_methods(matrix: &SimilarityMatrix, threshold: f32) {
    for linkage in LINKAGES {
        check(&naive_linkage(matrix, linkage), threshold, |stop| {
            let settings = Agglomerative::new(linkage).stop_at(stop);
            settings.cluster(matrix.clone()).unwrap()
        });
    }
    let scorer = Erratic(matrix);
    check(&naive_iterative(&scorer), threshold, |stop| {
        let groups = (0..matrix.item_count()).map(|item| vec![item]).collect();
        let settings = Iterative::new().stop_at(stop);
        settings.cluster(&scorer, groups).unwrap()
    });
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        max_shrink_iters: 1_000,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn small_inputs_follow_the_definition((matrix, threshold) in inputs(0..40)) {
        check_all_methods(&matrix, threshold);
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    /// Large enough for threads, several blocks and narrowed rows.
    #[test]
    fn large_inputs_follow_the_definition((matrix, threshold) in inputs(260..330)) {
        check_all_methods(&matrix, threshold);
    }
}
