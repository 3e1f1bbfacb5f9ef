//! One way to say a group, and how it came about.

use super::step::Step;
use crate::clause::Clause;

/// A safe way to say a group of items, in one sentence or several.
///
/// [`Discourse::write`](crate::Discourse::write) makes text of it.
#[derive(Clone, Debug)]
pub struct Wording<'p> {
    pub(crate) items: Vec<usize>,
    pub(crate) clauses: Vec<Clause<'p>>,
    pub(crate) steps: Vec<Step>,
}

impl Wording<'_> {
    /// The items that it says.
    pub fn items(&self) -> &[usize] {
        &self.items
    }

    /// The merges that made it, in order, and then why each sentence stays apart from the next.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// How many sentences it has.
    pub fn sentence_count(&self) -> usize {
        self.clauses.len()
    }
}
