//! What the caller gives a triple model.

use std::fmt;

use sentplan_cluster::{Constraints, Strategy};
use sentplan_features::{Context, Realizer, Triple};

/// A set of triples to score or group, and the terms on which.
#[derive(Clone)]
#[must_use]
pub struct TripleRequest<'a> {
    pub(super) triples: &'a [Triple],
    pub(super) context: &'a Context,
    pub(super) constraints: Constraints<'a>,
    pub(super) realizer: Option<&'a dyn Realizer>,
    pub(super) strategy: Option<Strategy>,
}

impl<'a> TripleRequest<'a> {
    /// A request with no constraints.
    pub fn new(triples: &'a [Triple], context: &'a Context) -> Self {
        Self { triples, context, constraints: Constraints::new(), realizer: None, strategy: None }
    }

    /// Sets the hard constraints.
    pub fn constraints(self, constraints: Constraints<'a>) -> Self {
        Self { constraints, ..self }
    }

    /// Takes the complexity of a group from this realizer.
    pub fn realizer(self, realizer: &'a dyn Realizer) -> Self {
        Self { realizer: Some(realizer), ..self }
    }

    /// Searches in this way, in place of the model's own method.
    pub fn strategy(self, strategy: Strategy) -> Self {
        Self { strategy: Some(strategy), ..self }
    }
}

impl fmt::Debug for TripleRequest<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TripleRequest").field("triples", &self.triples).finish_non_exhaustive()
    }
}
