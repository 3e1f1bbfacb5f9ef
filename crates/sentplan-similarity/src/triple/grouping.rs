//! The groups that a model finds in a set, and their scores.

use sentplan_cluster::{Partition, SearchError, SetSearch, Strategy};

use super::scoring::Scoring;
use super::{TripleMethod, TripleModel, TripleRequest};

impl TripleModel {
    /// Groups a set of triples.
    ///
    /// # Errors
    /// If the constraints contradict each other.
    pub fn group(&self, request: &TripleRequest<'_>) -> Result<Partition, SearchError> {
        let strategy = request.strategy.unwrap_or(match self.method {
            TripleMethod::Best => Strategy::Best,
            TripleMethod::GreedyCover => Strategy::GreedyCover,
            TripleMethod::MinCut => Strategy::MinCut,
        });
        let scoring = Scoring::new(self, request);
        let wants_probability = matches!(strategy, Strategy::GreedyCover | Strategy::MinCut);
        let score = |group: &[usize]| {
            Some(match group.len() {
                // Only a constraint makes such a group, so every plan has it, and its pairs are many.
                size if size > self.largest_group => 0.0,
                _ if wants_probability => scoring.probability(group),
                _ => scoring.value(group),
            })
        };
        SetSearch::new(request.triples.len())
            .strategy(strategy)
            .constraints(request.constraints.clone())
            .related(scoring.graph().related_pairs())
            .largest_group(self.largest_group)
            .run(&score)
    }

    /// What each group adds to the total that [`TripleMethod::Best`] maximises.
    pub fn scores(&self, request: &TripleRequest<'_>, groups: &Partition) -> Vec<f64> {
        let scoring = Scoring::new(self, request);
        groups.groups().map(|group| scoring.value(group)).collect()
    }
}
