/// Every tree is complete and this deep, so walking one takes no branch.
pub(crate) const DEPTH: usize = 5;
pub(crate) const LEAVES: usize = 1 << DEPTH;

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
        let leaves = self.trees.iter().map(|tree| {
            let step = |node: usize, _| {
                2 * node
                    + 1
                    + usize::from(values[usize::from(tree.features[node])] > tree.bounds[node])
            };
            tree.leaves[(0..DEPTH).fold(0, step) - (LEAVES - 1)]
        });
        1.0 / (1.0 + (-self.intercept - leaves.sum::<f32>()).exp())
    }
}

impl std::fmt::Debug for Forest {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} trees", self.trees.len())
    }
}
