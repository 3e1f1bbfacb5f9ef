//! The similarities, merges and groups that a model finds in a document.

use sentplan_cluster::{Dendrogram, Partition, SimilarityMatrix};

use super::{FragmentModel, FragmentRequest, GroupError, LEAST_THRESHOLD, Scoring};

impl FragmentModel {
    /// For every pair of fragments, the probability that it shares a sentence.
    ///
    /// # Errors
    /// If the extra features are not the model's, or the matrix does not fit in memory.
    pub fn similarities(
        &self,
        request: &FragmentRequest<'_>,
    ) -> Result<SimilarityMatrix, GroupError> {
        Ok(Scoring::new(self, request)?.matrix()?)
    }

    /// The merges of the fragments, down to a similarity of 0.0001.
    ///
    /// # Errors
    /// As for [`group`](Self::group).
    pub fn dendrogram(&self, request: &FragmentRequest<'_>) -> Result<Dendrogram, GroupError> {
        Ok(Scoring::new(self, request)?.dendrogram(LEAST_THRESHOLD)?)
    }

    /// Groups the fragments.
    ///
    /// # Errors
    /// If the constraints contradict each other, or the extra features are not the model's or
    /// are not finite.
    pub fn group(&self, request: &FragmentRequest<'_>) -> Result<Partition, GroupError> {
        let threshold = self.threshold(request);
        Ok(Scoring::new(self, request)?.dendrogram(threshold)?.cut_at(threshold)?)
    }
}
