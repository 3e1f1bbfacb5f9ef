//! A partition into any number of blocks that tracks its cost.
//!
//! Each edge lists only the blocks that it spans, so memory does not grow with their number.

use std::ops::Range;

use super::gain_table::GainTable;
use crate::multilevel::graph::Graph;
use crate::multilevel::solution::{Goal, Loads, Solution};
use crate::multilevel::{Block, Objective, Weight};

pub(super) struct KWay<'a> {
    pub(super) graph: &'a Graph,
    pub(super) goal: &'a Goal,
    pub(super) loads: Loads,
    pub(super) cost: Weight,
    blocks: Vec<Block>,
    /// An edge has room here for as many blocks as it could span.
    shares: Vec<Share>,
    spans: Vec<Span>,
    table: GainTable,
    /// Scratch space: for each block, one more than the weight that a move there would save.
    savings: Vec<Weight>,
    adjacent: Vec<Block>,
}

/// Where an edge's shares are: one for each block that it spans.
#[derive(Clone, Copy)]
struct Span {
    start: u32,
    len: u32,
}

impl Span {
    fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}

/// An edge's pins in one block.
#[derive(Clone, Copy, Default)]
pub(super) struct Share {
    block: Block,
    pub(super) count: u32,
    /// The exclusive or of the pins, which is the pin itself when there is one.
    pub(super) mix: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub(super) to: Block,
    pub(super) gain: Weight,
}

impl<'a> KWay<'a> {
    pub(super) fn new(graph: &'a Graph, goal: &'a Goal, blocks: Vec<Block>) -> Self {
        let mut share_count = 0;
        let reserve = |edge| {
            let start = share_count as u32;
            share_count += graph.pins(edge).len().min(goal.block_count());
            Span { start, len: 0 }
        };
        let spans = graph.edges().map(reserve).collect();
        let mut state = Self {
            graph,
            goal,
            loads: goal.loads(graph, &blocks),
            cost: 0,
            blocks,
            shares: vec![Share::default(); share_count],
            spans,
            table: GainTable::new(graph, goal),
            savings: vec![0; goal.block_count()],
            adjacent: Vec::new(),
        };
        for edge in graph.edges() {
            for &pin in graph.pins(edge) {
                state.enter(edge, pin, state.block(pin));
            }
            state.cost += state.edge_cost(edge);
            state.tabulate(edge);
        }
        state
    }

    pub(super) fn block(&self, vertex: u32) -> Block {
        self.blocks[vertex as usize]
    }

    /// The free vertices that have a cut edge.
    pub(super) fn boundary(&self) -> Vec<u32> {
        let graph = self.graph;
        let mut is_reached = vec![false; graph.vertex_count()];
        for edge in graph.edges().filter(|&edge| self.spans[edge as usize].len > 1) {
            graph.pins(edge).iter().for_each(|&pin| is_reached[pin as usize] = true);
        }
        graph.vertices().filter(|&v| is_reached[v as usize] && graph.is_free(v)).collect()
    }

    /// Whether rating `vertex` takes no longer than a look at each block.
    pub(super) fn is_tabulated(&self, vertex: u32) -> bool {
        self.table.row(vertex).is_some()
    }

    pub(super) fn can_leave(&self, vertex: u32) -> bool {
        self.graph.is_free(vertex) && self.loads.size(self.block(vertex)) > 1
    }

    /// The best move to a block that has room, among `fallback` and those that `vertex` touches.
    pub(super) fn best_move(&mut self, vertex: u32, fallback: Option<Block>) -> Option<Move> {
        let (from, weight) = (self.block(vertex), self.graph.weight(vertex));
        if let Some(ties) = self.table.row(vertex) {
            let fits = |to: Block| to != from && weight <= self.loads.room(to);
            let (mut best, mut least) = (None, 1);
            for (to, &tie) in (0..).zip(ties) {
                if tie >= least && fits(to) {
                    (best, least) = (best.max(Some((tie, self.loads.room(to), to))), tie);
                }
            }
            let to = best.map(|(.., to)| to).or(fallback.filter(|&to| fits(to)))?;
            return Some(Move { to, gain: ties[to as usize] - ties[from as usize] });
        }
        let base_gain = self.rate(vertex);
        self.adjacent.extend(fallback);
        let mut best = None;
        for to in self.adjacent.drain(..) {
            let saving = (std::mem::take(&mut self.savings[to as usize]) - 1).max(0);
            let room = self.loads.room(to);
            if to != from && weight <= room {
                best = best.max(Some((saving, room, to)));
            }
        }
        best.map(|(saving, _, to)| Move { to, gain: base_gain + saving })
    }

    /// Fills `savings`, and returns the gain of a move to a block that `vertex` does not touch.
    fn rate(&mut self, vertex: u32) -> Weight {
        let from = self.block(vertex);
        let mut base_gain = 0;
        for &edge in self.graph.edges_of(vertex) {
            let (weight, span) = (self.graph.edge_weight(edge), self.spans[edge as usize]);
            if span.len == 1 {
                base_gain -= weight;
                continue;
            }
            let shares = &self.shares[span.range()];
            let is_alone = shares.iter().any(|share| share.block == from && share.count == 1);
            let saving = match self.goal.objective {
                Objective::Cut => weight * Weight::from(is_alone && span.len == 2),
                Objective::Km1 => {
                    base_gain -= weight * Weight::from(!is_alone);
                    weight
                }
            };
            for share in shares {
                let sum = &mut self.savings[share.block as usize];
                if *sum == 0 {
                    self.adjacent.push(share.block);
                    *sum = 1;
                }
                *sum += saving;
            }
        }
        base_gain
    }

    /// Moves `vertex`, and shows `visit` each of its edges with the shares that it left and joined.
    pub(super) fn relocate(
        &mut self,
        vertex: u32,
        to: Block,
        mut visit: impl FnMut(u32, Share, Share),
    ) {
        let from = std::mem::replace(&mut self.blocks[vertex as usize], to);
        self.loads.remove(from, self.graph.weight(vertex));
        self.loads.add(to, self.graph.weight(vertex));
        for &edge in self.graph.edges_of(vertex) {
            self.cost -= self.edge_cost(edge);
            let left = self.leave(edge, vertex, from);
            let joined = self.enter(edge, vertex, to);
            self.cost += self.edge_cost(edge);
            if !self.table.is_empty() {
                self.track(edge, vertex, left, joined);
            }
            visit(edge, left, joined);
        }
    }

    pub(super) fn to_solution(&self) -> Solution {
        Solution { score: self.loads.score(self.cost), blocks: self.blocks.clone() }
    }

    /// Enters `edge` in the table.
    fn tabulate(&mut self, edge: u32) {
        if self.table.is_empty() {
            return;
        }
        let (pins, weight) = (self.graph.pins(edge), self.graph.edge_weight(edge));
        for share in &self.shares[self.spans[edge as usize].range()] {
            pins.iter().for_each(|&pin| self.table.add(pin, share.block, weight));
            if share.count == 1 {
                self.table.add(share.mix, share.block, -weight);
            }
        }
    }

    /// Updates the table for one edge of a `vertex` that has moved.
    fn track(&mut self, edge: u32, vertex: u32, left: Share, joined: Share) {
        let weight = self.graph.edge_weight(edge);
        let stayed = Share { count: joined.count - 1, mix: joined.mix ^ vertex, ..joined };
        for (others, amount) in [(left, -weight), (stayed, weight)] {
            if others.count == 1 {
                self.table.add(others.mix, others.block, amount);
            } else if others.count == 0 {
                for &pin in self.graph.pins(edge).iter().filter(|&&pin| pin != vertex) {
                    self.table.add(pin, others.block, amount);
                }
            }
        }
    }

    fn edge_cost(&self, edge: u32) -> Weight {
        self.goal.cost(self.graph.edge_weight(edge), self.spans[edge as usize].len as usize)
    }

    fn enter(&mut self, edge: u32, pin: u32, block: Block) -> Share {
        let Span { start, len: spanned } = &mut self.spans[edge as usize];
        let shares = &mut self.shares[*start as usize..];
        let found = shares[..*spanned as usize].iter().position(|share| share.block == block);
        let place = found.unwrap_or_else(|| {
            shares[*spanned as usize] = Share { block, count: 0, mix: 0 };
            *spanned += 1;
            *spanned as usize - 1
        });
        shares[place].count += 1;
        shares[place].mix ^= pin;
        shares[place]
    }

    fn leave(&mut self, edge: u32, pin: u32, block: Block) -> Share {
        let Span { start, len: spanned } = &mut self.spans[edge as usize];
        let shares = &mut self.shares[*start as usize..];
        let place = shares.iter().take_while(|share| share.block != block).count();
        shares[place].count -= 1;
        shares[place].mix ^= pin;
        let left = shares[place];
        if left.count == 0 {
            *spanned -= 1;
            shares[place] = shares[*spanned as usize];
        }
        left
    }
}
