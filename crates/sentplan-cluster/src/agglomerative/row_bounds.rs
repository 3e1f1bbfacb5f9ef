//! Finding the best pair from an upper bound on each row, without searching the whole matrix.
//!
//! Only the row with the highest bound is scanned. Either it attains the bound, and so holds the
//! best pair of all, or its bound drops and another row gets its turn.

use super::{Join, NO_PAIR, scan};

/// For each group, an upper bound on its similarities to the groups after it.
pub(super) struct RowBounds {
    bounds: Vec<f32>,
    /// A binary tree with its root at 1 and a leaf for each group. A node holds the highest
    /// [`rank`] below it.
    tournament: Vec<u64>,
}

impl RowBounds {
    pub(super) fn new(rows: &[&mut [f32]]) -> Self {
        let count = rows.len();
        let maxima = (0..count).map(|group| scan::maximum(&rows[group][group + 1..]));
        let bounds: Vec<f32> = maxima.collect();
        let mut tournament = vec![0; 2 * count];
        for (group, &bound) in bounds.iter().enumerate() {
            tournament[count + group] = rank(group, bound);
        }
        for node in (1..count).rev() {
            tournament[node] = tournament[2 * node].max(tournament[2 * node + 1]);
        }
        Self { bounds, tournament }
    }

    /// The lowest group with the highest bound, if that is at least `threshold`.
    pub(super) fn most_promising(&self, threshold: f32) -> Option<usize> {
        let group = !(*self.tournament.get(1)? as u32) as usize;
        (self.bounds[group] >= threshold).then_some(group)
    }

    /// Scans the current `row` of the most promising `group`. If it attains its bound, returns
    /// the merge to make and retires the group that is taken in; otherwise tightens the bound.
    pub(super) fn confirm(&mut self, group: usize, row: &[f32]) -> Option<Join> {
        let bound = self.bounds[group];
        let (offset, similarity) = scan::first_maximum(&row[group + 1..], bound);
        if similarity < bound {
            self.set(group, similarity);
            return None;
        }
        let high = group + 1 + offset;
        self.set(high, NO_PAIR);
        Some(Join { low: group, high, similarity })
    }

    /// Makes the bound of `group` cover a new similarity.
    pub(super) fn raise(&mut self, group: usize, similarity: f32) {
        if similarity > self.bounds[group] {
            self.set(group, similarity);
        }
    }

    fn set(&mut self, group: usize, bound: f32) {
        self.bounds[group] = bound;
        let mut node = self.bounds.len() + group;
        let mut best = rank(group, bound);
        while node > 0 {
            self.tournament[node] = best;
            best = best.max(self.tournament[node ^ 1]);
            node /= 2;
        }
    }
}

/// An integer that is greater for a higher bound, and then for a lower group.
///
/// The group fits in 32 bits because its square fits in a `usize`.
fn rank(group: usize, bound: f32) -> u64 {
    u64::from(scan::ordinal(bound)) << 32 | u64::from(!(group as u32))
}
