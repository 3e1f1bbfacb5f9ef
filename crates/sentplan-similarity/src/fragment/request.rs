//! What the caller gives a fragment model.

use std::fmt;
use std::sync::Arc;

use sentplan_cluster::Constraints;
use sentplan_features::Fragment;

use super::GroupError;

type PairValue<'a> = Arc<dyn Fn(&Fragment, &Fragment) -> f32 + Send + Sync + 'a>;

/// A feature of your own, such as the cosine of two embeddings.
///
/// A model file holds only its name, so planning needs the same feature again. It must be
/// finite, and the same for both orders of a pair.
#[derive(Clone)]
pub struct ExtraFeature<'a> {
    pub(crate) name: String,
    pub(crate) value: PairValue<'a>,
}

impl<'a> ExtraFeature<'a> {
    /// Names a function of two fragments.
    pub fn new(
        name: impl Into<String>,
        value: impl Fn(&Fragment, &Fragment) -> f32 + Send + Sync + 'a,
    ) -> Self {
        Self { name: name.into(), value: Arc::new(value) }
    }
}

impl fmt::Debug for ExtraFeature<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("ExtraFeature").field(&self.name).finish()
    }
}

/// One document's fragments to group, and the terms on which.
#[derive(Clone, Debug)]
#[must_use]
pub struct FragmentRequest<'a> {
    pub(crate) fragments: &'a [Fragment],
    pub(super) constraints: Constraints<'a>,
    pub(super) extras: &'a [ExtraFeature<'a>],
    pub(crate) keeps_order: bool,
    pub(super) length: f32,
    pub(super) scores_all_pairs: bool,
    pub(super) max_matrix_items: usize,
}

impl<'a> FragmentRequest<'a> {
    /// The default of [`max_matrix_items`](Self::max_matrix_items).
    pub const DEFAULT_MAX_MATRIX_ITEMS: usize = 20_000;

    /// A request with no constraints.
    pub fn new(fragments: &'a [Fragment]) -> Self {
        Self {
            fragments,
            constraints: Constraints::new(),
            extras: &[],
            keeps_order: false,
            length: 0.0,
            scores_all_pairs: false,
            max_matrix_items: Self::DEFAULT_MAX_MATRIX_ITEMS,
        }
    }

    /// Sets the hard constraints.
    pub fn constraints(self, constraints: Constraints<'a>) -> Self {
        Self { constraints, ..self }
    }

    /// Supplies the extra features that the model was trained with.
    pub fn extra_features(self, extras: &'a [ExtraFeature<'a>]) -> Self {
        Self { extras, ..self }
    }

    /// Joins neighbours only, at the threshold that was tuned for fragments in reading order.
    pub fn keep_order(self, keeps_order: bool) -> Self {
        Self { keeps_order, ..self }
    }

    /// Lowers the log odds of the threshold by this much, which makes sentences longer.
    pub fn length(self, length: f32) -> Self {
        Self { length, ..self }
    }

    /// Scores every pair, and not only those that the index finds. A prose model ignores this.
    pub fn all_pairs(self, scores_all_pairs: bool) -> Self {
        Self { scores_all_pairs, ..self }
    }

    /// Refuses to score every pair of more fragments than this, which takes quadratic memory.
    pub fn max_matrix_items(self, max_matrix_items: usize) -> Self {
        Self { max_matrix_items, ..self }
    }

    /// The extra features in a model's order, if they are just those that it was trained with.
    pub(super) fn extras_named(
        &self,
        names: &[String],
    ) -> Result<Vec<&'a ExtraFeature<'a>>, GroupError> {
        if let Some(unused) = self.extras.iter().find(|extra| !names.contains(&extra.name)) {
            return Err(GroupError::UnusedFeature { name: unused.name.clone() });
        }
        let supplied = |name: &String| {
            let extra = self.extras.iter().find(|extra| extra.name == *name);
            extra.ok_or_else(|| GroupError::MissingFeature { name: name.clone() })
        };
        names.iter().map(supplied).collect()
    }

    pub(super) fn is_parsed(&self) -> bool {
        self.fragments.iter().all(|fragment| fragment.root().is_some())
    }

    /// The most fragments that a model joins of its own accord. Parsed ones get the splitter's
    /// cap. Plain text is often a list of facts about one thing, which would run on.
    pub(super) fn largest_group(&self) -> usize {
        if self.is_parsed() { 16 } else { (4.0 + self.length).round().clamp(2.0, 16.0) as usize }
    }
}
