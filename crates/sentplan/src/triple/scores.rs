//! The measures of a triple planner.

use std::sync::Arc;

use sentplan_cluster::Partition;
use sentplan_metrics::PairScores;
use sentplan_triples::TripleSet;

/// One system's results on the sets of a corpus.
#[derive(Clone, Debug)]
pub struct TripleScores {
    outcomes: Vec<Outcome>,
}

#[derive(Clone, Debug)]
struct Outcome {
    set: Arc<TripleSet>,
    pairs: PairScores,
    is_exact: bool,
}

impl TripleScores {
    /// `plans` has one for each set.
    pub(super) fn new(sets: &[Arc<TripleSet>], plans: &[Partition]) -> Self {
        let outcomes = sets.iter().zip(plans).map(|(set, plan)| {
            let references: Vec<Partition> =
                set.complete_references().flat_map(Partition::from_groups).collect();
            let pairs =
                references.iter().flat_map(|gold| PairScores::new(gold.labels(), plan.labels()));
            Outcome {
                set: Arc::clone(set),
                pairs: pairs.sum(),
                is_exact: references.contains(plan),
            }
        });
        Self { outcomes: outcomes.collect() }
    }

    /// The results on the sets that pass `test`.
    #[must_use]
    pub fn filter(&self, test: impl Fn(&TripleSet) -> bool) -> Self {
        Self {
            outcomes: self.outcomes.iter().filter(|outcome| test(&outcome.set)).cloned().collect(),
        }
    }

    /// The number of sets.
    pub fn set_count(&self) -> usize {
        self.outcomes.len()
    }

    /// Pairwise precision, recall and F, pooled over every reference of every set.
    pub fn pairs(&self) -> PairScores {
        self.outcomes.iter().map(|outcome| outcome.pairs).sum()
    }

    /// The share of sets whose plan is one of their references.
    pub fn exact(&self) -> f64 {
        self.outcomes.iter().filter(|outcome| outcome.is_exact).count() as f64
            / self.set_count().max(1) as f64
    }
}
