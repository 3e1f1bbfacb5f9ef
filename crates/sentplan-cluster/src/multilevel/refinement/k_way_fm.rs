//! Direct k-way FM.
//!
//! The queue holds estimates that moves only ever raise, and the vertex on top is rated afresh.
//!
//! Where the best blocks are full, no single move helps. So after the plain passes comes one with
//! wider limits, whose overloads are then repaired. That lets a hub take its neighbours along, and
//! push cheaper vertices out.

use rand::seq::SliceRandom;

use super::k_way::{KWay, Move};
use super::{GainQueue, repair};
use crate::multilevel::solution::Solution;
use crate::multilevel::{Block, MANY_BLOCKS, Objective, Random, Weight};

/// A larger edge does not draw its pins into the queue.
const MAX_SPREADING_PINS: usize = 64;
/// How often a pass may rate one vertex afresh. It keeps hubs from costing quadratic time.
const MAX_RATINGS: u8 = 12;

const MAX_PASSES: usize = 10;
/// How many moves may go by without a new best state.
const PATIENCE: usize = 64;
/// The same for a search from one vertex.
const LOCAL_PATIENCE: usize = 15;
/// Such a search starts only with a move that loses at most this share of the vertex's edges.
const MAX_OPENING_LOSS: f64 = 0.3;
/// Moving a pin there and back counts as raising this many gains.
const WORK_PER_EDGE: usize = 4;

const MAX_WIDE_ROUNDS: usize = 2;

pub(super) fn refine(state: KWay<'_>, random: &mut Random) -> Solution {
    let vertex_count = state.graph.vertex_count();
    let queue = GainQueue::new(vertex_count);
    let mut search =
        Search { state, queue, ratings_left: vec![0; vertex_count], raised: Vec::new(), work: 0 };
    search.global_passes(random);
    // A pass over so few vertices has tried them all. With many blocks, the rest is left to the
    // regions, which can share it among threads.
    if vertex_count <= PATIENCE || search.state.goal.block_count() >= MANY_BLOCKS {
        return search.state.to_solution();
    }
    search.local_pass(random);

    let mut best = search.state.to_solution();
    let slack = search.state.goal.slack(search.state.graph);
    for _ in 0..MAX_WIDE_ROUNDS {
        if search.state.loads.least_room() >= slack {
            break;
        }
        search.wide_round(slack, random);
        let (before, found) = (best.score.cost, search.state.to_solution());
        if found.score < best.score {
            best = found;
        }
        if before - best.score.cost <= before / 500 {
            break;
        }
    }
    best
}

struct Search<'a> {
    state: KWay<'a>,
    queue: GainQueue,
    /// A vertex that has moved in this pass has none left.
    ratings_left: Vec<u8>,
    /// The vertices whose gain the last move may have raised, and by how much.
    raised: Vec<(u32, Weight)>,
    /// The cost of this pass so far, where raising a gain costs 1.
    work: usize,
}

impl Search<'_> {
    /// May leave a worse partition than it found.
    fn wide_round(&mut self, slack: Weight, random: &mut Random) {
        self.state.loads.widen(slack);
        self.global_pass(random);
        self.state.loads.widen(-slack);
        repair::repair(&mut self.state);
        self.global_passes(random);
        self.local_pass(random);
    }

    fn global_passes(&mut self, random: &mut Random) {
        for _ in 0..MAX_PASSES {
            let before = self.state.cost;
            self.global_pass(random);
            if before - self.state.cost <= before / 2_000 {
                break;
            }
        }
    }

    /// One search from the whole boundary.
    fn global_pass(&mut self, random: &mut Random) {
        self.start_pass(random).into_iter().for_each(|vertex| self.enqueue(vertex));
        self.search(PATIENCE);
    }

    /// A short search from each vertex of the boundary. These climb out of local minima that a
    /// global search, always drawn to the least loss anywhere, never follows through.
    fn local_pass(&mut self, random: &mut Random) {
        let graph = self.state.graph;
        for vertex in self.start_pass(random) {
            // Where most edges are large and cut, every search would stir up much of the graph.
            if self.work > graph.pin_count() {
                break;
            }
            let Some(Move { gain, .. }) = self.rate(vertex) else { continue };
            let ties: Weight = graph.edges_of(vertex).iter().map(|&e| graph.edge_weight(e)).sum();
            if -gain as f64 <= MAX_OPENING_LOSS * ties as f64 {
                self.queue.set(vertex, gain);
                self.search(LOCAL_PATIENCE);
            }
        }
    }

    /// Unlocks every vertex, and returns the boundary in random order.
    fn start_pass(&mut self, random: &mut Random) -> Vec<u32> {
        self.ratings_left.fill(MAX_RATINGS);
        self.work = 0;
        let mut boundary = self.state.boundary();
        boundary.shuffle(random);
        boundary
    }

    /// Makes moves from the queue, and rolls back to the best state.
    fn search(&mut self, patience: usize) {
        let mut best = self.state.cost;
        let mut since_best = Vec::new();
        while since_best.len() < patience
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
        self.queue.clear();
    }

    fn rate(&mut self, vertex: u32) -> Option<Move> {
        let left = &mut self.ratings_left[vertex as usize];
        *left = left.checked_sub(1)? + u8::from(self.state.is_tabulated(vertex));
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
        self.work += raised.len() + WORK_PER_EDGE * graph.edges_of(vertex).len();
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
