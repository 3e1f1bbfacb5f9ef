//! The hypergraph as the partitioner sees it: whole weights, and pins listed both ways.

use std::ops::Range;

use super::{Block, NONE, Weight};

/// Edges under construction: push an edge's pins, then [`close`](Self::close) it.
#[derive(Clone, Debug)]
pub(super) struct Edges {
    pub(super) pins: Vec<u32>,
    pub(super) weights: Vec<Weight>,
    offsets: Vec<u32>,
}

impl Default for Edges {
    fn default() -> Self {
        Self { pins: Vec::new(), weights: Vec::new(), offsets: vec![0] }
    }
}

impl Edges {
    pub(super) fn close(&mut self, weight: Weight) {
        self.offsets.push(self.pins.len() as u32);
        self.weights.push(weight);
    }

    /// Where the pins of `edge` lie in `pins`.
    pub(super) fn span(&self, edge: u32) -> Range<usize> {
        span(&self.offsets, edge)
    }
}

fn span(offsets: &[u32], index: u32) -> Range<usize> {
    let index = index as usize;
    offsets[index] as usize..offsets[index + 1] as usize
}

#[derive(Clone, Debug)]
pub(super) struct Graph {
    weights: Vec<Weight>,
    total_weight: Weight,
    /// For each vertex, the block that it must be in, or `NONE`.
    fixed: Vec<Block>,
    edges: Edges,
    incidence_offsets: Vec<u32>,
    incidences: Vec<u32>,
}

impl Graph {
    pub(super) fn new(weights: Vec<Weight>, fixed: Vec<Block>, mut edges: Edges) -> Self {
        edges.pins.shrink_to_fit();
        let mut incidence_offsets = vec![0_u32; weights.len() + 1];
        for &pin in &edges.pins {
            incidence_offsets[pin as usize] += 1;
        }
        for vertex in 0..weights.len() {
            incidence_offsets[vertex + 1] += incidence_offsets[vertex];
        }
        // Filling each list from its end moves its offset back to its start.
        let mut incidences = vec![0; edges.pins.len()];
        for edge in (0..edges.weights.len() as u32).rev() {
            for &pin in &edges.pins[edges.span(edge)] {
                let offset = &mut incidence_offsets[pin as usize];
                *offset -= 1;
                incidences[*offset as usize] = edge;
            }
        }
        Self {
            total_weight: weights.iter().sum(),
            weights,
            fixed,
            edges,
            incidence_offsets,
            incidences,
        }
    }

    /// The same vertices with other edges.
    pub(super) fn with_edges(self, edges: Edges) -> Self {
        Self::new(self.weights, self.fixed, edges)
    }

    pub(super) fn vertex_count(&self) -> usize {
        self.weights.len()
    }

    pub(super) fn edge_count(&self) -> usize {
        self.edges.weights.len()
    }

    pub(super) fn pin_count(&self) -> usize {
        self.edges.pins.len()
    }

    pub(super) fn vertices(&self) -> Range<u32> {
        0..self.vertex_count() as u32
    }

    pub(super) fn free_vertices(&self) -> impl Iterator<Item = u32> {
        self.vertices().filter(|&vertex| self.is_free(vertex))
    }

    pub(super) fn edges(&self) -> Range<u32> {
        0..self.edge_count() as u32
    }

    pub(super) fn total_weight(&self) -> Weight {
        self.total_weight
    }

    pub(super) fn weight(&self, vertex: u32) -> Weight {
        self.weights[vertex as usize]
    }

    pub(super) fn fixed(&self, vertex: u32) -> Option<Block> {
        Some(self.fixed[vertex as usize]).filter(|&block| block != NONE)
    }

    pub(super) fn is_free(&self, vertex: u32) -> bool {
        self.fixed(vertex).is_none()
    }

    /// Renames the blocks that vertices are fixed to.
    pub(super) fn refix(&mut self, rename: impl Fn(Block) -> Block) {
        for block in self.fixed.iter_mut().filter(|block| **block != NONE) {
            *block = rename(*block);
        }
    }

    pub(super) fn edges_of(&self, vertex: u32) -> &[u32] {
        &self.incidences[span(&self.incidence_offsets, vertex)]
    }

    pub(super) fn edge_weight(&self, edge: u32) -> Weight {
        self.edges.weights[edge as usize]
    }

    pub(super) fn pins(&self, edge: u32) -> &[u32] {
        &self.edges.pins[self.edges.span(edge)]
    }
}
