//! The tie rule for single linkage, given an order of the items in which each cluster is a span.
//!
//! A spanning tree tells which groups unite at one level but not in what order, because it keeps
//! only some of the tied pairs. By the rule, the lowest group takes in the lowest group that it
//! touches, again and again. No pair of items is looked up twice, so all ties together cost at
//! most O(n²).

use std::cmp::Reverse;

/// Unites the spans of `order` across each of the `boundaries` in turn, and calls
/// `report(low, high, boundary)` for each merge. Separate groups that form at one level come in
/// the order of their spans, for the caller to sort.
///
/// A boundary is the place of the item after it. Those of one `level` must ascend.
/// `touch(a, b, tied)` says whether any pair across two sets of items is at the level of the
/// boundaries `tied`.
pub(crate) fn merge_all<L: PartialEq>(
    order: &[usize],
    mut boundaries: &[usize],
    level: impl Fn(usize) -> L,
    touch: impl Fn(&[usize], &[usize], &[usize]) -> bool,
    mut report: impl FnMut(usize, usize, usize),
) {
    let mut end_by_start: Vec<usize> = (1..=order.len()).collect();
    let mut start_by_end: Vec<usize> = (0..=order.len()).map(|end| end.saturating_sub(1)).collect();
    let mut name_by_start = order.to_vec();
    let (mut groups, mut grown) = (Vec::new(), Vec::new());

    while let Some(&first) = boundaries.first() {
        let group_at = |start: usize| Group {
            name: name_by_start[start],
            members: &order[start..end_by_start[start]],
            ruled_out: 0,
        };
        let (start, mut end) = (start_by_end[first], first);
        groups.push(group_at(start));
        while boundaries.get(groups.len() - 1) == Some(&end) && level(end) == level(first) {
            groups.push(group_at(end));
            end = end_by_start[end];
        }
        let tied;
        (tied, boundaries) = boundaries.split_at(groups.len() - 1);
        let touch = |a: &[usize], b: &[usize]| touch(a, b, tied);
        let name = merge_tied(&mut groups, &mut grown, touch, |low, high| report(low, high, first));
        (end_by_start[start], start_by_end[end], name_by_start[start]) = (end, start, name);
    }
}

/// Whether `is_tied` holds for any pair across the two sets of items.
pub(crate) fn any_pair(a: &[usize], b: &[usize], is_tied: impl Fn(usize, usize) -> bool) -> bool {
    // Read few rows, and the newest members first: a chain grows at its end.
    let (few, many) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    few.iter().rev().any(|&i| many.iter().rev().any(|&j| is_tied(i, j)))
}

struct Group<'a> {
    name: usize,
    members: &'a [usize],
    /// How many members of the growing group are known not to touch this one.
    ruled_out: usize,
}

/// Empties `groups` into one, and returns its name. `grown` is working memory.
fn merge_tied(
    groups: &mut Vec<Group<'_>>,
    grown: &mut Vec<usize>,
    touch: impl Fn(&[usize], &[usize]) -> bool,
    mut report: impl FnMut(usize, usize),
) -> usize {
    // Lowest last, where removal is cheap.
    groups.sort_unstable_by_key(|group| Reverse(group.name));
    let mut newest = groups.remove(groups.len() - 1);
    let low = newest.name;
    grown.clear();

    while let Some((_, others)) = groups.split_first_mut() {
        if !others.is_empty() {
            grown.extend_from_slice(newest.members);
        }
        let touching = others.iter_mut().rposition(|group| {
            let unseen = &grown[std::mem::replace(&mut group.ruled_out, grown.len())..];
            touch(unseen, group.members)
        });
        // The groups are connected, so the highest touches if no other does.
        newest = groups.remove(touching.map_or(0, |place| place + 1));
        report(low, newest.name);
    }
    low
}
