//! A plan with its reasons, as the caller gets it.

use sentplan_cluster::Dendrogram;
use sentplan_realize::Step;
use serde::{Deserialize, Serialize};

use super::{Alternative, PlanConstraint, Score};
use crate::Plan;

/// A plan, with the reasons for each of its sentences. It displays as a report for people.
///
/// Its *items* are the fragments or facts that were planned, and indices refer to them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub(crate) plan: Plan,
    pub(crate) items: Vec<String>,
    pub(crate) sentences: Vec<SentenceExplanation>,
    pub(crate) dendrogram: Option<Dendrogram>,
    pub(crate) threshold: Option<f32>,
}

impl Explanation {
    /// The plan, exactly as the planner's `plan` gives it.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The words of each item, in the order of the input.
    pub fn items(&self) -> &[String] {
        &self.items
    }

    /// The reasons for each sentence, in the order of [`Plan::sentences`].
    pub fn sentences(&self) -> &[SentenceExplanation] {
        &self.sentences
    }

    /// The merge tree of the fragments. Facts have none.
    ///
    /// Cut at [`threshold`](Self::threshold), it gives the plan's groups. So a merge that
    /// `together` forced has a similarity of `f32::MAX`, one of short neighbours
    /// stands at the threshold, and one that was similar enough but was
    /// not made stands just below the threshold. The tree is complete for up to 300 fragments.
    /// For more, and under the iterative method, it ends at the threshold.
    pub fn dendrogram(&self) -> Option<&Dendrogram> {
        self.dendrogram.as_ref()
    }

    /// The similarity that groups of fragments needed to merge. Facts have none.
    pub fn threshold(&self) -> Option<f32> {
        self.threshold
    }
}

/// The reasons for one sentence. The [`Explanation`] displays them with the items' words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SentenceExplanation {
    pub(crate) score: Option<Score>,
    pub(crate) alternative: Option<Alternative>,
    pub(crate) constraints: Vec<PlanConstraint>,
    #[serde(default)]
    pub(crate) steps: Vec<Step>,
}

impl SentenceExplanation {
    /// For fragments, the similarity of the two parts that merged last. For facts, what the
    /// sentence adds to the plan's total.
    ///
    /// A lone fragment has none; its [`alternative`](Self::alternative) tells why it is alone.
    /// Nor has a sentence that was planned with no model.
    pub fn score(&self) -> Option<&Score> {
        self.score.as_ref()
    }

    /// The best-scoring change to this sentence, if there is one to score.
    ///
    /// For fragments it is the merge with the most similar sentence or, if there is no other,
    /// the split that undoes the last merge. For facts it is the best merge, move or split. It
    /// may break a constraint, but it keeps the order if the planner does.
    pub fn alternative(&self) -> Option<&Alternative> {
        self.alternative.as_ref()
    }

    /// The constraints without which this sentence would be different. If only several together
    /// make a difference, it lists those that the plan without any breaks near this sentence.
    pub fn constraints(&self) -> &[PlanConstraint] {
        &self.constraints
    }

    /// How a prose model's group was worded: the construction of each merge, and then the guard
    /// that keeps each two of its sentences apart, if it is still several.
    ///
    /// ```
    /// # #[cfg(feature = "open-models")] {
    /// use sentplan::{Construction, FragmentPlanner, Step};
    ///
    /// let explanation = FragmentPlanner::prose().explain_text(["Ann likes tea.", "Bob likes tea."])?;
    /// let construction = Construction::List;
    /// assert_eq!(explanation.sentences()[0].steps(), [Step::Merged { construction }]);
    /// # }
    /// # Ok::<(), sentplan::Error>(())
    /// ```
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}
