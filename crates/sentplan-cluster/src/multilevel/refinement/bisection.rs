//! A partition into two blocks that tracks its cut and every vertex's gain.

use crate::multilevel::graph::Graph;
use crate::multilevel::solution::{Goal, Loads, Score, Solution};
use crate::multilevel::{Block, Weight};

#[derive(Clone)]
pub(in crate::multilevel) struct Bisection<'a> {
    pub(super) graph: &'a Graph,
    pub(in crate::multilevel) loads: Loads,
    blocks: Vec<Block>,
    sides: Vec<[Side; 2]>,
    /// For each vertex, how much moving it would lower the cut.
    gains: Vec<Weight>,
    cut: Weight,
}

/// An edge's pins in one block.
#[derive(Clone, Copy, Default)]
struct Side {
    count: u32,
    /// The exclusive or of the pins, which is the pin itself when there is one.
    mix: u32,
}

impl<'a> Bisection<'a> {
    pub(in crate::multilevel) fn new(graph: &'a Graph, goal: &Goal, blocks: Vec<Block>) -> Self {
        let mut gains = vec![0; graph.vertex_count()];
        let mut cut = 0;
        let sides = graph.edges().map(|edge| {
            let (pins, weight) = (graph.pins(edge), graph.edge_weight(edge));
            let (mut second, mut all) = (Side::default(), 0);
            for &pin in pins {
                let block = blocks[pin as usize];
                second.count += block;
                second.mix ^= pin * block;
                all ^= pin;
                gains[pin as usize] -= weight;
            }
            let sides =
                [Side { count: pins.len() as u32 - second.count, mix: all ^ second.mix }, second];
            if sides.iter().all(|side| side.count > 0) {
                cut += weight;
                for &pin in pins {
                    let is_alone = sides[blocks[pin as usize] as usize].count == 1;
                    gains[pin as usize] += weight * (1 + Weight::from(is_alone));
                }
            }
            sides
        });
        let sides = sides.collect();
        Self { graph, loads: goal.loads(graph, &blocks), blocks, sides, gains, cut }
    }

    pub(in crate::multilevel) fn block(&self, vertex: u32) -> Block {
        self.blocks[vertex as usize]
    }

    pub(in crate::multilevel) fn gain(&self, vertex: u32) -> Weight {
        self.gains[vertex as usize]
    }

    pub(super) fn is_cut(&self, edge: u32) -> bool {
        self.sides[edge as usize].iter().all(|side| side.count > 0)
    }

    /// The pins of the cut edges, each once.
    pub(super) fn boundary(&self) -> Vec<u32> {
        let vertex_count = self.graph.vertex_count();
        let (mut vertices, mut count) = (vec![0; vertex_count + 1], 0);
        let mut is_listed = vec![false; vertex_count];
        for edge in self.graph.edges().filter(|&edge| self.is_cut(edge)) {
            for &pin in self.graph.pins(edge) {
                vertices[count] = pin;
                count += usize::from(!std::mem::replace(&mut is_listed[pin as usize], true));
            }
            if count == vertex_count {
                break;
            }
        }
        vertices.truncate(count);
        vertices
    }

    pub(super) fn cut(&self) -> Weight {
        self.cut
    }

    pub(super) fn score(&self) -> Score {
        self.loads.score(self.cut)
    }

    /// Moves `vertex` across, and tells `changed` each other vertex whose gain changes, with its
    /// block, perhaps several times.
    pub(in crate::multilevel) fn flip(&mut self, vertex: u32, mut changed: impl FnMut(u32, Block)) {
        let (from, gain) = (self.block(vertex), self.gain(vertex));
        let to = 1 - from;
        self.blocks[vertex as usize] = to;
        self.loads.remove(from, self.graph.weight(vertex));
        self.loads.add(to, self.graph.weight(vertex));
        self.cut -= gain;
        for &edge in self.graph.edges_of(vertex) {
            let sides = &mut self.sides[edge as usize];
            let (source, target) = (sides[from as usize], sides[to as usize]);
            let left = Side { count: source.count - 1, mix: source.mix ^ vertex };
            sides[from as usize] = left;
            sides[to as usize] = Side { count: target.count + 1, mix: target.mix ^ vertex };
            if left.count > 1 && target.count > 1 {
                continue;
            }

            let weight = self.graph.edge_weight(edge);
            let mut adjust = |pin: u32, block: Block, amount: Weight| {
                self.gains[pin as usize] += amount;
                changed(pin, block);
            };
            let others = self.graph.pins(edge).iter().filter(|&&pin| pin != vertex);
            match (left.count, target.count) {
                (1, 0) => adjust(left.mix, from, 2 * weight),
                (0, 1) => adjust(target.mix, to, -2 * weight),
                (_, 0) => others.for_each(|&pin| adjust(pin, from, weight)),
                (0, _) => others.for_each(|&pin| adjust(pin, to, -weight)),
                (left_count, target_count) => {
                    if target_count == 1 {
                        adjust(target.mix, to, -weight);
                    }
                    if left_count == 1 {
                        adjust(left.mix, from, weight);
                    }
                }
            }
        }
        self.gains[vertex as usize] = -gain;
    }

    pub(in crate::multilevel) fn to_solution(&self) -> Solution {
        Solution { score: self.score(), blocks: self.blocks.clone() }
    }
}
