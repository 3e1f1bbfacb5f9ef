//! A plan's sentences, indexed for comparing them.

use itertools::Itertools;

use crate::Plan;

pub(super) struct Sentences {
    /// In the plan's order. Each is ascending.
    pub(super) groups: Vec<Vec<usize>>,
    /// For each item, the index of its sentence.
    pub(super) labels: Vec<usize>,
}

impl Sentences {
    pub(super) fn of(plan: &Plan) -> Self {
        let groups = plan.groups().map(|group| union(group, &[])).collect();
        Self { groups, labels: plan.labels() }
    }

    /// For each sentence, the others that hold a related item or a neighbour in the input.
    pub(super) fn neighbours(&self, related: &[[usize; 2]]) -> Vec<Vec<usize>> {
        let adjacent = (1..self.labels.len()).map(|item| [item - 1, item]);
        let pairs = related.iter().copied().chain(adjacent);
        let mut neighbours = vec![Vec::new(); self.groups.len()];
        for [a, b] in pairs.map(|pair| pair.map(|item| self.labels[item])).filter(|[a, b]| a != b) {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        neighbours.iter().map(|others| union(others, &[])).collect()
    }
}

/// The members of both, ascending and without repeats.
pub(super) fn union(a: &[usize], b: &[usize]) -> Vec<usize> {
    a.iter().chain(b).copied().sorted_unstable().dedup().collect()
}
