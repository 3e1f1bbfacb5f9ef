//! The best partition of a few pieces, by dynamic programming over their subsets.

use super::Group;
use super::space::{FORBIDDEN, Space};

/// Joins `pieces` into the groups of the highest total value.
pub(super) fn solve(space: &mut Space<'_>, pieces: &[Group]) -> Vec<Group> {
    let subsets = 1_usize << pieces.len();
    let mut group = Vec::new();
    let values: Vec<f64> = (0..subsets)
        .map(|subset| {
            gather(pieces, subset, &mut group);
            if subset == 0 { FORBIDDEN } else { space.value(&group) }
        })
        .collect();

    // For each subset, its best total, and the group in it that holds its lowest piece.
    let mut best = vec![(0.0, 0); subsets];
    for subset in 1..subsets {
        let lowest = subset & subset.wrapping_neg();
        let others = subset ^ lowest;
        best[subset] = (values[lowest] + best[others].0, lowest);
        let mut companions = others;
        while companions != 0 {
            let total = values[lowest | companions] + best[others ^ companions].0;
            if total > best[subset].0 {
                best[subset] = (total, lowest | companions);
            }
            companions = (companions - 1) & others;
        }
    }

    let mut groups = Vec::new();
    let mut rest = subsets - 1;
    while rest != 0 {
        gather(pieces, best[rest].1, &mut group);
        groups.push(group.clone());
        rest ^= best[rest].1;
    }
    groups
}

/// Fills `group` with the units of the pieces whose bits are set in `subset`.
pub(super) fn gather(pieces: &[Group], subset: usize, group: &mut Group) {
    group.clear();
    for (_, piece) in pieces.iter().enumerate().filter(|(bit, _)| subset >> bit & 1 == 1) {
        group.extend(piece);
    }
}
