//! The triple planner's explanations.

use sentplan_triples::{ToTriple, Triple, TripleSet};

use super::TriplePlanner;
use super::planning::Problem;
use crate::explanation::explain_search;
use crate::settings::bounded;
use crate::{Error, Explanation};

impl TriplePlanner<'_> {
    /// Plans as [`plan`](Self::plan) does, and gives the reasons.
    ///
    /// It plans again without each constraint, so your functions are called more often.
    ///
    /// ```
    /// # #[cfg(feature = "open-models")] {
    /// let facts = [["Ann", "likes", "tea"], ["Ann", "likes", "coffee"]];
    /// let explanation = sentplan::TriplePlanner::default().explain(facts)?;
    /// let rejected = explanation.sentences()[0].alternative().unwrap();
    /// assert!(matches!(rejected.change(), sentplan::Change::Split { items, .. } if items == &[1]));
    /// assert!(rejected.score().value() < 0.0);
    /// println!("{explanation}");
    /// # }
    /// # Ok::<(), sentplan::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`plan`](Self::plan).
    pub fn explain(
        &self,
        rows: impl IntoIterator<Item = impl ToTriple>,
    ) -> Result<Explanation, Error> {
        self.explain_set(&TripleSet::new(bounded(rows, self.settings.max_input_items)))
    }

    /// Plans as [`plan_set`](Self::plan_set) does, and gives the reasons.
    ///
    /// ```
    /// use sentplan::{PatternRule, PlanConstraint, TriplePlanner, TripleSet};
    ///
    /// let set = TripleSet::new([["Rye", "sown", "autumn"], ["Rye", "reaped", "summer"]]);
    /// let planner = TriplePlanner::rules_only().rule(PatternRule::predicates("sown", "reaped"));
    /// assert_eq!(planner.explain_set(&set)?.sentences()[0].constraints(), [PlanConstraint::Rule(0)]);
    /// # Ok::<(), sentplan::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`plan`](Self::plan).
    pub fn explain_set(&self, set: &TripleSet) -> Result<Explanation, Error> {
        let problem = Problem::new(self, set)?;
        let inspector =
            self.model().map(|model| model.inspect(&problem.request(self.settings.keep_order)));
        let items = set.triples().iter().map(Triple::to_string).collect();
        Ok(explain_search(&problem, inspector.as_ref(), problem.plan()?, items))
    }
}
