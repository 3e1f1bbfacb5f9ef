//! The similarities, merges and groups that a model finds in a document.

use sentplan_cluster::{Dendrogram, Partition, SimilarityMatrix};

use super::prose::ProseScoring;
use super::{FragmentModel, FragmentRequest, GroupError, LEAST_THRESHOLD, Scorer, Scoring};

impl FragmentModel {
    /// For every pair of fragments, the probability that it shares a sentence.
    ///
    /// # Errors
    /// If the extra features are not the model's, or the matrix does not fit in memory.
    pub fn similarities(
        &self,
        request: &FragmentRequest<'_>,
    ) -> Result<SimilarityMatrix, GroupError> {
        Ok(match &self.learnt.scorer {
            Scorer::Prose(forest) => ProseScoring::new(self, forest, request)?.matrix()?,
            _ => Scoring::new(self, request)?.matrix()?,
        })
    }

    /// The merges of the fragments, down to a similarity of 0.0001.
    ///
    /// # Errors
    /// As for [`group`](Self::group).
    pub fn dendrogram(&self, request: &FragmentRequest<'_>) -> Result<Dendrogram, GroupError> {
        self.merges_down_to(LEAST_THRESHOLD, request)
    }

    /// Groups the fragments.
    ///
    /// # Errors
    /// If the constraints contradict each other, or the extra features are not the model's or
    /// are not finite.
    pub fn group(&self, request: &FragmentRequest<'_>) -> Result<Partition, GroupError> {
        let threshold = self.threshold(request);
        Ok(self.merges_down_to(threshold, request)?.cut_at(threshold)?)
    }

    fn merges_down_to(
        &self,
        least: f32,
        request: &FragmentRequest<'_>,
    ) -> Result<Dendrogram, GroupError> {
        Ok(match &self.learnt.scorer {
            Scorer::Prose(forest) => ProseScoring::new(self, forest, request)?.dendrogram(least)?,
            _ => Scoring::new(self, request)?.dendrogram(least)?,
        })
    }
}
