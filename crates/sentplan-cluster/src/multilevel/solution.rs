//! What a partition must meet, and how partitions are ranked.

use std::ops::Range;

use super::graph::Graph;
use super::{Block, NONE, Objective, Weight};

#[derive(Clone, Debug)]
pub(super) struct Goal {
    pub(super) limits: Vec<Weight>,
    pub(super) objective: Objective,
}

impl Goal {
    pub(super) fn block_count(&self) -> usize {
        self.limits.len()
    }

    pub(super) fn blocks(&self) -> Range<Block> {
        0..self.limits.len() as Block
    }

    pub(super) fn loads(&self, graph: &Graph, blocks: &[Block]) -> Loads {
        self.loads_of(
            graph.vertices().map(|vertex| (blocks[vertex as usize], graph.weight(vertex))),
        )
    }

    /// The loads of the fixed vertices alone.
    pub(super) fn fixed_loads(&self, graph: &Graph) -> Loads {
        self.loads_of(graph.vertices().filter_map(|v| Some((graph.fixed(v)?, graph.weight(v)))))
    }

    fn loads_of(&self, members: impl Iterator<Item = (Block, Weight)>) -> Loads {
        let mut loads = Loads { rooms: self.limits.clone(), sizes: vec![0; self.limits.len()] };
        members.for_each(|(block, weight)| loads.add(block, weight));
        loads
    }

    /// Scores `blocks` from scratch.
    pub(super) fn score(&self, graph: &Graph, blocks: &[Block]) -> Score {
        let mut last_edge = vec![NONE; self.block_count()];
        let costs = graph.edges().map(|edge| {
            let is_new = |&&pin: &&u32| {
                std::mem::replace(&mut last_edge[blocks[pin as usize] as usize], edge) != edge
            };
            self.cost(graph.edge_weight(edge), graph.pins(edge).iter().filter(is_new).count())
        });
        self.loads(graph, blocks).score(costs.sum())
    }

    /// How far refinement may widen the limits for a while: a fifth of the mean weight of a block.
    pub(super) fn slack(&self, graph: &Graph) -> Weight {
        graph.total_weight() / (5 * self.block_count() as Weight)
    }

    pub(super) fn solution(&self, graph: &Graph, blocks: Vec<Block>) -> Solution {
        Solution { score: self.score(graph, &blocks), blocks }
    }

    /// What an edge costs when it spans this many blocks.
    pub(super) fn cost(&self, weight: Weight, spanned: usize) -> Weight {
        match self.objective {
            Objective::Cut => weight * Weight::from(spanned > 1),
            Objective::Km1 => weight * (spanned as Weight - 1),
        }
    }
}

/// How full each block is.
#[derive(Clone, Debug)]
pub(super) struct Loads {
    rooms: Vec<Weight>,
    sizes: Vec<u32>,
}

impl Loads {
    /// The weight that `block` can still take; negative if it is over its limit.
    pub(super) fn room(&self, block: Block) -> Weight {
        self.rooms[block as usize]
    }

    /// The number of vertices in `block`.
    pub(super) fn size(&self, block: Block) -> u32 {
        self.sizes[block as usize]
    }

    pub(super) fn add(&mut self, block: Block, weight: Weight) {
        self.rooms[block as usize] -= weight;
        self.sizes[block as usize] += 1;
    }

    pub(super) fn remove(&mut self, block: Block, weight: Weight) {
        self.rooms[block as usize] += weight;
        self.sizes[block as usize] -= 1;
    }

    /// Raises every limit by `amount`.
    pub(super) fn widen(&mut self, amount: Weight) {
        self.rooms.iter_mut().for_each(|room| *room += amount);
    }

    pub(super) fn empty_blocks(&self) -> usize {
        self.sizes.iter().filter(|&&size| size == 0).count()
    }

    /// The room of the fullest block.
    pub(super) fn least_room(&self) -> Weight {
        self.rooms.iter().copied().min().unwrap_or_default()
    }

    pub(super) fn score(&self, cost: Weight) -> Score {
        let overload = self.rooms.iter().map(|&room| (-room).max(0)).sum();
        Score { empty_blocks: self.empty_blocks(), overload, cost, tightness: -self.least_room() }
    }
}

/// Lower is better, field by field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    empty_blocks: usize,
    pub(super) overload: Weight,
    pub(super) cost: Weight,
    /// Of equal cuts, the one with more room leaves later moves more freedom.
    tightness: Weight,
}

impl Score {
    pub(super) fn is_feasible(self) -> bool {
        self.empty_blocks == 0 && self.overload == 0
    }
}

#[derive(Clone, Debug)]
pub(super) struct Solution {
    pub(super) blocks: Vec<Block>,
    pub(super) score: Score,
}
