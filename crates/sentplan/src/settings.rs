//! The planners' settings, as data.

use sentplan_realize::Fuser;
use sentplan_similarity::FragmentRequest;
use sentplan_triples::Context;
use serde::{Deserialize, Serialize};

use crate::{Error, PlanConstraint};

/// Everything about a [`FragmentPlanner`](crate::FragmentPlanner) but its model and your functions.
///
/// Each key is the name of the planner's method that sets it, and may be left out.
///
/// ```
/// # #[cfg(feature = "open-models")] {
/// use sentplan::FragmentPlanner;
///
/// let settings = serde_json::from_str(r#"{"max_fragments": 2, "apart": [[0, 1]]}"#)?;
/// let planner = FragmentPlanner::default().replace_settings(settings);
/// assert_eq!(planner.settings(), FragmentPlanner::default().max_fragments(2).apart(0, 1).settings());
/// # }
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FragmentSettings {
    pub(crate) length: f32,
    pub(crate) max_fragments: Option<usize>,
    pub(crate) together: Vec<[usize; 2]>,
    pub(crate) apart: Vec<[usize; 2]>,
    pub(crate) keep_order: bool,
    pub(crate) all_pairs: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) join_neighbours: Option<usize>,
    pub(crate) fuser: Fuser,
    pub(crate) max_input_items: usize,
    pub(crate) max_matrix_items: usize,
}

impl Default for FragmentSettings {
    fn default() -> Self {
        Self {
            length: 0.0,
            max_fragments: None,
            together: Vec::new(),
            apart: Vec::new(),
            keep_order: false,
            all_pairs: false,
            join_neighbours: None,
            fuser: Fuser::new(),
            max_input_items: 1_000_000,
            max_matrix_items: FragmentRequest::DEFAULT_MAX_MATRIX_ITEMS,
        }
    }
}

impl FragmentSettings {
    pub(crate) fn check(&self, fragment_count: usize) -> Result<(), Error> {
        if !self.length.is_finite() {
            return Err(Error::InvalidLength);
        }
        check_item_count(fragment_count, self.max_input_items)
    }

    pub(crate) fn constraints(&self) -> Vec<PlanConstraint> {
        constraints(self.max_fragments, &self.together, &self.apart)
    }
}

/// Everything about a [`TriplePlanner`](crate::TriplePlanner) but its model, its realizer and your
/// functions.
///
/// Each key is the name of the planner's method that sets it, and may be left out.
///
/// ```
/// use sentplan::TriplePlanner;
///
/// let saved = serde_json::to_string(TriplePlanner::rules_only().together(0, 1).settings())?;
/// let planner = TriplePlanner::rules_only().replace_settings(serde_json::from_str(&saved)?);
/// let plan = planner.plan([["Ann", "likes", "tea"], ["Ann", "likes", "jam"]])?;
/// assert_eq!(plan.text(), "Ann likes tea and jam.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TripleSettings {
    pub(crate) context: Context,
    pub(crate) max_facts: Option<usize>,
    pub(crate) together: Vec<[usize; 2]>,
    pub(crate) apart: Vec<[usize; 2]>,
    pub(crate) keep_order: bool,
    pub(crate) max_input_items: usize,
}

impl Default for TripleSettings {
    fn default() -> Self {
        Self {
            context: Context::default(),
            max_facts: None,
            together: Vec::new(),
            apart: Vec::new(),
            keep_order: false,
            max_input_items: 100_000,
        }
    }
}

impl TripleSettings {
    pub(crate) fn constraints(&self) -> Vec<PlanConstraint> {
        constraints(self.max_facts, &self.together, &self.apart)
    }
}

fn constraints(
    max_items: Option<usize>,
    together: &[[usize; 2]],
    apart: &[[usize; 2]],
) -> Vec<PlanConstraint> {
    let together = together.iter().map(|&[a, b]| PlanConstraint::Together(a, b));
    let apart = apart.iter().map(|&[a, b]| PlanConstraint::Apart(a, b));
    together.chain(apart).chain(max_items.map(PlanConstraint::MaxItems)).collect()
}

/// The first items of an input: enough to show that there are too many, if there are.
pub(crate) fn bounded<T>(
    items: impl IntoIterator<Item = T>,
    limit: usize,
) -> impl Iterator<Item = T> {
    items.into_iter().take(limit.saturating_add(1))
}

pub(crate) fn check_item_count(count: usize, limit: usize) -> Result<(), Error> {
    if count <= limit { Ok(()) } else { Err(Error::TooManyItems { limit }) }
}

#[cfg(feature = "train")]
pub(crate) fn check_fit_for_corpus(constraints: &[PlanConstraint]) -> Result<(), Error> {
    let names_items = |constraint: &PlanConstraint| {
        matches!(constraint, PlanConstraint::Together(..) | PlanConstraint::Apart(..))
    };
    if constraints.iter().any(names_items) { Err(Error::IndicesInCorpus) } else { Ok(()) }
}
