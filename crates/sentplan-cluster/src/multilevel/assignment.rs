//! The partitioner's answer, and its costs.

use serde::{Deserialize, Serialize};

use crate::{Hypergraph, Partition};

/// The block of each vertex, and what that costs in the hypergraph's own weights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assignment {
    blocks: Vec<usize>,
    block_weights: Vec<f64>,
    even_weight: f64,
    cut: f64,
    km1: f64,
}

impl Assignment {
    pub(super) fn new(hypergraph: &Hypergraph, blocks: Vec<usize>, block_count: usize) -> Self {
        let mut block_weights = vec![0.0; block_count];
        for (&block, weight) in blocks.iter().zip(hypergraph.vertex_weights()) {
            block_weights[block] += weight;
        }
        let (mut cut, mut km1) = (0.0, 0.0);
        let mut last_edge = vec![usize::MAX; block_count];
        for (edge, (pins, weight)) in hypergraph.edges().zip(hypergraph.edge_weights()).enumerate()
        {
            let spanned = pins
                .filter(|&pin| std::mem::replace(&mut last_edge[blocks[pin]], edge) != edge)
                .count();
            cut += if spanned > 1 { weight } else { 0.0 };
            km1 += (spanned - 1) as f64 * weight;
        }
        let even_weight = super::instance::even_weight(hypergraph, block_count);
        Self { blocks, block_weights, even_weight, cut, km1 }
    }

    /// For each vertex, its block.
    pub fn blocks(&self) -> &[usize] {
        &self.blocks
    }

    /// The same grouping, renumbered in the order of each block's lowest vertex.
    pub fn to_partition(&self) -> Partition {
        Partition::from_labels(&self.blocks)
    }

    /// For each block, the weight of its vertices.
    pub fn block_weights(&self) -> &[f64] {
        &self.block_weights
    }

    /// The value of [`Objective::Cut`](crate::Objective::Cut).
    pub fn cut(&self) -> f64 {
        self.cut
    }

    /// The value of [`Objective::Km1`](crate::Objective::Km1).
    pub fn km1(&self) -> f64 {
        self.km1
    }

    /// The least ε for [`Balance::Epsilon`](crate::Balance::Epsilon) that these blocks meet.
    pub fn imbalance(&self) -> f64 {
        let heaviest = self.block_weights.iter().copied().fold(0.0, f64::max);
        if heaviest > self.even_weight { heaviest / self.even_weight - 1.0 } else { 0.0 }
    }
}
