//! A priority queue over the rows of a matrix.

use super::{NO_PAIR, scan};

/// Keeps a score for each row, and knows the row with the highest; the lowest row wins a tie.
pub(super) struct Tournament {
    scores: Vec<f32>,
    /// A binary tree with its root at 1 and a leaf for each row. A node holds the best
    /// [`rank`] below it.
    nodes: Vec<u64>,
}

impl Tournament {
    pub(super) fn new(scores: Vec<f32>) -> Self {
        let mut nodes = vec![0; 2 * scores.len()];
        for (row, &score) in scores.iter().enumerate() {
            nodes[scores.len() + row] = rank(row, score);
        }
        for node in (1..scores.len()).rev() {
            nodes[node] = nodes[2 * node].max(nodes[2 * node + 1]);
        }
        Self { scores, nodes }
    }

    /// The winning row and its score, if that is at least `threshold`.
    pub(super) fn winner(&self, threshold: f32) -> Option<(usize, f32)> {
        let row = !(*self.nodes.get(1)? as u32) as usize;
        let score = self.scores[row];
        (score >= threshold).then_some((row, score))
    }

    pub(super) fn score(&self, row: usize) -> f32 {
        self.scores[row]
    }

    pub(super) fn set(&mut self, row: usize, score: f32) {
        self.scores[row] = score;
        let mut node = self.scores.len() + row;
        let mut best = rank(row, score);
        while node > 0 {
            self.nodes[node] = best;
            best = best.max(self.nodes[node ^ 1]);
            node /= 2;
        }
    }

    pub(super) fn remove(&mut self, row: usize) {
        self.set(row, NO_PAIR);
    }
}

/// An integer that is greater for a higher score, and then for a lower row.
///
/// The row fits in 32 bits because its square fits in a `usize`.
fn rank(row: usize, score: f32) -> u64 {
    u64::from(scan::ordinal(score)) << 32 | u64::from(!(row as u32))
}
