//! Keeps neighbours close in memory. Coarsening spends most of its time waiting for them.

use rand::seq::SliceRandom;

use super::graph::{Edges, Graph};
use super::{NONE, Random};

/// How many consecutive numbers are visited together.
const MAX_RUN: usize = 256;

/// The graph with its vertices and edges in breadth-first order, and each vertex's new number.
pub(super) fn reorder(graph: &Graph) -> (Graph, Vec<u32>) {
    let mut numbers = vec![NONE; graph.vertex_count()];
    let mut order: Vec<u32> = Vec::with_capacity(graph.vertex_count());
    let mut number = |vertex: u32, order: &mut Vec<u32>| {
        if numbers[vertex as usize] == NONE {
            numbers[vertex as usize] = order.len() as u32;
            order.push(vertex);
        }
        numbers[vertex as usize]
    };
    let mut is_copied = vec![false; graph.edge_count()];
    let mut edges = Edges::default();
    let mut next = 0;
    for start in graph.vertices() {
        number(start, &mut order);
        while let Some(&vertex) = order.get(next) {
            next += 1;
            for &edge in graph.edges_of(vertex) {
                if !std::mem::replace(&mut is_copied[edge as usize], true) {
                    edges.pins.extend(graph.pins(edge).iter().map(|&pin| number(pin, &mut order)));
                    edges.close(graph.edge_weight(edge));
                }
            }
        }
    }
    let weights = order.iter().map(|&vertex| graph.weight(vertex)).collect();
    let fixed = order.iter().map(|&vertex| graph.fixed(vertex).unwrap_or(NONE)).collect();
    (Graph::new(weights, fixed, edges), numbers)
}

/// `0..count` in a random order that stays among close numbers for a while.
pub(super) fn visiting_order(count: usize, random: &mut Random) -> Vec<u32> {
    let run = (count / 64).clamp(1, MAX_RUN);
    let mut starts: Vec<u32> = (0..count as u32).step_by(run).collect();
    starts.shuffle(random);
    let mut offsets: Vec<u32> = (0..run as u32).collect();
    offsets.shuffle(random);
    let all = starts.iter().flat_map(|start| offsets.iter().map(move |offset| start + offset));
    all.filter(|&index| (index as usize) < count).collect()
}
