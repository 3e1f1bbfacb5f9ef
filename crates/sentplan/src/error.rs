//! The one error type, which wraps those of the parts.

use sentplan_cluster::{
    ClusterError, ConstraintError, HmetisError, HypergraphError, PartitionError, PartitionerError,
    SearchError,
};
use sentplan_fragments::{SplitError, WordError};
use sentplan_metrics::MetricError;
use sentplan_realize::TemplateError;
use sentplan_similarity::{GroupError, ModelError};

/// Any error of sentplan. The errors of its parts convert to it with `?`.
///
/// ```
/// use sentplan::{Constraint, ConstraintError, Error, TriplePlanner};
///
/// let planner = TriplePlanner::rules_only().together(0, 1).apart(0, 1);
/// let error = planner.plan([["Ann", "likes", "tea"], ["Ann", "likes", "jam"]]).unwrap_err();
/// let Error::Constraint(ConstraintError::Contradiction { items, forbidden_by, .. }) = error else {
///     panic!("{error}");
/// };
/// assert_eq!((items, forbidden_by), (vec![0, 1], Constraint::Apart(0, 1)));
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The constraints contradict each other, or name an item that is not there. Whichever part
    /// finds that, it is reported as this.
    #[error(transparent)]
    Constraint(#[from] ConstraintError),
    /// A fragment planner's `length` is NaN or infinite.
    #[error("`length` must be finite")]
    #[non_exhaustive]
    InvalidLength,
    /// A planner was given more fragments or facts than its limit.
    #[error("there are more than {limit} items to plan; `max_input_items` raises the limit")]
    #[non_exhaustive]
    TooManyItems {
        /// The limit.
        limit: usize,
    },
    /// The caller's realizer refuses a single fact, or a group that `together` forces.
    #[error("the realizer has no sentence for the facts {facts:?}, which cannot be parted")]
    #[non_exhaustive]
    Unsayable {
        /// Their indices.
        facts: Vec<usize>,
    },
    /// The caller's realizer accepted each group, but then gave no sentence for one.
    #[error("the realizer did not give one sentence for each group that it had accepted")]
    #[non_exhaustive]
    Unrealized,
    /// A file of CoNLL or plain text is unreadable or malformed.
    #[error(transparent)]
    ReadFragments(#[from] sentplan_fragments::ReadError),
    /// A file of triples is unreadable or malformed.
    #[error(transparent)]
    ReadTriples(#[from] sentplan_triples::ReadError),
    /// A struct or a map cannot be made into facts.
    #[error(transparent)]
    Record(#[from] sentplan_triples::RecordError),
    /// An hMETIS file is unreadable or malformed.
    #[error(transparent)]
    ReadHmetis(#[from] HmetisError),
    /// Words or text do not make a fragment.
    #[error(transparent)]
    Word(#[from] WordError),
    /// A sentence cannot be made into fragments.
    #[error(transparent)]
    Split(#[from] SplitError),
    /// A template is malformed.
    #[error(transparent)]
    Template(#[from] TemplateError),
    /// A model file cannot be read or written.
    #[error(transparent)]
    Model(#[from] ModelError),
    /// A model cannot group the fragments as asked.
    #[error(transparent)]
    Group(GroupError),
    /// Clustering failed.
    #[error(transparent)]
    Cluster(ClusterError),
    /// The search for groups of facts failed.
    #[error(transparent)]
    Search(SearchError),
    /// Groups do not hold each item once.
    #[error(transparent)]
    Partition(#[from] PartitionError),
    /// A hypergraph is invalid.
    #[error(transparent)]
    Hypergraph(#[from] HypergraphError),
    /// A hypergraph cannot be partitioned as asked.
    #[error(transparent)]
    Partitioner(#[from] PartitionerError),
    /// A score is not defined for its input.
    #[error(transparent)]
    Metric(#[from] MetricError),
    /// A model could not be fitted.
    #[cfg(feature = "train")]
    #[error(transparent)]
    Train(#[from] sentplan_similarity::TrainError),
    /// A corpus has nothing to train or evaluate on.
    #[cfg(feature = "train")]
    #[error(
        "the corpus has no fragment, or no set of two or more triples with a reference that places each once"
    )]
    #[non_exhaustive]
    EmptyCorpus,
    /// A planner with `together` or `apart` was to be evaluated.
    #[cfg(feature = "train")]
    #[error("`together` and `apart` name the items of one input, so they cannot apply to a corpus")]
    #[non_exhaustive]
    IndicesInCorpus,
    /// Cross-validation needs from two folds to one for each set.
    #[cfg(feature = "train")]
    #[error("cannot make {folds} folds of {sets} sets")]
    #[non_exhaustive]
    Folds {
        /// The folds asked for.
        folds: usize,
        /// The sets.
        sets: usize,
    },
}

impl From<ClusterError> for Error {
    fn from(error: ClusterError) -> Self {
        match error {
            ClusterError::Constraint(cause) => cause.into(),
            error => Self::Cluster(error),
        }
    }
}

impl From<SearchError> for Error {
    fn from(error: SearchError) -> Self {
        match error {
            SearchError::Constraint(cause) => cause.into(),
            error => Self::Search(error),
        }
    }
}

impl From<GroupError> for Error {
    fn from(error: GroupError) -> Self {
        match error {
            GroupError::Cluster(cause) => cause.into(),
            error => Self::Group(error),
        }
    }
}
