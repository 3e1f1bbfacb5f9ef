use sentplan_cluster::Partition;
use serde::{Deserialize, Serialize};

/// Fragments in groups, one group for each sentence. Every fragment is in exactly one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FragmentPlan {
    pub(super) groups: Partition,
}

impl FragmentPlan {
    /// The indices of each sentence's fragments, ordered by their lowest.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = &[usize]> {
        self.groups.groups()
    }

    /// The groups as a partition.
    pub fn partition(&self) -> &Partition {
        &self.groups
    }
}
