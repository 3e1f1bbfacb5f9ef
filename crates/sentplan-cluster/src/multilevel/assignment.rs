//! The partitioner's answer, and its costs.

use serde::{Deserialize, Serialize};

use super::Balance;
use super::instance::{even_weight, has_whole_weights};
use crate::{Hypergraph, Partition};

/// A limit this high is none, and would overflow a sum.
const NO_LIMIT: f64 = 1e150;

/// The block of each vertex, and what that costs in the hypergraph's own weights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assignment {
    blocks: Vec<usize>,
    block_weights: Vec<f64>,
    even_weight: f64,
    /// With a limit for each block, what each would weigh if all were equally full.
    #[serde(default)]
    target_weights: Vec<f64>,
    cut: f64,
    km1: f64,
}

impl Assignment {
    pub(super) fn new(
        hypergraph: &Hypergraph,
        blocks: Vec<usize>,
        block_count: usize,
        balance: &Balance,
    ) -> Self {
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
        let even_weight = even_weight(hypergraph, block_count);
        let mut target_weights = Vec::new();
        if let Balance::Limits(limits) = balance {
            let total: f64 = block_weights.iter().sum();
            let limits = limits.iter().map(|&limit| if limit < NO_LIMIT { limit } else { total });
            let capacity = limits.clone().sum::<f64>().max(f64::MIN_POSITIVE);
            let round = if has_whole_weights(hypergraph) { f64::ceil } else { |share| share };
            target_weights.extend(limits.map(|limit| round(total * limit / capacity)));
        }
        Self { blocks, block_weights, even_weight, target_weights, cut, km1 }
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

    /// The least ε for [`Balance::Epsilon`] that these blocks meet.
    ///
    /// Under [`Balance::Limits`] it is, as in Mt-KaHyPar, the most by which a block exceeds its
    /// share of the weight, where shares are in proportion to the limits.
    pub fn imbalance(&self) -> f64 {
        let targets = self.target_weights.iter().chain(std::iter::repeat(&self.even_weight));
        let above =
            self.block_weights.iter().zip(targets).filter(|(weight, target)| weight > target);
        above.map(|(weight, target)| weight / target - 1.0).fold(0.0, f64::max)
    }
}
