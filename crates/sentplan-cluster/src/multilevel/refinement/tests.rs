//! Tracked gains and costs against recomputed ones.

use proptest::prelude::*;
use proptest::sample::{Index, subsequence};
use proptest::test_runner::RngSeed;

use super::Bisection;
use super::k_way::KWay;
use crate::multilevel::graph::{Edges, Graph};
use crate::multilevel::solution::Goal;
use crate::multilevel::{Block, NONE, Objective};

const VERTICES: usize = 9;

fn graph() -> impl Strategy<Value = Graph> {
    let edge = (subsequence(Vec::from_iter(0..VERTICES as u32), 2..6), 1..9_i64);
    prop::collection::vec(edge, 0..30).prop_map(|list| {
        let mut edges = Edges::default();
        for (pins, weight) in list {
            edges.pins.extend(pins);
            edges.close(weight);
        }
        Graph::new(vec![1; VERTICES], vec![NONE; VERTICES], edges)
    })
}

fn gain(graph: &Graph, goal: &Goal, blocks: &[Block], vertex: u32, to: Block) -> i64 {
    let mut moved = blocks.to_vec();
    moved[vertex as usize] = to;
    goal.score(graph, blocks).cost - goal.score(graph, &moved).cost
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_bisection_tracks_every_gain(
        graph in graph(),
        mut blocks in prop::collection::vec(0..2_u32, VERTICES),
        moves in prop::collection::vec(0..VERTICES as u32, 1..12),
    ) {
        let goal = Goal { limits: vec![5; 2], objective: Objective::Cut };
        let mut state = Bisection::new(&graph, &goal, blocks.clone());
        for moved in moves {
            state.flip(moved, |_, _| {});
            blocks[moved as usize] ^= 1;
            prop_assert_eq!(state.score(), goal.score(&graph, &blocks));
            for vertex in graph.vertices() {
                prop_assert_eq!(state.gain(vertex), gain(&graph, &goal, &blocks, vertex, 1 - state.block(vertex)));
            }
        }
    }

    #[test]
    fn a_k_way_move_is_the_best_there_is(
        graph in graph(),
        mut blocks in prop::collection::vec(0..4_u32, VERTICES),
        moves in prop::collection::vec((any::<Index>(), 1..4_u32), 1..12),
        objective in prop::sample::select(&[Objective::Cut, Objective::Km1][..]),
    ) {
        let goal = Goal { limits: vec![VERTICES as i64; 4], objective };
        let mut state = KWay::new(&graph, &goal, blocks.clone());
        for (index, step) in moves {
            let vertex = index.index(VERTICES) as u32;
            let (from, to) = (state.block(vertex), (state.block(vertex) + step) % 4);
            let gains = goal.blocks().filter(|&other| other != from).map(|other| gain(&graph, &goal, &blocks, vertex, other));
            prop_assert_eq!(state.best_move(vertex, Some(to)).map(|best| best.gain), gains.max());
            state.relocate(vertex, to, |_, _, _| {});
            blocks[vertex as usize] = to;
            prop_assert_eq!(state.cost, goal.score(&graph, &blocks).cost);
        }
    }
}
