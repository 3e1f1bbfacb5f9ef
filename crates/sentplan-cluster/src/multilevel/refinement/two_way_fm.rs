//! FM for two blocks, with a queue for each direction.

use rand::seq::SliceRandom;

use super::{Bisection, GainQueue};
use crate::multilevel::solution::Solution;
use crate::multilevel::{Block, Random, Weight};

const MAX_PASSES: usize = 12;

/// From this size, passes end once they gain little, and wider limits are tried
const LARGE_VERTICES: usize = 1_000;
/// if one edge in this many is cut. A smaller cut is a natural one, which they would not move.
const EDGES_PER_CUT_EDGE: usize = 8;

pub(in crate::multilevel) fn refine(
    state: Bisection<'_>,
    slack: Weight,
    random: &mut Random,
) -> Solution {
    let vertex_count = state.graph.vertex_count();
    let mut search = Search {
        queues: [(); 2].map(|()| GainQueue::new(vertex_count)),
        is_locked: vec![false; vertex_count],
        state,
    };
    search.passes(random);
    let plain = search.state.to_solution();

    let graph = search.state.graph;
    let cut_edges = || graph.edges().filter(|&edge| search.state.is_cut(edge)).count();
    if vertex_count < LARGE_VERTICES || cut_edges() * EDGES_PER_CUT_EDGE < graph.edge_count() {
        return plain;
    }
    // Hubs gather on one side, and the passes after that push the cheapest vertices out.
    search.state.loads.widen(slack);
    search.pass(random);
    search.state.loads.widen(-slack);
    search.passes(random);
    let widened = search.state.to_solution();
    if widened.score < plain.score { widened } else { plain }
}

struct Search<'a> {
    state: Bisection<'a>,
    /// The movable vertices of each block.
    queues: [GainQueue; 2],
    is_locked: Vec<bool>,
}

impl Search<'_> {
    fn passes(&mut self, random: &mut Random) {
        let is_large = self.state.graph.vertex_count() >= LARGE_VERTICES;
        for _ in 0..MAX_PASSES {
            let before = self.state.score();
            self.pass(random);
            let after = self.state.score();
            let negligible = if is_large { before.cost / 2_000 } else { 0 };
            if after.overload == before.overload
                && before.cost.abs_diff(after.cost) <= negligible as u64
            {
                break;
            }
        }
    }

    fn pass(&mut self, random: &mut Random) {
        self.fill_queues(random);
        // How many moves may go by without a new best state.
        let patience = (self.state.graph.vertex_count() / 6).clamp(20, 200);
        let mut best = self.state.score();
        let mut since_best = Vec::new();
        while since_best.len() < patience
            && let Some(vertex) = self.next_move()
        {
            self.state.flip(vertex, |other, block| {
                if !self.is_locked[other as usize] {
                    self.queues[block as usize].mark(other);
                }
            });
            self.queues.iter_mut().for_each(|queue| queue.set_marked(|v| self.state.gain(v)));
            since_best.push(vertex);
            let may_be_better = self.state.cut() <= best.cost || !best.is_feasible();
            if may_be_better && self.state.score() < best {
                best = self.state.score();
                since_best.clear();
            }
        }
        for vertex in since_best {
            self.state.flip(vertex, |_, _| {});
        }
    }

    /// Queues the boundary, or every vertex if the blocks need mending.
    fn fill_queues(&mut self, random: &mut Random) {
        let (state, graph) = (&self.state, self.state.graph);
        let mut vertices: Vec<u32> =
            if state.score().is_feasible() { state.boundary() } else { graph.vertices().collect() };
        vertices.shuffle(random);
        for (vertex, is_locked) in graph.vertices().zip(&mut self.is_locked) {
            *is_locked = !graph.is_free(vertex);
        }
        self.queues.iter_mut().for_each(GainQueue::clear);
        for vertex in vertices.into_iter().filter(|&vertex| graph.is_free(vertex)) {
            self.queues[state.block(vertex) as usize].set(vertex, state.gain(vertex));
        }
    }

    /// Takes and locks the vertex to move next.
    ///
    /// Moves that fit come first. If none does, one may overload a block, which the next moves
    /// must undo; this is how vertices swap under a tight limit.
    fn next_move(&mut self) -> Option<u32> {
        let candidates = [0, 1].map(|from| self.candidate(from).map(|rank| (rank, from)));
        let (_, from) = candidates.into_iter().max()??;
        self.take(from)
    }

    fn candidate(&mut self, from: Block) -> Option<(bool, Weight, Weight)> {
        let (graph, loads) = (self.state.graph, &self.state.loads);
        let (own_room, room) = (loads.room(from), loads.room(1 - from));
        if room < 0 || loads.size(from) == 1 {
            return None;
        }
        let bulky =
            ((own_room + room) / 2).max(4 * graph.total_weight() / graph.vertex_count() as Weight);
        loop {
            let (vertex, gain) = self.queues[from as usize].peek()?;
            let weight = graph.weight(vertex);
            if weight <= room.max(bulky) || own_room < 0 && weight - room < -own_room {
                return Some((weight <= room, gain, room));
            }
            // A vertex this heavy would hold up its queue for the rest of the pass.
            self.take(from);
        }
    }

    fn take(&mut self, from: Block) -> Option<u32> {
        let (vertex, _) = self.queues[from as usize].pop()?;
        self.is_locked[vertex as usize] = true;
        Some(vertex)
    }
}
