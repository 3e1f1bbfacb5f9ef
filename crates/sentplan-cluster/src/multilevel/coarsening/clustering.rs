//! One round of rated clustering: each vertex joins the cluster that it is most tied to.

use super::tally::Tally;
use crate::multilevel::graph::Graph;
use crate::multilevel::{NONE, Random, Weight, locality};
use crate::parallel;

/// A vertex sees about this many pins in all, so that rating is linear in the pins,
const RATED_PINS: usize = 256;
/// but of each edge at least and at most this many.
const RATED_PINS_PER_EDGE: [usize; 2] = [4, 24];

/// A graph of this many pins is clustered in [`PARTS`] parts, each of whole classes. The parts
/// shape the result, so they are the same on any number of threads.
const IN_PARTS_FROM_PINS: usize = 50_000;
const PARTS: usize = 4;

pub(super) struct Clustering {
    /// For each vertex, its cluster, numbered from 0.
    pub(super) clusters: Vec<u32>,
    pub(super) count: usize,
}

/// What rating needs to know of a cluster. It is stored at the cluster's first vertex.
#[derive(Clone, Copy)]
struct Cluster {
    weight: Weight,
    class: u32,
    is_single: bool,
}

/// Merges vertices of one class, up to `max_weight`, until `target` clusters are left.
pub(super) fn cluster(
    graph: &Graph,
    classes: &[u32],
    max_weight: Weight,
    target: usize,
    random: &mut Random,
) -> Clustering {
    let single = |vertex| Cluster {
        weight: graph.weight(vertex),
        class: classes[vertex as usize],
        is_single: true,
    };
    let mut round = Round {
        graph,
        max_weight,
        leaders: graph.vertices().collect(),
        clusters: graph.vertices().map(single).collect(),
        count: graph.vertex_count(),
        average_weight: graph.total_weight().max(1) as f32 / graph.vertex_count() as f32,
    };
    let order = locality::visiting_order(graph.vertex_count(), random);
    let mut parts =
        vec![Vec::new(); if graph.pin_count() < IN_PARTS_FROM_PINS { 1 } else { PARTS }];
    for vertex in order {
        let part = classes[vertex as usize] as usize % parts.len();
        parts[part].push(vertex);
    }
    parts.retain(|part| !part.is_empty());
    if let [all] = &parts[..] {
        round.visit(all, target);
    } else {
        // Classes never mix, so no part needs to see the merges of another.
        let leaders = parallel::map(parts.len(), true, |part| {
            let mut own = round.clone();
            own.visit(&parts[part], target);
            parts[part].iter().map(|&vertex| own.leaders[vertex as usize]).collect::<Vec<_>>()
        });
        for (&vertex, &leader) in parts.iter().flatten().zip(leaders.iter().flatten()) {
            if vertex != leader {
                round.join(vertex, leader);
            }
        }
    }
    if round.count > target.max(graph.vertex_count() * 4 / 5) {
        round.pair_leftovers(target);
    }
    round.finish()
}

#[derive(Clone)]
struct Round<'a> {
    graph: &'a Graph,
    max_weight: Weight,
    leaders: Vec<u32>,
    clusters: Vec<Cluster>,
    count: usize,
    average_weight: f32,
}

impl Round<'_> {
    /// Lets each of `vertices` join a cluster, until they have done their share towards `target`.
    fn visit(&mut self, vertices: &[u32], target: usize) {
        let surplus = self.count.saturating_sub(target) as u64;
        let share = (surplus * vertices.len() as u64).div_ceil(self.count as u64);
        let enough = self.count - share as usize;
        let mut ties = Tally::new(self.graph.vertex_count());
        for &vertex in vertices {
            if self.count > enough && self.clusters[vertex as usize].is_single {
                self.rate(vertex, &mut ties);
                self.join_best(vertex, &mut ties);
            }
        }
    }

    /// The heavy-edge rating: an edge's weight is shared among the other pins.
    fn rate(&self, vertex: u32, ties: &mut Tally) {
        let edges = self.graph.edges_of(vertex);
        let [least, most] = RATED_PINS_PER_EDGE;
        let seen = (RATED_PINS / edges.len().max(1)).clamp(least, most);
        for &edge in edges {
            let mut pins = self.graph.pins(edge);
            let share = self.graph.edge_weight(edge) as f32 / (pins.len() - 1) as f32;
            if pins.len() > seen {
                pins = &pins[vertex as usize % (pins.len() - seen + 1)..][..seen];
            }
            for &pin in pins {
                ties.add(self.leaders[pin as usize], share);
            }
        }
    }

    fn join_best(&mut self, vertex: u32, ties: &mut Tally) {
        let (mut best, mut best_rating) = (NONE, 0.0);

        ties.drain(|leader, tie| {
            // Favouring light clusters keeps them even, and so the coarse levels easy to balance.
            let rating = tie / (self.average_weight + self.clusters[leader as usize].weight as f32);
            if rating > best_rating && self.can_join(vertex, leader) {
                (best, best_rating) = (leader, rating);
            }
        });
        if best != NONE {
            self.join(vertex, best);
        }
    }

    /// Merges lone vertices that have the same first neighbour, or none. Without this, the
    /// leaves of a star and isolated vertices would never shrink.
    fn pair_leftovers(&mut self, target: usize) {
        let graph = self.graph;
        let neighbour = |vertex: u32| {
            let pins = graph.edges_of(vertex).first().map_or(&[][..], |&edge| graph.pins(edge));
            pins.iter().find(|&&pin| pin != vertex).map(|&pin| self.leaders[pin as usize])
        };
        let lone = graph.vertices().filter(|&vertex| self.clusters[vertex as usize].is_single);
        let mut keyed: Vec<_> =
            lone.map(|v| (self.clusters[v as usize].class, neighbour(v), v)).collect();
        keyed.sort_unstable();
        for pair in keyed.windows(2) {
            let ((_, first_neighbour, first), (_, second_neighbour, second)) = (pair[0], pair[1]);
            let is_open = self.clusters[first as usize].is_single && self.count > target;
            if is_open && first_neighbour == second_neighbour && self.can_join(second, first) {
                self.join(second, first);
            }
        }
    }

    fn can_join(&self, vertex: u32, leader: u32) -> bool {
        let (own, other) = (self.clusters[vertex as usize], self.clusters[leader as usize]);
        vertex != leader
            && own.class == other.class
            && own.weight + other.weight <= self.max_weight
            && self.graph.fixed(vertex) == self.graph.fixed(leader)
    }

    fn join(&mut self, vertex: u32, leader: u32) {
        self.leaders[vertex as usize] = leader;
        self.clusters[vertex as usize].is_single = false;
        self.clusters[leader as usize].is_single = false;
        self.clusters[leader as usize].weight += self.graph.weight(vertex);
        self.count -= 1;
    }

    fn finish(mut self) -> Clustering {
        let count = renumber(&mut self.leaders);
        Clustering { clusters: self.leaders, count }
    }
}

/// Numbers labels from 0 in order of first use, and counts them. None may reach their number.
pub(super) fn renumber(labels: &mut [u32]) -> usize {
    let mut numbers = vec![NONE; labels.len()];
    let mut count = 0;
    for label in labels {
        let number = &mut numbers[*label as usize];
        if *number == NONE {
            *number = count;
            count += 1;
        }
        *label = *number;
    }
    count as usize
}
