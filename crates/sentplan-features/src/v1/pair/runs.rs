//! Runs of words that two fragments share.

use super::profile::Word;

/// Only this many words of a fragment are searched, which bounds the cost of a pair.
const SEARCHED: usize = 200;

/// The length of the common start of two sequences.
pub(super) fn common_start<'a>(
    a: impl IntoIterator<Item = &'a Word>,
    b: impl IntoIterator<Item = &'a Word>,
) -> usize {
    a.into_iter().zip(b).take(SEARCHED).take_while(|(a, b)| a.id == b.id).count()
}

/// The longest start of `own` that occurs in `other`: its length, and where it first does.
pub(super) fn opening_in(own: &[Word], other: &[Word]) -> (usize, usize) {
    let Some(first) = own.first() else { return (0, 0) };
    let starts = (0..other.len().min(SEARCHED)).rev().filter(|&at| other[at].id == first.id);
    let runs = starts.map(|at| (common_start(own, &other[at..]), at));
    runs.max_by_key(|&(length, _)| length).unwrap_or_default()
}

/// The longest run of `own` that occurs in `other`: its length, and where in `own` it starts.
pub(super) fn longest_in(own: &[Word], other: &[Word]) -> (usize, usize) {
    let (mut best, mut at) = ((0, 0), 0);
    while at + best.0 < own.len().min(SEARCHED) {
        let (length, _) = opening_in(&own[at..], other);
        if length > best.0 {
            best = (length, at);
        }
        at += 1;
    }
    best
}
