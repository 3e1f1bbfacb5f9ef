//! The stack of ever coarser levels.

use rustc_hash::FxHashMap;

use super::clustering::{self, Clustering};
use super::{PartialEdges, contract, sampling};
use crate::multilevel::graph::Graph;
use crate::multilevel::{Random, Weight};

/// A level keeps all its edges until its mean degree is this many times that of the finest,
const MAX_DEGREE_GROWTH: usize = 3;
/// or if it has no more pins than this.
const FEW_PINS: usize = 30_000;

/// The most by which one level divides the number of vertices.
const MAX_SHRINKAGE: usize = 3;

/// Which vertices may merge.
#[derive(Clone, Copy, Debug)]
pub(in crate::multilevel) enum Restriction<'a> {
    None,
    /// Those of one class, until that stops shrinking the graph; then any.
    Preferred(&'a [u32]),
    /// Those of one class.
    Required(&'a [u32]),
}

/// The classes of vertices that are together in both of two labellings.
pub(in crate::multilevel) fn overlay(first: &[u32], second: &[u32]) -> Vec<u32> {
    let mut classes = FxHashMap::default();
    let class = |labels: (&u32, &u32)| {
        let next = classes.len() as u32;
        *classes.entry((*labels.0, *labels.1)).or_insert(next)
    };
    first.iter().zip(second).map(class).collect()
}

/// A graph and ever coarser versions of it.
pub(in crate::multilevel) struct Hierarchy<'a> {
    finest: &'a Graph,
    levels: Vec<Level>,
}

struct Level {
    graph: Graph,
    /// For each vertex of the level below, its vertex here.
    clusters: Vec<u32>,
}

impl<'a> Hierarchy<'a> {
    /// The graph alone.
    pub(in crate::multilevel) fn flat(finest: &'a Graph) -> Self {
        Self { finest, levels: Vec::new() }
    }

    /// Coarsens until about `target` vertices are left, none made heavier than `max_weight`.
    pub(in crate::multilevel) fn new(
        finest: &'a Graph,
        restriction: Restriction<'_>,
        target: usize,
        max_weight: Weight,
        random: &mut Random,
    ) -> Self {
        let mut hierarchy = Self::flat(finest);
        let mean_degree = finest.pin_count().div_ceil(finest.vertex_count().max(1));
        let mut can_relax = matches!(restriction, Restriction::Preferred(_));
        let mut classes = match restriction {
            Restriction::None => vec![0; finest.vertex_count()],
            Restriction::Preferred(classes) | Restriction::Required(classes) => classes.to_vec(),
        };
        while hierarchy.coarsest().vertex_count() > target {
            let graph = hierarchy.coarsest();
            let goal = target.max(graph.vertex_count() / MAX_SHRINKAGE);
            let Clustering { clusters, count } =
                clustering::cluster(graph, &classes, max_weight, goal, random);
            if count * 10 <= graph.vertex_count() * 9 {
                let contracted = contract(graph, &clusters, count, PartialEdges::Keep);
                let budget = FEW_PINS.max(MAX_DEGREE_GROWTH * mean_degree * count);
                let level = Level { graph: sampling::sample(contracted, budget, random), clusters };
                classes = level.lift(&classes);
                hierarchy.levels.push(level);
            } else if std::mem::take(&mut can_relax) && count > 2 * target {
                classes.fill(0);
            } else {
                break;
            }
        }
        hierarchy
    }

    pub(in crate::multilevel) fn coarsest(&self) -> &Graph {
        self.levels.last().map_or(self.finest, |level| &level.graph)
    }

    /// Labels for the coarsest vertices, each taken from one of its finest.
    pub(in crate::multilevel) fn lift(&self, labels: &[u32]) -> Vec<u32> {
        self.levels.iter().fold(labels.to_vec(), |labels, level| level.lift(&labels))
    }

    /// Drops the coarsest level, and returns its clusters: for each vertex now coarsest, the
    /// vertex that it was part of.
    pub(in crate::multilevel) fn pop(&mut self) -> Option<Vec<u32>> {
        self.levels.pop().map(|level| level.clusters)
    }
}

impl Level {
    fn lift(&self, labels: &[u32]) -> Vec<u32> {
        let mut lifted = vec![0; self.graph.vertex_count()];
        for (&cluster, &label) in self.clusters.iter().zip(labels) {
            lifted[cluster as usize] = label;
        }
        lifted
    }
}
