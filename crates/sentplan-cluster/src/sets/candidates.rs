//! The groups worth considering, for the strategies that choose among a list.

use super::space::{FORBIDDEN, Space};
use super::{Group, exact};

/// Every subset is a candidate up to this many units.
const ALL_SUBSETS: usize = 10;
/// Beyond that, a group grows by its best neighbour until this many steps have not improved it.
const PATIENCE: usize = 3;

pub(super) struct Candidate {
    pub(super) group: Group,
    pub(super) value: f64,
}

/// Allowed groups, best first. Every single unit is among them.
pub(super) fn ranked(neighbours: &[Vec<usize>], space: &mut Space<'_>) -> Vec<Candidate> {
    let singles: Vec<Group> = (0..neighbours.len()).map(|unit| vec![unit]).collect();
    let mut groups = Vec::new();
    if singles.len() <= ALL_SUBSETS {
        groups.resize((1 << singles.len()) - 1, Vec::new());
        (1..).zip(&mut groups).for_each(|(subset, group)| exact::gather(&singles, subset, group));
    } else {
        for (unit, others) in neighbours.iter().enumerate() {
            groups.extend(
                others.iter().filter(|&&other| unit < other).map(|&other| vec![unit, other]),
            );
            grow(vec![unit], neighbours, space, &mut groups);
        }
        groups.iter_mut().for_each(|group| group.sort_unstable());
        groups.sort_unstable();
        groups.dedup();
    }
    let valued = groups.into_iter().map(|group| Candidate { value: space.value(&group), group });
    let mut candidates: Vec<_> = valued.filter(|candidate| candidate.value != FORBIDDEN).collect();
    candidates.sort_by(|a, b| b.value.total_cmp(&a.value));
    candidates
}

/// Adds `group` and each stage of its growth to `stages`.
fn grow(
    mut group: Group,
    neighbours: &[Vec<usize>],
    space: &mut Space<'_>,
    stages: &mut Vec<Group>,
) {
    let (mut best, mut steps_since_best) = (FORBIDDEN, 0);
    while steps_since_best < PATIENCE {
        stages.push(group.clone());
        let reached =
            group.iter().flat_map(|&unit| &neighbours[unit]).filter(|other| !group.contains(other));
        let grown = reached.map(|&other| [group.as_slice(), &[other]].concat());
        let next =
            grown.map(|grown| (space.value(&grown), grown)).max_by(|a, b| a.0.total_cmp(&b.0));
        let Some((value, next)) = next.filter(|&(value, _)| value != FORBIDDEN) else { return };
        steps_since_best = if value > best { 0 } else { steps_since_best + 1 };
        (best, group) = (best.max(value), next);
    }
}
