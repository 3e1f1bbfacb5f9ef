//! What can go wrong in training.

use sentplan_cluster::{ClusterError, SearchError};

/// Why a model could not be fitted.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TrainError {
    /// Nothing in the training data shares a sentence.
    #[error("the training data has no positive examples: nothing in it shares a sentence")]
    NoPositiveExamples,
    /// Nothing in the training data contrasts with what shares a sentence.
    #[error(
        "the training data has no negative examples: it needs a second sentence beside a shared one"
    )]
    NoNegativeExamples,
    /// No development document has two items.
    #[error("the development data has no pair to tune the threshold on")]
    NoDevelopmentPairs,
    /// A gold partition does not fit its document.
    #[error("the document has {items} fragments, but its partition has {partitioned}")]
    #[non_exhaustive]
    PartitionMismatch {
        /// Its number of fragments.
        items: usize,
        /// The partition's number of items.
        partitioned: usize,
    },
    /// The penalty is not above 0, or is absurdly large.
    #[error("the regularization must be above 0 and at most 1e12, not {value}")]
    #[non_exhaustive]
    InvalidRegularization {
        /// The setting.
        value: f64,
    },
    /// An extra feature is NaN or infinite.
    #[error("an extra feature is not finite for the fragments {pair:?} of a training document")]
    #[non_exhaustive]
    FeatureNotFinite {
        /// Their indices in the document.
        pair: [usize; 2],
    },
    /// The optimiser stopped short of a minimum.
    #[error("logistic regression did not converge; raise the regularization")]
    NotConverged,
    /// Clustering the development data failed.
    #[error(transparent)]
    Cluster(#[from] ClusterError),
    /// An extra feature is not as the model expects.
    #[error(transparent)]
    Group(#[from] crate::GroupError),
    /// Planning the development data failed.
    #[error(transparent)]
    Search(#[from] SearchError),
}
