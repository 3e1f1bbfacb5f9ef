//! Takes the best groups that do not overlap.

use super::Group;
use super::candidates::Candidate;

/// Covers the units that are marked in `wanted`.
pub(super) fn solve(ranked: &[Candidate], wanted: &[bool]) -> Vec<Group> {
    let mut is_open = wanted.to_vec();
    let mut groups = Vec::new();
    for Candidate { group, .. } in ranked {
        if group.iter().all(|&unit| is_open[unit]) {
            group.iter().for_each(|&unit| is_open[unit] = false);
            groups.push(group.clone());
        }
    }
    groups
}
