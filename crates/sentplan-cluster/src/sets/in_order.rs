//! The best breaks in a sequence, by dynamic programming over its prefixes.

use super::Group;
use super::space::{FORBIDDEN, Space};

pub(super) fn solve(space: &mut Space<'_>) -> Vec<Group> {
    let units: Vec<usize> = (0..space.unit_count()).collect();
    // For each prefix, its best total, and where its last group starts.
    let mut best = vec![(0.0, 0)];
    for end in 1..=units.len() {
        let mut choice = (FORBIDDEN, end - 1);
        for start in (0..end).rev() {
            if space.is_too_large(&units[start..end]) {
                break;
            }
            let total = best[start].0 + space.value(&units[start..end]);
            if total > choice.0 {
                choice = (total, start);
            }
        }
        best.push(choice);
    }

    let mut groups = Vec::new();
    let mut end = units.len();
    while end > 0 {
        groups.push(units[best[end].1..end].to_vec());
        end = best[end].1;
    }
    groups
}
