//! Thins out the edges of a level that has kept too many.
//!
//! In a dense or random hypergraph, merging vertices removes few pins, so every level would cost
//! as much as the finest. A sample with the same expected cuts guides the search nearly as well.

use rand::RngExt;

use crate::multilevel::graph::{Edges, Graph};
use crate::multilevel::{Random, Weight};

/// The graph with about `budget` pins at most. Edges lighter than some threshold are kept with a
/// chance in proportion to their weight, and then weigh as much as the threshold.
pub(super) fn sample(graph: Graph, budget: usize, random: &mut Random) -> Graph {
    if graph.pin_count() <= budget {
        return graph;
    }
    let mut weights: Vec<Weight> = graph.edges().map(|edge| graph.edge_weight(edge)).collect();
    let mut threshold = *weights.select_nth_unstable(graph.edge_count() / 2).1;
    let heaviest = weights.iter().copied().max().unwrap_or(threshold);
    // A higher threshold than this could make the sum of the weights overflow.
    let ceiling = (weights.iter().sum::<Weight>() / 64).max(heaviest);
    loop {
        let chance = |edge| (graph.edge_weight(edge) as f64 / threshold as f64).min(1.0);
        let pins: f64 =
            graph.edges().map(|edge| chance(edge) * graph.pins(edge).len() as f64).sum();
        let excess = pins / budget as f64;
        if excess < 1.25 || threshold == ceiling {
            break;
        }
        threshold = ((threshold as f64 * excess).ceil() as Weight).min(ceiling);
    }

    let mut edges = Edges::default();
    for edge in graph.edges() {
        let weight = graph.edge_weight(edge);
        if weight >= threshold || random.random_range(0..threshold) < weight {
            edges.pins.extend_from_slice(graph.pins(edge));
            edges.close(weight.max(threshold));
        }
    }
    graph.with_edges(edges)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::multilevel::NONE;

    #[test]
    fn a_sample_keeps_heavy_edges_and_about_the_total_weight() {
        let mut edges = Edges::default();
        for edge in 0..20_000 {
            edges.pins.extend([edge % 100, 100 + edge / 100]);
            edges.close(if edge == 0 { 1_000 } else { 1 });
        }
        let graph = Graph::new(vec![1; 300], vec![NONE; 300], edges);
        let sampled = sample(graph, 8_000, &mut Random::seed_from_u64(0));

        assert!((4_000..10_000).contains(&sampled.pin_count()));
        assert_eq!((sampled.pins(0), sampled.edge_weight(0)), (&[0, 100][..], 1_000));
        let total: Weight = sampled.edges().map(|edge| sampled.edge_weight(edge)).sum();
        assert!((20_000..22_000).contains(&total));
    }
}
