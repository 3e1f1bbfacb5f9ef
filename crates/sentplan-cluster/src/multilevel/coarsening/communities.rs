//! Louvain community detection. Coarsening within communities keeps natural cuts visible.
//!
//! It runs on the bipartite graph that has a node for each vertex and for each edge, or on the
//! hypergraph itself if that is a plain graph.

use super::clustering::renumber;
use super::tally::Tally;
use crate::multilevel::graph::Graph;
use crate::multilevel::{Random, locality};
use crate::parallel;

/// More rounds on a level give better communities, but no better cuts.
const MAX_ROUNDS: usize = 2;
/// Sharing more saves little time, and costs variety.
const SHARED_LEVELS: usize = 2;

/// In a network of this many links, nodes choose in [`BATCHES`] batches, whose members do not see
/// each other's choices. That lets threads share a batch, with the same result on any number.
const IN_BATCHES_FROM_LINKS: usize = 100_000;
const BATCHES: usize = 32;

/// The lower levels of a search for communities. They take most of the time and vary least, so
/// several searches can start from one set of them.
pub(in crate::multilevel) struct CommunityDetector {
    network: Network,
    /// For each vertex, its node in `network`.
    nodes: Vec<u32>,
}

impl CommunityDetector {
    pub(in crate::multilevel) fn new(graph: &Graph, random: &mut Random) -> Self {
        let has_only_pairs = graph.edges().all(|edge| graph.pins(edge).len() == 2);
        let network =
            if has_only_pairs { Network::plain(graph) } else { Network::bipartite(graph) };
        let finest = Self { network, nodes: graph.vertices().collect() };
        (0..SHARED_LEVELS).fold(finest, |lower, _| lower.next_level(random))
    }

    /// For each vertex, its community.
    pub(in crate::multilevel) fn communities(&self, random: &mut Random) -> Vec<u32> {
        let (mut before, mut level) = (self.node_count(), self.next_level(random));
        while level.node_count() * 20 < before * 19 {
            (before, level) = (level.node_count(), level.next_level(random));
        }
        level.nodes
    }

    fn next_level(&self, random: &mut Random) -> Self {
        let mut labels = self.network.move_nodes(random);
        let count = renumber(&mut labels);
        let nodes = self.nodes.iter().map(|&node| labels[node as usize]).collect();
        Self { network: self.network.merged(&labels, count), nodes }
    }

    fn node_count(&self) -> usize {
        self.network.volumes.len()
    }
}

#[derive(Clone, Copy)]
struct Link {
    node: u32,
    weight: f32,
}

#[derive(Default)]
struct Network {
    /// Where each node's links end.
    ends: Vec<u32>,
    links: Vec<Link>,
    /// The weight of each node's links, those within it included.
    volumes: Vec<f32>,
    /// Whether nodes of close numbers, which are visited together, are never neighbours.
    is_bipartite: bool,
}

/// The community of each node, and the volume of each community and of all.
struct Membership {
    labels: Vec<u32>,
    volumes: Vec<f32>,
    total: f32,
}

impl Network {
    /// Edges of two pins are links already, and need no nodes of their own.
    fn plain(graph: &Graph) -> Self {
        let mut network = Self { links: Vec::with_capacity(graph.pin_count()), ..Self::default() };
        for vertex in graph.vertices() {
            network.push(graph.edges_of(vertex).iter().map(|&edge| {
                let ends = graph.pins(edge);
                Link { node: ends[0] ^ ends[1] ^ vertex, weight: graph.edge_weight(edge) as f32 }
            }));
        }
        network
    }

    fn bipartite(graph: &Graph) -> Self {
        let mut network = Self {
            links: Vec::with_capacity(2 * graph.pin_count()),
            is_bipartite: true,
            ..Self::default()
        };
        let first_edge = graph.vertex_count() as u32;
        let weight = |edge| graph.edge_weight(edge) as f32;
        for vertex in graph.vertices() {
            let edges = graph.edges_of(vertex).iter();
            network.push(edges.map(|&edge| Link { node: first_edge + edge, weight: weight(edge) }));
        }
        for edge in graph.edges() {
            network.push(graph.pins(edge).iter().map(|&node| Link { node, weight: weight(edge) }));
        }
        network
    }

    fn push(&mut self, links: impl Iterator<Item = Link> + Clone) {
        self.volumes.push(links.clone().map(|link| link.weight).sum());
        self.links.extend(links);
        self.ends.push(self.links.len() as u32);
    }

    fn links(&self, node: u32) -> &[Link] {
        let start = node.checked_sub(1).map_or(0, |previous| self.ends[previous as usize]);
        &self.links[start as usize..self.ends[node as usize] as usize]
    }

    /// Moves each node to the neighbouring community that raises modularity most.
    fn move_nodes(&self, random: &mut Random) -> Vec<u32> {
        let count = self.volumes.len();
        let mut state = Membership {
            labels: (0..count as u32).collect(),
            volumes: self.volumes.clone(),
            total: self.volumes.iter().map(|&volume| f64::from(volume)).sum::<f64>() as f32,
        };
        let order = locality::visiting_order(count, random);
        let mut choices: Vec<(u32, u32)> = order.into_iter().map(|node| (node, node)).collect();
        let is_batched = self.is_bipartite && self.links.len() >= IN_BATCHES_FROM_LINKS;
        let batch_size = if is_batched { count.div_ceil(BATCHES) } else { 1 };
        let mut tallies: Vec<_> =
            (0..parallel::worker_count(is_batched)).map(|_| Tally::new(count)).collect();
        for _ in 0..MAX_ROUNDS {
            let mut moves = 0;
            for batch in choices.chunks_mut(batch_size) {
                parallel::share(&mut tallies, batch, |ties, choices| {
                    for (node, choice) in choices {
                        *choice = self.best_community(*node, &state, ties);
                    }
                });
                for &(node, choice) in &*batch {
                    let home = std::mem::replace(&mut state.labels[node as usize], choice);
                    state.volumes[home as usize] -= self.volumes[node as usize];
                    state.volumes[choice as usize] += self.volumes[node as usize];
                    moves += usize::from(choice != home);
                }
            }
            if moves * 50 <= count {
                break;
            }
        }
        state.labels
    }

    fn best_community(&self, node: u32, state: &Membership, ties: &mut Tally) -> u32 {
        let (home, volume) = (state.labels[node as usize], self.volumes[node as usize]);
        // Most nodes of a sparse graph soon have all their neighbours at home.
        if self.links(node).iter().all(|link| state.labels[link.node as usize] == home) {
            return home;
        }
        for link in self.links(node) {
            ties.add(state.labels[link.node as usize], link.weight);
        }
        let share = volume / state.total;
        let cost = |label: u32| {
            share * (state.volumes[label as usize] - volume * f32::from(label == home))
        };
        let (mut best, mut best_gain) = (home, -cost(home));
        ties.drain(|label, tie| {
            let gain = tie - cost(label);
            (best, best_gain) =
                std::hint::select_unpredictable(gain > best_gain, (label, gain), (best, best_gain));
        });
        best
    }

    fn merged(&self, labels: &[u32], count: usize) -> Self {
        // A counting sort by label.
        let mut places = vec![0_u32; count + 1];
        labels.iter().for_each(|&label| places[label as usize + 1] += 1);
        (1..count).for_each(|label| places[label] += places[label - 1]);
        let mut nodes = vec![0; labels.len()];
        for (node, &label) in (0..).zip(labels) {
            nodes[places[label as usize] as usize] = node;
            places[label as usize] += 1;
        }
        let mut merged = Self::default();
        let mut ties = Tally::new(count);
        for members in nodes.chunk_by(|&a, &b| labels[a as usize] == labels[b as usize]) {
            for link in members.iter().flat_map(|&node| self.links(node)) {
                ties.add(labels[link.node as usize], link.weight);
            }
            let own = labels[members[0] as usize];
            ties.drain(|node, weight| {
                merged.links.extend((node != own).then_some(Link { node, weight }))
            });
            merged.ends.push(merged.links.len() as u32);
            merged.volumes.push(members.iter().map(|&node| self.volumes[node as usize]).sum());
        }
        merged
    }
}
