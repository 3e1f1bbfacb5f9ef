//! Eisner's algorithm (1996): the best projective tree with one root, in cubic time.

use crate::network::{Matrix, best};

/// The best score of some kind of subtree over each span, and where that subtree is joined.
struct Chart {
    size: usize,
    cells: Vec<(usize, f32)>,
}

impl Chart {
    fn new(size: usize) -> Self {
        Self { size, cells: vec![(0, 0.0); size * size] }
    }

    fn split(&self, head: usize, end: usize) -> usize {
        self.cells[head * self.size + end].0
    }

    fn score(&self, head: usize, end: usize) -> f32 {
        self.cells[head * self.size + end].1
    }

    fn set(&mut self, head: usize, end: usize, cell: (usize, f32)) {
        self.cells[head * self.size + end] = cell;
    }
}

/// Each word's head, given the score of each word (row) with each head (column). The root is its
/// own head. Of equal trees, the one that is joined furthest to the left wins.
pub(crate) fn best_tree(arcs: &Matrix) -> Vec<usize> {
    let size = arcs.rows();
    // A complete span is a head with all its descendants on one side. An incomplete one ends at
    // a dependent, whose far side is still missing.
    let (mut complete, mut incomplete) = (Chart::new(size), Chart::new(size));
    for (left, right) in
        (1..size).flat_map(|width| (0..size - width).map(move |at| (at, at + width)))
    {
        let halves = |at| (at, complete.score(left, at) + complete.score(right, at + 1));
        let (split, inside) = best((left..right).map(halves)).unwrap_or_default();
        incomplete.set(left, right, (split, inside + arcs.row(right)[left]));
        incomplete.set(right, left, (split, inside + arcs.row(left)[right]));
        for (head, end, dependents) in
            [(left, right, left + 1..right + 1), (right, left, left..right)]
        {
            let through = |at| (at, incomplete.score(head, at) + complete.score(at, end));
            let cell = best(dependents.map(through)).unwrap_or_default();
            complete.set(head, end, cell);
        }
    }

    let rooted = |at| (at, arcs.row(at)[at] + complete.score(at, 0) + complete.score(at, size - 1));
    let Some((root, _)) = best((0..size).map(rooted)) else { return Vec::new() };
    let mut heads = vec![root; size];
    let mut spans = vec![(root, 0), (root, size - 1)];
    while let Some((head, end)) = spans.pop() {
        if head != end {
            let dependent = complete.split(head, end);
            let split = incomplete.split(head, dependent);
            heads[dependent] = head;
            spans.extend([
                (dependent, end),
                (head.min(dependent), split),
                (head.max(dependent), split + 1),
            ]);
        }
    }
    heads
}

#[cfg(test)]
mod tests {
    use std::iter::successors;

    use itertools::Itertools;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn is_projective_tree(heads: &[usize]) -> bool {
        let size = heads.len();
        let is_under =
            |word, top| successors(Some(word), |&w| Some(heads[w])).take(size).contains(&top);
        let Ok(root) = (0..size).filter(|&word| heads[word] == word).exactly_one() else {
            return false;
        };
        heads.iter().enumerate().all(|(word, &head)| {
            is_under(word, root)
                && (word.min(head)..word.max(head)).all(|inner| is_under(inner, head))
        })
    }

    fn square(values: &[f32]) -> Matrix {
        let size = values.len().isqrt();
        let mut arcs = Matrix::zeros(size, size);
        arcs.values_mut().copy_from_slice(&values[..size * size]);
        arcs
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(0), ..ProptestConfig::default() })]

        #[test]
        fn no_tree_scores_higher(values in prop::collection::vec((-9..9i8).prop_map(f32::from), 1..40)) {
            let arcs = square(&values);
            let score = |heads: &[usize]| heads.iter().enumerate().map(|(word, &head)| arcs.row(word)[head] as i32).sum::<i32>();
            let all = (0..arcs.rows()).map(|_| 0..arcs.rows()).multi_cartesian_product();
            let naive = all.filter(|heads| is_projective_tree(heads)).map(|heads| score(&heads)).max();
            let heads = best_tree(&arcs);
            prop_assert!(is_projective_tree(&heads));
            prop_assert_eq!(Some(score(&heads)), naive);
        }

        #[test]
        fn any_scores_give_a_tree(values in prop::collection::vec(prop::num::f32::ANY, 1..200)) {
            prop_assert!(is_projective_tree(&best_tree(&square(&values))));
        }
    }
}
