//! One way to say a group, and how it came about.

use crate::aggregate::Step;
use crate::clause::Clause;

/// A safe way to say a group of items, in one sentence or several.
///
/// [`Discourse::write`](crate::Discourse::write) makes text of it.
#[derive(Clone, Debug)]
pub struct Wording<'p> {
    pub(super) clauses: Vec<Clause<'p>>,
    pub(super) steps: Vec<Step>,
}

impl Wording<'_> {
    /// The merges that made it, in order, and then why each sentence stays apart from the next.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// How many sentences it has.
    pub fn sentence_count(&self) -> usize {
        self.clauses.len()
    }
}
