//! Mends a k-way partition that has empty or overloaded blocks, at the least cost it can see.

use super::GainQueue;
use super::k_way::KWay;
use crate::multilevel::Weight;

pub(super) fn repair(state: &mut KWay<'_>) {
    let score = state.loads.score(state.cost);
    if state.loads.empty_blocks() > 0 {
        fill_empty_blocks(state);
    }
    if score.overload > 0 {
        unload(state);
    }
}

fn fill_empty_blocks(state: &mut KWay<'_>) {
    let graph = state.graph;
    let mut donors: Vec<u32> = graph.free_vertices().collect();
    donors.sort_by_cached_key(|&vertex| {
        let ties: Weight = graph.edges_of(vertex).iter().map(|&edge| graph.edge_weight(edge)).sum();
        (state.loads.room(state.block(vertex)) >= 0, ties)
    });
    let mut donors = donors.into_iter();
    for block in state.goal.blocks() {
        if state.loads.size(block) == 0 {
            let fits = |&vertex: &u32| {
                state.can_leave(vertex) && graph.weight(vertex) <= state.loads.room(block)
            };
            let Some(vertex) = donors.find(fits) else { return };
            state.relocate(vertex, block, |_, _, _| {});
        }
    }
}

/// Moves vertices out of overloaded blocks, those that lose least for their weight first.
fn unload(state: &mut KWay<'_>) {
    let graph = state.graph;
    let mut rooms = GainQueue::new(state.goal.block_count());
    for block in state.goal.blocks() {
        rooms.set(block, state.loads.room(block));
    }
    let way_out = |state: &mut KWay<'_>, rooms: &GainQueue, vertex: u32| {
        let helps = state.loads.room(state.block(vertex)) < 0 && graph.weight(vertex) > 0;
        let roomiest = rooms.peek().map(|(block, _)| block);
        let best =
            (helps && state.can_leave(vertex)).then(|| state.best_move(vertex, roomiest))??;
        // The bits of a float that is not negative sort as the float does.
        let loss = (-best.gain).max(0) as f64 / graph.weight(vertex) as f64;
        Some((best.to, best.gain.max(0) - loss.to_bits() as Weight))
    };

    let mut queue = GainQueue::new(graph.vertex_count());
    for vertex in graph.vertices() {
        if let Some((_, priority)) = way_out(state, &rooms, vertex) {
            queue.set(vertex, priority);
        }
    }
    while let Some((vertex, promised)) = queue.pop() {
        let Some((to, priority)) = way_out(state, &rooms, vertex) else { continue };
        if priority < promised {
            queue.set(vertex, priority);
            continue;
        }
        let from = state.block(vertex);
        state.relocate(vertex, to, |_, _, _| {});
        for block in [from, to] {
            rooms.set(block, state.loads.room(block));
        }
    }
}
