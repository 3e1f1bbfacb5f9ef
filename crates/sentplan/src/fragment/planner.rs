use sentplan_cluster::Partition;
use sentplan_fragments::Fragment;
use sentplan_similarity::FragmentModel;
use serde::{Deserialize, Serialize};

use crate::Error;

/// Decides which fragments of a document share a sentence. See the [crate] docs for an example.
#[derive(Clone, Debug)]
#[must_use]
pub struct FragmentPlanner {
    model: FragmentModel,
}

impl FragmentPlanner {
    /// Plans with a model that you trained or loaded.
    pub fn new(model: FragmentModel) -> Self {
        Self { model }
    }

    /// The model in use.
    pub fn model(&self) -> &FragmentModel {
        &self.model
    }

    /// Groups the fragments of one document.
    ///
    /// # Errors
    /// If their similarity matrix does not fit in memory.
    pub fn plan(&self, fragments: &[Fragment]) -> Result<FragmentPlan, Error> {
        Ok(FragmentPlan { groups: self.model.group(fragments)? })
    }
}

#[cfg(feature = "default-models")]
impl FragmentPlanner {
    /// Plans with the built-in model for fragments that keep their coordinations.
    pub fn keep_conj() -> Self {
        Self::built_in(include_str!("../../models/keep-conj.json"))
    }

    /// Plans with the built-in model for fragments that hold one conjunct each.
    pub fn split_conj() -> Self {
        Self::built_in(include_str!("../../models/split-conj.json"))
    }

    fn built_in(json: &str) -> Self {
        Self::new(FragmentModel::from_json(json).expect("the tests load every built-in model"))
    }
}

/// The same as [`FragmentPlanner::split_conj`].
#[cfg(feature = "default-models")]
impl Default for FragmentPlanner {
    fn default() -> Self {
        Self::split_conj()
    }
}

/// Fragments in groups, one group for each sentence. Every fragment is in exactly one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FragmentPlan {
    groups: Partition,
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
