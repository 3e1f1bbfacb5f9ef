//! Boosted trees: their probability for a pair, and each feature's part in it.

/// Every tree is complete and this deep, so walking one takes no branch.
pub(crate) const DEPTH: usize = 5;
pub(crate) const LEAVES: usize = 1 << DEPTH;
/// The bound of a node that does not split, and sends everything to its first child.
pub(crate) const NO_SPLIT: f32 = 1e30;

/// Boosted decision trees. Their leaves add up to log odds.
#[derive(Clone, PartialEq)]
pub(crate) struct Forest {
    pub(crate) intercept: f32,
    pub(crate) trees: Vec<Tree>,
}

/// Node `n` has the children `2n + 1` and `2n + 2`. A value above its bound goes to the second.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tree {
    pub(crate) features: [u16; LEAVES - 1],
    pub(crate) bounds: [f32; LEAVES - 1],
    pub(crate) leaves: [f32; LEAVES],
}

impl Forest {
    pub(crate) fn probability(&self, values: &[f32]) -> f32 {
        1.0 / (1.0 + (-self.log_odds(values)).exp())
    }

    pub(crate) fn log_odds(&self, values: &[f32]) -> f32 {
        let leaves = self.trees.iter().map(|tree| {
            tree.leaves[(0..DEPTH).fold(0, |node, _| tree.child(node, values)) - (LEAVES - 1)]
        });
        self.intercept + leaves.sum::<f32>()
    }

    /// The log odds as a baseline and a weight for each value (Saabas's path attribution): each
    /// branch credits its feature with the change from the node's worth to its child's.
    pub(crate) fn attribute(&self, values: &[f32]) -> (f64, Vec<f64>) {
        let (mut baseline, mut weights) = (f64::from(self.intercept), vec![0.0; values.len()]);
        for tree in &self.trees {
            let (worths, mut node) = (tree.worths(), 0);
            baseline += worths[0];
            for _ in 0..DEPTH {
                let child = tree.child(node, values);
                weights[usize::from(tree.features[node])] += worths[child] - worths[node];
                node = child;
            }
        }
        (baseline, weights)
    }
}

impl Tree {
    #[inline]
    fn child(&self, node: usize, values: &[f32]) -> usize {
        2 * node + 1 + usize::from(values[usize::from(self.features[node])] > self.bounds[node])
    }

    /// For each node, the mean of its children. Files do not say how many examples went each way.
    fn worths(&self) -> [f64; 2 * LEAVES - 1] {
        let mut worths = [0.0; 2 * LEAVES - 1];
        worths[LEAVES - 1..].copy_from_slice(&self.leaves.map(f64::from));
        for node in (0..LEAVES - 1).rev() {
            let (first, second) = (worths[2 * node + 1], worths[2 * node + 2]);
            worths[node] =
                if self.bounds[node] >= NO_SPLIT { first } else { first.midpoint(second) };
        }
        worths
    }
}

impl std::fmt::Debug for Forest {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} trees", self.trees.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_node_that_does_not_split_credits_nothing() {
        let mut tree = Tree {
            features: [0; LEAVES - 1],
            bounds: [NO_SPLIT; LEAVES - 1],
            leaves: [0.0; LEAVES],
        };
        (tree.features[0], tree.bounds[0]) = (1, 0.5);
        (tree.leaves[0], tree.leaves[LEAVES / 2]) = (1.0, 4.0);
        let forest = Forest { intercept: -1.0, trees: vec![tree] };
        assert_eq!(forest.attribute(&[7.0, 1.0]), (1.5, vec![0.0, 1.5]));
        assert_eq!(forest.attribute(&[7.0, 0.0]), (1.5, vec![0.0, -1.5]));
    }
}
