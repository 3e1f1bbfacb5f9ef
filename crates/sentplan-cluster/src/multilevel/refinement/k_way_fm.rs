//! Direct k-way FM.
//!
//! A table of gains for every vertex and block would not be linear in the pins. So the queue
//! holds estimates that moves only ever raise, and the vertex on top is rated afresh.

use rand::seq::SliceRandom;

use super::GainQueue;
use super::k_way::{KWay, Move};
use crate::multilevel::solution::Solution;
use crate::multilevel::{Block, Objective, Random, Weight};

/// A larger edge does not draw its pins into the queue.
const MAX_SPREADING_PINS: usize = 64;
/// How often a pass may rate one vertex. It keeps hubs from costing quadratic time.
const MAX_RATINGS: u8 = 12;

const MAX_PASSES: usize = 10;
/// How many moves may go by without a new best state.
const PATIENCE: usize = 200;

pub(super) fn refine(state: KWay<'_>, random: &mut Random) -> Solution {
    let vertex_count = state.graph.vertex_count();
    let queue = GainQueue::new(vertex_count);
    let mut search =
        Search { state, queue, ratings_left: vec![0; vertex_count], raised: Vec::new() };
    for _ in 0..MAX_PASSES {
        let before = search.state.cost;
        search.pass(random);
        if before - search.state.cost <= before / 2_000 {
            break;
        }
    }
    search.state.into_solution()
}

struct Search<'a> {
    state: KWay<'a>,
    queue: GainQueue,
    /// A vertex that has moved in this pass has none left.
    ratings_left: Vec<u8>,
    /// The vertices whose gain the last move may have raised, and by how much.
    raised: Vec<(u32, Weight)>,
}

impl Search<'_> {
    fn pass(&mut self, random: &mut Random) {
        let graph = self.state.graph;
        let is_on_boundary =
            |&vertex: &u32| graph.edges_of(vertex).iter().any(|&e| self.state.is_cut(e));
        let mut boundary: Vec<u32> = graph.free_vertices().filter(is_on_boundary).collect();
        boundary.shuffle(random);
        self.ratings_left.fill(MAX_RATINGS);
        self.queue.clear();
        boundary.into_iter().for_each(|vertex| self.enqueue(vertex));

        let mut best = self.state.cost;
        let mut since_best = Vec::new();
        while since_best.len() < PATIENCE
            && let Some((vertex, Move { to, gain })) = self.next_move()
        {
            since_best.push((vertex, self.state.block(vertex)));
            let expected = self.state.cost - gain;
            self.apply(vertex, to);
            debug_assert_eq!(self.state.cost, expected);
            if self.state.cost <= best {
                best = self.state.cost;
                since_best.clear();
            }
        }
        for (vertex, from) in since_best.into_iter().rev() {
            self.state.relocate(vertex, from, |_, _, _| {});
        }
    }

    fn rate(&mut self, vertex: u32) -> Option<Move> {
        let left = &mut self.ratings_left[vertex as usize];
        *left = left.checked_sub(1)?;
        self.state.can_leave(vertex).then(|| self.state.best_move(vertex, None))?
    }

    fn enqueue(&mut self, vertex: u32) {
        if let Some(best) = self.rate(vertex) {
            self.queue.set(vertex, best.gain);
        }
    }

    fn next_move(&mut self) -> Option<(u32, Move)> {
        loop {
            let (vertex, _) = self.queue.pop()?;
            let Some(best) = self.rate(vertex) else { continue };
            if self.queue.peek().is_none_or(|(_, runner_up)| best.gain >= runner_up) {
                return Some((vertex, best));
            }
            self.queue.set(vertex, best.gain);
        }
    }

    fn apply(&mut self, vertex: u32, to: Block) {
        self.ratings_left[vertex as usize] = 0;
        let (graph, objective) = (self.state.graph, self.state.goal.objective);
        let mut raised = std::mem::take(&mut self.raised);
        self.state.relocate(vertex, to, |edge, left, joined| {
            let (pins, weight) = (graph.pins(edge), graph.edge_weight(edge));
            let was_whole = left.count as usize == pins.len() - 1;
            if joined.count == 1
                && pins.len() <= MAX_SPREADING_PINS
                && (was_whole || objective == Objective::Km1)
            {
                raised.extend(pins.iter().map(|&pin| (pin, weight)));
            }
            if left.count == 1 {
                raised.push((left.mix, weight));
            }
        });
        // Vertices that enter the queue are rated after the move, so they must come second.
        raised.retain(|&(pin, amount)| {
            let estimate = self.queue.gain(pin);
            estimate.inspect(|gain| self.queue.set(pin, gain.saturating_add(amount))).is_none()
        });
        for (pin, _) in raised.drain(..) {
            if self.queue.gain(pin).is_none() {
                self.enqueue(pin);
            }
        }
        self.raised = raised;
    }
}
