//! What can go wrong while grouping fragments.

use sentplan_cluster::ClusterError;

/// Why fragments could not be grouped.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum GroupError {
    /// The constraints contradict each other, or a similarity is not finite.
    #[error(transparent)]
    Cluster(#[from] ClusterError),
    /// Every pair was to be scored, of more fragments than the limit for that.
    #[error("cannot score every pair of {fragments} fragments; `max_matrix_items` is {limit}")]
    #[non_exhaustive]
    TooManyPairs {
        /// How many fragments there are.
        fragments: usize,
        /// The most that are allowed.
        limit: usize,
    },
    /// The model was trained with an extra feature that has not been supplied.
    #[error("the model was trained with the extra feature `{name}`; supply it when planning too")]
    #[non_exhaustive]
    MissingFeature {
        /// The feature.
        name: String,
    },
    /// An extra feature has been supplied that the model was not trained with.
    #[error("the model was not trained with the extra feature `{name}`")]
    #[non_exhaustive]
    UnusedFeature {
        /// The feature.
        name: String,
    },
}
