//! Rules that join two triples by their pattern.

use std::fmt;
use std::sync::Arc;

use sentplan_triples::{Triple, words};

type Test<'a> = Arc<dyn Fn(&Triple, &Triple) -> bool + Send + Sync + 'a>;

/// A pattern that puts two triples in one sentence before any model looks at them.
///
/// A rule yields to the planner's hard constraints. It is tried on every pair of triples.
///
/// ```
/// use sentplan::{PatternRule, TriplePlanner};
///
/// let facts = [["Rye", "sown", "autumn"], ["Rye", "colour", "grey"], ["Rye", "reaped", "summer"]];
/// let planner = TriplePlanner::rules_only().rule(PatternRule::predicates("sown", "reaped"));
/// assert_eq!(planner.plan(facts)?.partition().to_groups(), [vec![0, 2], vec![1]]);
/// # Ok::<(), sentplan::Error>(())
/// ```
#[derive(Clone)]
pub struct PatternRule<'a>(Test<'a>);

impl<'a> PatternRule<'a> {
    /// Your own rule. Two triples match if they pass `test` in either order.
    pub fn new(test: impl Fn(&Triple, &Triple) -> bool + Send + Sync + 'a) -> Self {
        Self(Arc::new(test))
    }

    /// Triples that agree in at least this many of their three slots. The paper's rule has two.
    pub fn shared_slots(slots: usize) -> Self {
        Self::new(move |a, b| {
            let matches = [
                a.subject() == b.subject(),
                a.predicate() == b.predicate(),
                a.object() == b.object(),
            ];
            matches.into_iter().map(usize::from).sum::<usize>() >= slots
        })
    }

    /// Triples about one subject that have these predicates, however they are spelled.
    pub fn predicates(first: &str, second: &str) -> Self {
        let (first, second) = (words(first), words(second));
        Self::new(move |a, b| {
            a.subject() == b.subject()
                && words(a.predicate()) == first
                && words(b.predicate()) == second
        })
    }

    pub(super) fn matches(&self, a: &Triple, b: &Triple) -> bool {
        self.0(a, b) || self.0(b, a)
    }
}

impl fmt::Debug for PatternRule<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PatternRule").finish_non_exhaustive()
    }
}
