use std::path::PathBuf;

use sentplan_cluster::{ClusterError, SearchError};
use sentplan_fragments::{ReadError, SplitError};
use sentplan_metrics::MetricError;
use sentplan_similarity::ModelError;

/// Any error of sentplan. The errors of its parts convert to it with `?`.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A CoNLL file is unreadable or malformed.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// A sentence cannot be made into fragments.
    #[error(transparent)]
    Split(#[from] SplitError),
    /// Clustering failed.
    #[error(transparent)]
    Cluster(#[from] ClusterError),
    /// A file of triples is unreadable or malformed.
    #[error(transparent)]
    ReadTriples(#[from] sentplan_triples::ReadError),
    /// No plan meets the constraints.
    #[error(transparent)]
    Search(#[from] SearchError),
    /// A template is malformed.
    #[error(transparent)]
    Template(#[from] sentplan_realize::TemplateError),
    /// The caller's realizer accepted each group, but then gave no sentence for one.
    #[error("the realizer did not give one sentence for each group that it had accepted")]
    Unrealized,
    /// Cross-validation needs from two folds to one for each set.
    #[error("cannot make {folds} folds of {sets} sets")]
    #[non_exhaustive]
    Folds {
        /// The folds asked for.
        folds: usize,
        /// The sets.
        sets: usize,
    },
    /// Fragments could not be grouped.
    #[error(transparent)]
    Group(#[from] sentplan_similarity::GroupError),
    /// Words or text do not make a fragment.
    #[error(transparent)]
    Word(#[from] sentplan_fragments::WordError),
    /// A model file cannot be read or written.
    #[error(transparent)]
    Model(#[from] ModelError),
    /// A score is not defined for its input.
    #[error(transparent)]
    Metric(#[from] MetricError),
    /// A model could not be fitted.
    #[cfg(feature = "train")]
    #[error(transparent)]
    Train(#[from] sentplan_similarity::TrainError),
    /// Something in a file caused another error.
    #[error("{}: {cause}", path.display())]
    #[non_exhaustive]
    InFile {
        /// The file.
        path: PathBuf,
        /// The error, which gives the place within it.
        cause: Box<Error>,
    },
}
