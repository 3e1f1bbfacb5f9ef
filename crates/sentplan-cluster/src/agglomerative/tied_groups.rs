//! The tie rule for single linkage, among groups that all unite at one similarity.
//!
//! A spanning tree tells which groups unite but not in what order, because it keeps only some of
//! the tied pairs. By the rule, the lowest group takes in the lowest group that it touches, again
//! and again. No pair of items is looked up twice, so all ties together cost at most O(n²).

use std::cmp::Reverse;

use super::Join;

pub(super) struct Group<'a> {
    name: usize,
    members: &'a [usize],
    /// How many members of the growing group are known not to touch this one.
    ruled_out: usize,
}

impl<'a> Group<'a> {
    pub(super) fn new(name: usize, members: &'a [usize]) -> Self {
        Self { name, members, ruled_out: 0 }
    }
}

/// Empties `groups` into one, appends the merges to `joins`, and returns the new group's name.
pub(super) fn merge(
    rows: &[&mut [f32]],
    groups: &mut Vec<Group<'_>>,
    similarity: f32,
    joins: &mut Vec<Join>,
) -> usize {
    // Lowest last, where removal is cheap.
    groups.sort_unstable_by_key(|group| Reverse(group.name));
    let mut newest = groups.remove(groups.len() - 1);
    let low = newest.name;
    let mut grown = Vec::new();

    while let Some((_, others)) = groups.split_first_mut() {
        if !others.is_empty() {
            grown.extend_from_slice(newest.members);
        }
        let touching = others.iter_mut().rposition(|group| {
            let unseen = &grown[std::mem::replace(&mut group.ruled_out, grown.len())..];
            touch(rows, unseen, group.members, similarity)
        });
        // The groups are connected, so the highest touches if no other does.
        newest = groups.remove(touching.map_or(0, |place| place + 1));
        joins.push(Join { low, high: newest.name, similarity });
    }
    low
}

/// Whether any pair across the two sets of items has this similarity.
fn touch(rows: &[&mut [f32]], a: &[usize], b: &[usize], similarity: f32) -> bool {
    // Read few rows, and the newest members first: a chain grows at its end.
    let (few, many) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    few.iter().rev().any(|&i| {
        let row = &*rows[i];
        many.iter().rev().any(|&j| row[j] == similarity)
    })
}
