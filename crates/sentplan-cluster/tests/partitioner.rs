//! The partitioner against brute force, and on awkward shapes.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sentplan_cluster::{Balance, Hypergraph, Objective, Partitioner, PartitionerError, Preset};

fn hypergraph(weights: &[f64], edges: impl IntoIterator<Item = (Vec<usize>, f64)>) -> Hypergraph {
    let mut builder = Hypergraph::builder(weights.len());
    for (vertex, &weight) in weights.iter().enumerate() {
        builder.set_vertex_weight(vertex, weight).unwrap();
    }
    for (pins, weight) in edges {
        builder.add_edge(pins.into_iter().map(|pin| pin % weights.len()), weight).unwrap();
    }
    builder.build().unwrap()
}

fn unweighted(vertex_count: usize, edges: impl IntoIterator<Item = Vec<usize>>) -> Hypergraph {
    hypergraph(&vec![1.0; vertex_count], edges.into_iter().map(|pins| (pins, 1.0)))
}

fn grid(side: usize) -> Hypergraph {
    let across = (0..side * side).filter(|v| v % side > 0).map(|v| vec![v - 1, v]);
    unweighted(side * side, across.chain((side..side * side).map(|v| vec![v - side, v])))
}

#[derive(Clone, Debug)]
struct Request {
    hypergraph: Hypergraph,
    limits: Vec<f64>,
    objective: Objective,
    fixed: Option<usize>,
}

impl Request {
    fn partitioner(&self) -> Partitioner {
        let free =
            Partitioner::new(self.limits.len()).balance(Balance::Limits(self.limits.clone()));
        self.fixed
            .into_iter()
            .fold(free, |free, block| free.fix(0, block))
            .objective(self.objective)
    }

    /// The objective, or `None` if `blocks` break a rule.
    fn cost(&self, blocks: &[usize]) -> Option<f64> {
        for (block, &limit) in self.limits.iter().enumerate() {
            let members =
                self.hypergraph.vertex_weights().zip(blocks).filter(|&(_, &b)| b == block);
            members.map(|(weight, _)| weight).reduce(|a, b| a + b).filter(|&load| load <= limit)?;
        }
        let costs =
            self.hypergraph.edges().zip(self.hypergraph.edge_weights()).map(|(pins, weight)| {
                let extra =
                    pins.fold(0_u64, |spanned, pin| spanned | 1 << blocks[pin]).count_ones() - 1;
                weight
                    * f64::from(if self.objective == Objective::Cut { extra.min(1) } else { extra })
            });
        self.fixed.is_none_or(|block| blocks[0] == block).then(|| costs.sum())
    }

    fn optimum(&self) -> Option<f64> {
        let (k, n) = (self.limits.len(), self.hypergraph.vertex_count() as u32);
        let digits = |code: usize| Vec::from_iter((0..n).map(|place| code / k.pow(place) % k));
        (0..k.pow(n)).filter_map(|code| self.cost(&digits(code))).reduce(f64::min)
    }
}

fn requests(max_vertices: usize, max_blocks: usize) -> impl Strategy<Value = Request> {
    let edge =
        (prop::collection::vec(0..max_vertices, 1..5), (0..9).prop_map(|n| f64::from(n) / 8.0));
    (
        prop::collection::vec((0..5).prop_map(f64::from), 1..=max_vertices),
        prop::collection::vec(edge, 0..2 * max_vertices),
        prop::collection::vec(0.9..1.6, 1..=max_blocks),
        prop::sample::select(&[Objective::Cut, Objective::Km1][..]),
        prop::option::of(0..max_blocks),
    )
        .prop_map(|(weights, edges, slacks, objective, fixed)| {
            let share = weights.iter().sum::<f64>() / slacks.len() as f64;
            Request {
                hypergraph: hypergraph(&weights, edges),
                limits: slacks.iter().map(|slack| slack * share).collect(),
                objective,
                fixed: fixed.map(|block| block % slacks.len()),
            }
        })
}

#[test]
fn small_requests_fail_only_if_infeasible_and_are_mostly_optimal() {
    use proptest::strategy::ValueTree;
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    let (mut feasible, mut optimal) = (0, 0);
    for _ in 0..600 {
        let request = requests(8, 3).new_tree(&mut runner).unwrap().current();
        let result = request.partitioner().preset(Preset::Quality).partition(&request.hypergraph);
        assert_eq!(result.is_ok(), request.optimum().is_some(), "{request:?} gave {result:?}");
        let Ok(result) = result else { continue };
        let reported =
            if request.objective == Objective::Cut { result.cut() } else { result.km1() };
        assert_eq!(request.cost(result.blocks()), Some(reported), "{request:?}");
        feasible += 1;
        optimal += usize::from(Some(reported) == request.optimum());
    }
    assert!(feasible > 300 && optimal * 100 >= feasible * 97, "{optimal} of {feasible}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn results_are_balanced_and_the_same_on_any_number_of_threads(request in requests(1_200, 7), seed: u64) {
        let [one, three] = [1, 3].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| request.partitioner().seed(seed).partition(&request.hypergraph))
        });
        prop_assert_eq!(&one, &three);
        match one {
            Ok(result) => prop_assert!(request.cost(result.blocks()).is_some()),
            Err(error) => prop_assert!(
                request.hypergraph.vertex_count() < 30 || matches!(error, PartitionerError::TooLittleRoom { .. }),
                "{error}"
            ),
        }
    }
}

/// Large and dense enough for regions, sampled levels, and threads within coarsening.
#[test]
fn work_shared_within_a_run_changes_nothing() {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let edge = |_| (0..4).map(|_| random.random_range(0..2_000)).collect();
    let hypergraph = unweighted(2_000, (0..14_000).map(edge));
    for (blocks, objective) in [(2, Objective::Cut), (19, Objective::Km1)] {
        let share = 2_000.0 / blocks as f64;
        let limits = (0..blocks).map(|block| share * (1.0 + (block % 3) as f64 / 20.0)).collect();
        let fixed = Some(blocks - 1);
        let request = Request { hypergraph: hypergraph.clone(), limits, objective, fixed };
        let [one, three] = [1, 3].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| request.partitioner().partition(&hypergraph).unwrap())
        });
        assert!(one == three);
        assert!(request.cost(one.blocks()).is_some());
    }
}

#[test]
fn many_blocks_find_their_own_cliques() {
    let cliques = (0..400).flat_map(|v| (v / 10 * 10..v).map(move |other| vec![v, other]));
    let ring = (0..40).map(|clique| vec![clique * 10, clique * 10 + 15]);
    let result = Partitioner::new(40).partition(&unweighted(400, cliques.chain(ring))).unwrap();
    assert_eq!(result.cut(), 40.0);
}

#[test]
fn a_grid_is_cut_straight_under_exact_balance() {
    let exact = Partitioner::new(2).balance(Balance::Epsilon(0.0)).preset(Preset::Quality);
    let result = exact.partition(&grid(30)).unwrap();
    assert_eq!((result.cut(), result.imbalance()), (30.0, 0.0));
}

#[test]
fn every_block_count_fills_every_block() {
    for blocks in 1..=25 {
        for balance in [Balance::Epsilon(0.0), Balance::Off] {
            let result =
                Partitioner::new(blocks).balance(balance.clone()).partition(&grid(5)).unwrap();
            assert_eq!(result.to_partition().group_count(), blocks);
            assert!(balance == Balance::Off || result.imbalance() == 0.0);
        }
    }
}

#[test]
fn degenerate_shapes_get_their_optimum() {
    const N: usize = 20_000;
    let star = unweighted(N, (1..N).map(|leaf| vec![0, leaf]));
    let giant_edge = unweighted(N, [Vec::from_iter(0..N)]);
    let no_edges = unweighted(N, []);
    let islands = unweighted(N, (0..N).filter(|v| v % 50 > 0).map(|v| vec![v - 1, v]));
    for blocks in [2, 4] {
        let partitioner =
            Partitioner::new(blocks).objective(Objective::Km1).balance(Balance::Epsilon(0.05));
        let outside_hub = N - N / blocks * 105 / 100;
        let found = [&star, &giant_edge, &no_edges, &islands]
            .map(|shape| partitioner.partition(shape).unwrap().km1());
        assert_eq!(found, [outside_hub as f64, blocks as f64 - 1.0, 0.0, 0.0]);
    }
}

#[test]
fn weights_of_any_magnitude_count() {
    for scale in [1e-300, 0.1, 1e99] {
        let path = hypergraph(&[0.1, 0.2, 0.3], [(vec![0, 1], scale), (vec![1, 2], 2.0 * scale)]);
        let exact = Partitioner::new(2).balance(Balance::Epsilon(0.0));
        assert_eq!(exact.partition(&path).unwrap().cut(), 2.0 * scale);
        assert_eq!(exact.balance(Balance::Off).partition(&path).unwrap().cut(), scale);
    }
}

#[test]
fn impossible_requests_say_why() {
    use PartitionerError::*;
    let three = hypergraph(&[2.0; 3], []);
    let error = |partitioner: Partitioner| partitioner.partition(&three).unwrap_err();
    let two = || Partitioner::new(2);
    assert!(matches!(error(Partitioner::new(0)), BlockCount { .. }));
    assert!(matches!(error(Partitioner::new(4)), BlockCount { .. }));
    assert!(matches!(error(two().balance(Balance::Epsilon(f64::NAN))), InvalidBalance { .. }));
    assert!(matches!(error(two().balance(Balance::Limits(vec![9.0]))), LimitCount { .. }));
    assert!(matches!(error(two().balance(Balance::Limits(vec![3.0, 2.0]))), TooLittleRoom { .. }));
    assert!(matches!(error(two().fix(0, 0).fix(0, 1)), FixedTwice { .. }));
    assert!(matches!(error(two().fix(0, 2)), InvalidFix { last_block: 1, .. }));
    assert!(matches!(error(two().fix(0, 1).fix(1, 1)), FixedTooHeavy { block: 1, .. }));
    assert!(matches!(
        error(Partitioner::new(3).balance(Balance::Off).fix(0, 0).fix(1, 0)),
        TooFewFreeVertices { .. }
    ));
    assert_eq!(error(two()), NoPacking);
}

#[test]
fn imbalance_under_limits_is_against_shares_in_proportion_to_them() {
    let mut builder = Hypergraph::builder(10);
    builder.add_edge(0..8, 1.0).unwrap().add_edge(8..10, 1.0).unwrap();
    let hypergraph = builder.build().unwrap();
    let imbalance = |limits: [f64; 2]| {
        let partitioner = Partitioner::new(2).balance(Balance::Limits(limits.into()));
        partitioner.partition(&hypergraph).unwrap().imbalance()
    };
    assert_eq!(imbalance([8.0, 2.0]), 0.0);
    // The shares are ⌈6.4⌉ and ⌈3.6⌉.
    assert_eq!(imbalance([9.0, 5.0]), 8.0 / 7.0 - 1.0);
    assert_eq!(imbalance([f64::INFINITY, 2.0]), 0.0);
}
