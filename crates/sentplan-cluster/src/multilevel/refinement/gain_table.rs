//! Tracked km1 gains for vertices of high degree, which would be slow to rate afresh.
//!
//! Only a vertex with an edge for every few blocks gets a row, so the table is linear in the pins.

use crate::multilevel::graph::Graph;
use crate::multilevel::solution::Goal;
use crate::multilevel::{Block, NONE, Objective, Weight};

const ENTRIES_PER_PIN: usize = 4;
/// With fewer edges, rating afresh is as fast as keeping a row up to date.
const LEAST_DEGREE: usize = 8;

pub(super) struct GainTable {
    block_count: usize,
    /// For each vertex, the number of its row, or `NONE`.
    rows: Vec<u32>,
    /// For each block, the weight of the vertex's edges that have another pin there. A move gains
    /// the entry of its target less that of its source.
    ties: Vec<Weight>,
}

impl GainTable {
    /// A table of zeros.
    pub(super) fn new(graph: &Graph, goal: &Goal) -> Self {
        let block_count = goal.block_count();
        let least_degree = LEAST_DEGREE.max(block_count / ENTRIES_PER_PIN);
        let mut count = 0;
        let number = |vertex| {
            let has_row =
                goal.objective == Objective::Km1 && graph.edges_of(vertex).len() >= least_degree;
            count += u32::from(has_row);
            if has_row { count - 1 } else { NONE }
        };
        let rows = graph.vertices().map(number).collect();
        Self { block_count, rows, ties: vec![0; count as usize * block_count] }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.ties.is_empty()
    }

    pub(super) fn row(&self, vertex: u32) -> Option<&[Weight]> {
        let row = self.rows[vertex as usize];
        (row != NONE).then(|| &self.ties[row as usize * self.block_count..][..self.block_count])
    }

    pub(super) fn add(&mut self, vertex: u32, block: Block, amount: Weight) {
        let row = self.rows[vertex as usize];
        if row != NONE {
            self.ties[row as usize * self.block_count + block as usize] += amount;
        }
    }
}
