//! A score, and the features that weighed most in it.

use sentplan_similarity::{LogOdds, Term};
use serde::{Deserialize, Serialize};

/// How many features an attribution names.
const HEAVIEST: usize = 8;

/// A number that the planner went by, and where it came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub(crate) value: f64,
    pub(crate) evidence: Evidence,
}

impl Score {
    /// The number. Higher is better.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// Where it came from.
    pub fn evidence(&self) -> &Evidence {
        &self.evidence
    }

    /// The features that weighed most, heaviest first. Empty unless the evidence is features.
    pub fn features(&self) -> &[FeatureWeight] {
        match &self.evidence {
            Evidence::Features(attribution) => attribution.features(),
            Evidence::NothingShared | Evidence::OwnSimilarity => &[],
        }
    }
}

/// Where a [`Score`] came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Evidence {
    /// A model's features.
    Features(Attribution),
    /// The items share no content word or entity, so the model refused them without weighing
    /// any feature.
    NothingShared,
    /// Your own similarity, which has no features.
    OwnSimilarity,
}

impl Evidence {
    /// Keeps the heaviest terms. A model gives none for items that share too little.
    pub(crate) fn from_log_odds(log_odds: Option<LogOdds>, meaning: fn(&str) -> String) -> Self {
        let Some(LogOdds { baseline, mut terms, pair, .. }) = log_odds else {
            return Self::NothingShared;
        };
        terms.sort_by(|a, b| b.weight.abs().total_cmp(&a.weight.abs()));
        // Terms that cancel may leave a rounding error.
        let named = terms.iter().take(HEAVIEST).take_while(|term| term.weight.abs() > 1e-9).count();
        let remainder = terms.drain(named..).fold(0.0, |sum, term| sum + term.weight);
        let feature = |Term { name, value, weight, .. }| FeatureWeight {
            meaning: meaning(&name),
            name,
            value,
            weight,
        };
        let features = terms.into_iter().map(feature).collect();
        Self::Features(Attribution { pair, baseline, features, remainder })
    }
}

/// A model's log odds as a sum: the baseline, the heaviest features, and the remainder.
///
/// For fragments they are the log odds of a similarity. For facts they are the score itself,
/// except that with the paper's features a group scores its size times its probability.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attribution {
    pub(crate) pair: Option<[usize; 2]>,
    pub(crate) baseline: f64,
    pub(crate) features: Vec<FeatureWeight>,
    pub(crate) remainder: f64,
}

impl Attribution {
    /// The pair of fragments whose log odds these are: the most similar pair between two groups,
    /// or under complete linkage the least. `None` where the model scores whole groups.
    pub fn pair(&self) -> Option<[usize; 2]> {
        self.pair
    }

    /// The log odds before any feature counts.
    pub fn baseline(&self) -> f64 {
        self.baseline
    }

    /// Up to eight features, by descending magnitude of weight.
    pub fn features(&self) -> &[FeatureWeight] {
        &self.features
    }

    /// The weight of all other features together.
    pub fn remainder(&self) -> f64 {
        self.remainder
    }

    /// The whole sum.
    pub fn log_odds(&self) -> f64 {
        self.baseline
            + self.features.iter().map(FeatureWeight::weight).sum::<f64>()
            + self.remainder
    }
}

/// What one feature added to the log odds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FeatureWeight {
    pub(crate) name: String,
    pub(crate) meaning: String,
    pub(crate) value: f64,
    pub(crate) weight: f64,
}

impl FeatureWeight {
    /// Its name in the model, which never changes.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A few plain words for it. The wording may change.
    pub fn meaning(&self) -> &str {
        &self.meaning
    }

    /// Its value here. In an alternative for facts, the change in its value.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// What it added: coefficient × value in a linear model, and in boosted trees the change
    /// at each branch on it along the paths taken.
    pub fn weight(&self) -> f64 {
        self.weight
    }
}
