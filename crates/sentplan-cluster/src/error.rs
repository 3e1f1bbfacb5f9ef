//! What can go wrong while clustering.

/// Why similarities could not be stored or clustered, or a dendrogram not be cut.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ClusterError {
    /// A similarity is NaN or infinite.
    #[error("the similarity of {first} and {second} is {value}, but must be finite")]
    #[non_exhaustive]
    NotFinite {
        /// The first item, or the lowest member of the first group.
        first: usize,
        /// The second item, or the lowest member of the second group.
        second: usize,
        /// What was given as their similarity.
        value: f32,
    },
    /// A square matrix differs from its transpose.
    #[error("the similarity of {first} and {second} differs from that of {second} and {first}")]
    #[non_exhaustive]
    Asymmetric {
        /// The lower item.
        first: usize,
        /// The higher item.
        second: usize,
    },
    /// The number of similarities does not fit the number of items.
    #[error("expected {expected} similarities, found {found}")]
    #[non_exhaustive]
    WrongLength {
        /// How many values the items need.
        expected: usize,
        /// How many were given.
        found: usize,
    },
    /// The similarity matrix would pass the limit on its size.
    #[error("a similarity matrix of {item_count} items is past the limit of {limit}")]
    #[non_exhaustive]
    TooManyItems {
        /// How many items were asked for.
        item_count: usize,
        /// The most that are allowed.
        limit: usize,
    },
    /// The similarity matrix cannot be allocated.
    #[error("a similarity matrix of {item_count} items does not fit in memory")]
    #[non_exhaustive]
    TooLarge {
        /// How many items were asked for.
        item_count: usize,
    },
    /// The constraints cannot be met.
    #[error(transparent)]
    Constraint(#[from] crate::ConstraintError),
    /// A related pair names an item that is not there.
    #[error("the related item {item} is not among the {item_count} items")]
    #[non_exhaustive]
    UnknownItem {
        /// The item.
        item: usize,
        /// How many items there are.
        item_count: usize,
    },
    /// A threshold is NaN.
    #[error("the threshold is NaN")]
    NanThreshold,
    /// No cut of the dendrogram has that many groups.
    #[error("cannot cut {item_count} items into {requested} groups")]
    #[non_exhaustive]
    GroupCount {
        /// How many groups were asked for.
        requested: usize,
        /// How many items there are.
        item_count: usize,
    },
    /// The answer needs merges that clustering stopped short of.
    #[error("clustering stopped at similarity {threshold}, and this needs the merges below it")]
    #[non_exhaustive]
    StoppedEarly {
        /// The threshold that was given to `stop_at`.
        threshold: f32,
    },
    /// The second stage of a clustering is not over the groups that the first leaves.
    #[error("the first stage leaves {group_count} groups, but the second has {item_count} items")]
    #[non_exhaustive]
    StageMismatch {
        /// How many groups the first stage leaves.
        group_count: usize,
        /// How many items the second stage has.
        item_count: usize,
    },
    /// SciPy has no linkage matrix for fewer than two items.
    #[error("a linkage matrix needs at least two items")]
    NoMerges,
    /// SciPy takes no merge at a distance that is negative or not finite.
    #[error("merge {merge} is at distance {height}, but must be finite and not negative")]
    #[non_exhaustive]
    InvalidHeight {
        /// The place of the merge in the dendrogram.
        merge: usize,
        /// Its distance.
        height: f64,
    },
}
