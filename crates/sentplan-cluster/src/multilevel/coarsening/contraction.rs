//! Builds the hypergraph of clusters, without single-pin and repeated edges.

use crate::multilevel::graph::{Edges, Graph};
use crate::multilevel::{Block, NONE, Objective};

/// What becomes of an edge that loses some of its pins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::multilevel) enum PartialEdges {
    Keep,
    Drop,
}

/// Merges each vertex into `clusters[vertex]`, which is below `count`, or drops it for `NONE`.
pub(in crate::multilevel) fn contract(
    graph: &Graph,
    clusters: &[u32],
    count: usize,
    partial: PartialEdges,
) -> Graph {
    let (mut weights, mut fixed) = (vec![0; count], vec![NONE; count]);
    for (vertex, &cluster) in graph.vertices().zip(clusters).filter(|&(_, &c)| c != NONE) {
        weights[cluster as usize] += graph.weight(vertex);
        if let Some(block) = graph.fixed(vertex) {
            fixed[cluster as usize] = block;
        }
    }

    let mut edges = Edges::default();
    edges.pins.reserve(graph.pin_count());
    let mut known = KnownEdges::new(graph.edge_count());
    // Dropped vertices share the last slot.
    let mut last_edge = vec![NONE; count + 1];
    let mut members = Vec::new();
    for edge in graph.edges() {
        let pins = graph.pins(edge);
        if members.len() < pins.len() {
            members.resize(pins.len(), 0);
        }
        let (mut size, mut hash) = (0, 0_u64);
        for &pin in pins {
            let cluster = clusters[pin as usize];
            let is_first =
                std::mem::replace(&mut last_edge[count.min(cluster as usize)], edge) != edge;
            let is_new = is_first & (cluster != NONE);
            members[size] = cluster;
            size += usize::from(is_new);
            hash = hash.wrapping_add(scramble(cluster) * u64::from(is_new));
        }
        if size < 2 || partial == PartialEdges::Drop && last_edge[count] == edge {
            continue;
        }
        let is_same = |other: u32| {
            let pins = &edges.pins[edges.span(other)];
            pins.len() == size && pins.iter().all(|&pin| last_edge[pin as usize] == edge)
        };
        if let Some(twin) = known.find_or_add(hash, edges.weights.len() as u32, is_same) {
            edges.weights[twin as usize] += graph.edge_weight(edge);
        } else {
            edges.pins.extend_from_slice(&members[..size]);
            edges.close(graph.edge_weight(edge));
        }
    }
    Graph::new(weights, fixed, edges)
}

/// The vertices on one `side`, in order, as a problem of their own.
pub(in crate::multilevel) fn extract(
    graph: &Graph,
    sides: &[Block],
    side: Block,
    objective: Objective,
) -> Graph {
    let mut count = 0;
    let number = |&own: &Block| {
        count += u32::from(own == side);
        if own == side { count - 1 } else { NONE }
    };
    let numbers: Vec<u32> = sides.iter().map(number).collect();
    // An edge that is cut already costs no more under `Cut`, but does under `Km1`.
    let partial = if objective == Objective::Cut { PartialEdges::Drop } else { PartialEdges::Keep };
    contract(graph, &numbers, count as usize, partial)
}

/// The blocks of all vertices, from those found for each side that was [`extract`]ed.
pub(in crate::multilevel) fn interleave(sides: &[Block], parts: Vec<Vec<Block>>) -> Vec<Block> {
    let mut parts: Vec<_> = parts.into_iter().map(Vec::into_iter).collect();
    sides.iter().filter_map(|&side| parts[side as usize].next()).collect()
}

/// Spreads a vertex over 64 bits. An edge's hash is the sum, so its pins need no sorting.
fn scramble(vertex: u32) -> u64 {
    let mixed = (u64::from(vertex) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ (mixed >> 29)).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

/// An open-addressing table of the edges so far.
struct KnownEdges {
    slots: Vec<Slot>,
}

#[derive(Clone, Copy)]
struct Slot {
    edge: u32,
    fingerprint: u32,
}

impl KnownEdges {
    fn new(capacity: usize) -> Self {
        Self {
            slots: vec![Slot { edge: NONE, fingerprint: 0 }; (2 * capacity).next_power_of_two()],
        }
    }

    fn find_or_add(&mut self, hash: u64, edge: u32, is_same: impl Fn(u32) -> bool) -> Option<u32> {
        let (mut place, fingerprint) = ((hash >> 32) as usize, hash as u32);
        loop {
            place &= self.slots.len() - 1;
            let slot = &mut self.slots[place];
            if slot.edge == NONE {
                *slot = Slot { edge, fingerprint };
                return None;
            }
            if slot.fingerprint == fingerprint && is_same(slot.edge) {
                return Some(slot.edge);
            }
            place += 1;
        }
    }
}
