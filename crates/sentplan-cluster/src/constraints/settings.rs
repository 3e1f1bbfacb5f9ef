//! The constraints as the caller states them.

use std::fmt;
use std::sync::Arc;

type GroupTest<'a> = Arc<dyn Fn(&[usize]) -> bool + Send + Sync + 'a>;
type PairTest<'a> = Arc<dyn Fn(usize, usize) -> bool + Send + Sync + 'a>;

/// What every group must meet. Items are indices into the input.
///
/// ```
/// use sentplan_cluster::{Constraints, SetSearch};
///
/// let the_more_the_better = |group: &[usize]| Some(group.len().pow(2) as f64);
/// let constraints = Constraints::new().max_items(2).together(0, 3).apart(1, 2);
/// let groups = SetSearch::new(4).constraints(constraints).run(&the_more_the_better)?;
/// assert_eq!(groups.to_groups(), [vec![0, 3], vec![1], vec![2]]);
/// # Ok::<(), sentplan_cluster::SearchError>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Constraints<'a> {
    pub(super) max_items: Option<usize>,
    pub(super) together: Vec<(usize, usize)>,
    pub(super) apart: Vec<(usize, usize)>,
    pub(super) accept: Vec<GroupTest<'a>>,
    pub(super) favoured: Vec<Vec<usize>>,
    pub(super) pregroup: Vec<PairTest<'a>>,
}

impl<'a> Constraints<'a> {
    /// No constraints.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether there is no constraint at all.
    pub fn is_empty(&self) -> bool {
        self.max_items.is_none()
            && self.favoured.is_empty()
            && self.together.len() + self.apart.len() + self.accept.len() + self.pregroup.len() == 0
    }

    /// Allows no group more items than this.
    pub fn max_items(self, limit: usize) -> Self {
        Self { max_items: Some(limit), ..self }
    }

    /// Keeps two items in one group.
    pub fn together(mut self, a: usize, b: usize) -> Self {
        self.together.push((a, b));
        self
    }

    /// Keeps two items in different groups.
    pub fn apart(mut self, a: usize, b: usize) -> Self {
        self.apart.push((a, b));
        self
    }

    /// Allows only the groups that pass `test`, which gets their items in ascending order.
    ///
    /// It must pass the smallest groups there can be: single items, and those that
    /// [`together`](Self::together) forces. With several tests, a group must pass all.
    pub fn accept(mut self, test: impl Fn(&[usize]) -> bool + Send + Sync + 'a) -> Self {
        self.accept.push(Arc::new(test));
        self
    }

    /// Before any search and any [`pregroup`](Self::pregroup), joins these items. If that would
    /// break a constraint, it joins each with the one before where it can. Unlike `pregroup`, it
    /// tests no other pair. Items that are not there are ignored.
    ///
    /// ```
    /// use sentplan_cluster::{Constraints, SetSearch};
    ///
    /// let constraints = Constraints::new().max_items(2).pregroup_items([0, 2, 3, 4]);
    /// let groups = SetSearch::new(5).constraints(constraints).run(&|_: &[usize]| Some(1.0))?;
    /// assert_eq!(groups.to_groups(), [vec![0, 2], vec![1], vec![3, 4]]);
    /// # Ok::<(), sentplan_cluster::SearchError>(())
    /// ```
    pub fn pregroup_items(mut self, items: impl IntoIterator<Item = usize>) -> Self {
        self.favoured.push(items.into_iter().collect());
        self
    }

    /// Before any search, joins the groups of each pair `a < b` that passes `test`, unless that
    /// would break a constraint. Every pair is tested.
    pub fn pregroup(mut self, test: impl Fn(usize, usize) -> bool + Send + Sync + 'a) -> Self {
        self.pregroup.push(Arc::new(test));
        self
    }
}

impl fmt::Debug for Constraints<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Constraints")
            .field("max_items", &self.max_items)
            .field("together", &self.together)
            .field("apart", &self.apart)
            .finish_non_exhaustive()
    }
}
