//! The search's settings and entry point, which picks an algorithm.

use serde::{Deserialize, Serialize};

use super::error::{EXACT_AT_MOST, SearchError};
use super::space::Space;
use super::{Group, candidates, exact, greedy_cover, in_order, large, min_cut};
use crate::constraints::{Order, Rules};
use crate::{Constraints, Partition};

/// [`Strategy::Best`] searches exactly up to this many units.
const BEST_IS_EXACT_UP_TO: usize = 12;

/// Rates a set of items as one group. Any `Fn(&[usize]) -> Option<f64>` does.
pub trait SetScore {
    /// The score of these items, given in ascending order, or `None` if they cannot be a group.
    fn score(&self, group: &[usize]) -> Option<f64>;
}

impl<F: Fn(&[usize]) -> Option<f64>> SetScore for F {
    fn score(&self, group: &[usize]) -> Option<f64> {
        self(group)
    }
}

/// How a [`SetSearch`] chooses. The first four seek the highest sum of the groups' scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Strategy {
    /// `Exact` for up to 12 items, and `Multilevel` for more.
    #[default]
    Best,
    /// The optimum, by dynamic programming over subsets. It refuses more than 20 items.
    Exact,
    /// Cuts the graph of related items into small blocks, solves each exactly, then solves
    /// neighbouring groups again and again. Its time is close to linear.
    Multilevel,
    /// The optimum among groups of consecutive items.
    InOrder,
    /// For probabilities: takes the likeliest candidate group that overlaps none taken so far.
    GreedyCover,
    /// For probabilities: candidate groups are hyperedges, cut into k blocks for each k. The
    /// partition with the highest sum of size times probability wins.
    MinCut,
    /// No search: only what the constraints join or pre-group.
    PregroupOnly,
}

impl Strategy {
    /// Whether a search of this many items is sure to find the highest sum that it seeks.
    ///
    /// ```
    /// use sentplan_cluster::Strategy;
    ///
    /// assert!(Strategy::Best.is_exact(12) && !Strategy::Best.is_exact(13));
    /// assert!(Strategy::InOrder.is_exact(1_000));
    /// ```
    pub fn is_exact(self, item_count: usize) -> bool {
        match self {
            Self::Best => item_count <= BEST_IS_EXACT_UP_TO,
            Self::Exact => item_count <= EXACT_AT_MOST,
            Self::InOrder => true,
            Self::Multilevel | Self::GreedyCover | Self::MinCut | Self::PregroupOnly => false,
        }
    }
}

/// Groups items by a score on whole sets. It finds the number of groups itself.
///
/// ```
/// use sentplan_cluster::SetSearch;
///
/// let lengths = [3, 6, 7, 4, 9];
/// let fills_a_line = |group: &[usize]| {
///     let length: u32 = group.iter().map(|&item| lengths[item]).sum();
///     (length <= 10).then(|| f64::from(length * length))
/// };
/// let lines = SetSearch::new(lengths.len()).run(&fills_a_line)?;
/// assert_eq!(lines.to_groups(), [vec![0, 2], vec![1, 3], vec![4]]);
/// # Ok::<(), sentplan_cluster::SearchError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct SetSearch<'a> {
    item_count: usize,
    strategy: Strategy,
    constraints: Constraints<'a>,
    related: Option<Vec<[usize; 2]>>,
    largest_group: usize,
    seed: u64,
}

impl<'a> SetSearch<'a> {
    /// Groups the items `0..item_count`.
    pub fn new(item_count: usize) -> Self {
        let (strategy, constraints) = Default::default();
        Self {
            item_count,
            strategy,
            constraints,
            related: None,
            largest_group: usize::MAX,
            seed: 0,
        }
    }

    /// Sets how to choose.
    pub fn strategy(self, strategy: Strategy) -> Self {
        Self { strategy, ..self }
    }

    /// Sets the hard constraints.
    pub fn constraints(self, constraints: Constraints<'a>) -> Self {
        Self { constraints, ..self }
    }

    /// Names the pairs worth trying together when the items are too many to try every set.
    /// By default all pairs are, which takes quadratic time.
    pub fn related(self, pairs: impl IntoIterator<Item = [usize; 2]>) -> Self {
        Self { related: Some(pairs.into_iter().collect()), ..self }
    }

    /// Tries no larger group than this. Unlike a constraint, it yields to groups that are forced.
    pub fn largest_group(self, largest_group: usize) -> Self {
        Self { largest_group, ..self }
    }

    /// Seeds the random choices. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Searches.
    ///
    /// # Errors
    /// If the constraints contradict each other, a score is not finite, or a single item or
    /// forced group has no score.
    pub fn run(&self, score: &(impl SetScore + ?Sized)) -> Result<Partition, SearchError> {
        let item_count = self.item_count;
        if let Some(&item) =
            self.related.iter().flatten().flatten().find(|&&item| item >= item_count)
        {
            return Err(SearchError::UnknownItem { item, item_count });
        }
        let order = if self.strategy == Strategy::InOrder { Order::Kept } else { Order::Free };
        let rules = Rules::new(&self.constraints, item_count, order)?;
        let score = |group: &[usize]| score.score(group);
        let mut space = Space::new(&rules, &score, self.largest_group)?;
        let groups = self.choose(&mut space)?;
        space.into_partition(&groups)
    }

    fn choose(&self, space: &mut Space<'_>) -> Result<Vec<Group>, SearchError> {
        let units: Vec<Group> = (0..space.unit_count()).map(|unit| vec![unit]).collect();
        let neighbours = |space: &Space<'_>| space.neighbours(self.related.as_deref());
        Ok(match self.strategy {
            Strategy::PregroupOnly => units,
            Strategy::InOrder => in_order::solve(space),
            Strategy::Exact if units.len() > EXACT_AT_MOST => {
                return Err(SearchError::TooManyForExact { item_count: units.len() });
            }
            Strategy::Exact => exact::solve(space, &units),
            Strategy::Best if units.len() <= BEST_IS_EXACT_UP_TO => exact::solve(space, &units),
            Strategy::Best | Strategy::Multilevel => {
                large::solve(&neighbours(space), space, self.seed)?
            }
            Strategy::GreedyCover => {
                let candidates = candidates::ranked(&neighbours(space), space);
                greedy_cover::solve(&candidates, &vec![true; units.len()])
            }
            Strategy::MinCut => {
                let candidates = candidates::ranked(&neighbours(space), space);
                min_cut::solve(&candidates, space, self.seed)?
            }
        })
    }
}
