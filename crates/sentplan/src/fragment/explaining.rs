//! The fragment planner's explanations.

use itertools::Itertools;
use sentplan_cluster::{
    ClusterError, Dendrogram, GroupSimilarity, Linkage, Partition, SimilarityMatrix,
    SparseClustering,
};
use sentplan_fragments::Fragment;
use sentplan_similarity::{FragmentInspector, FragmentMethod};

use super::FragmentPlanner;
use super::planner::Similarity;
use super::problem::{Problem, Worded};
use crate::explanation::{Comparison, Merging, Planning, meaning};
use crate::{Error, Evidence, Explanation, PlanConstraint};

impl FragmentPlanner<'_> {
    /// Plans as [`plan`](Self::plan) does, and gives the reasons.
    ///
    /// It plans again without each constraint, and scores pairs that planning skips, so your
    /// functions are called more often.
    ///
    /// ```
    /// use sentplan::{Evidence, Fragment, FragmentPlanner};
    ///
    /// let fragments = [Fragment::from_text("Rye is hardy.")?, Fragment::from_text("Otters swim.")?];
    /// let explanation = FragmentPlanner::from_similarity(0.5, |_| 0.25).explain(&fragments)?;
    /// let rejected = explanation.sentences()[0].alternative().unwrap().score();
    /// assert_eq!((rejected.value(), rejected.evidence()), (0.25, &Evidence::OwnSimilarity));
    /// # Ok::<(), sentplan::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`plan`](Self::plan).
    pub fn explain(&self, fragments: &[Fragment]) -> Result<Explanation, Error> {
        self.with_problem(fragments, |problem| problem.explain())
    }

    /// Plans as [`plan_text`](Self::plan_text) does, and gives the reasons.
    ///
    /// ```
    /// # #[cfg(feature = "open-models")] {
    /// use sentplan::{FragmentPlanner, PlanConstraint};
    ///
    /// let sentences = ["Bacteria are unicellular.", "Fungi have nuclei.", "Bacteria are prokaryotic."];
    /// let explanation = FragmentPlanner::default().apart(0, 2).explain_text(sentences)?;
    /// assert_eq!(explanation.sentences()[0].constraints(), [PlanConstraint::Apart(0, 2)]);
    /// assert_eq!(explanation.sentences()[1].constraints(), []);
    /// println!("{explanation}");
    /// # }
    /// # Ok::<(), sentplan::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`plan_text`](Self::plan_text).
    pub fn explain_text(
        &self,
        sentences: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Explanation, Error> {
        self.explain(&self.fragments_of(sentences)?)
    }
}

impl Problem<'_> {
    fn explain(&self) -> Result<Explanation, Error> {
        let (constraints, settings) = (self.compile(&self.constraints), &self.planner.settings);
        match self.similarity {
            Similarity::Own(own) => {
                let matrix = own.matrix(self.fragments, settings.max_matrix_items)?;
                Replanning::explain(
                    self,
                    Some(&matrix),
                    Merging {
                        comparison: &matrix,
                        merges: own.merges(matrix.clone(), constraints, settings.keep_order)?,
                        threshold: own.threshold,
                        is_linkage: true,
                    },
                )
            }
            Similarity::Model(model) => {
                let request = self.request(constraints, settings.keep_order);
                let inspector = model.inspect(&request)?;
                Replanning::explain(
                    self,
                    None,
                    Merging {
                        comparison: &inspector,
                        merges: inspector.merges()?,
                        threshold: model.threshold(&request),
                        is_linkage: model.method() != FragmentMethod::Iterative,
                    },
                )
            }
        }
    }
}

/// A problem that is solved again under fewer constraints.
struct Replanning<'a> {
    problem: &'a Problem<'a>,
    /// The caller's similarities, which may be costly to ask for again.
    matrix: Option<&'a SimilarityMatrix>,
    similar_groups: Partition,
}

impl<'a> Replanning<'a> {
    fn explain(
        problem: &'a Problem<'a>,
        matrix: Option<&'a SimilarityMatrix>,
        mut merging: Merging<'_, impl Comparison>,
    ) -> Result<Explanation, Error> {
        let similar_groups = merging.merges.cut_at(merging.threshold)?;
        let Worded { plan, steps } = problem.say(&similar_groups);
        if plan.sentences.len() < similar_groups.group_count() {
            let joins = Joins(merging.threshold).of(&similar_groups, &plan.partition())?;
            merging.merges = merging.merges.followed_by(&joins)?;
        }
        let items = problem.fragments.iter().map(Fragment::to_string).collect();
        let mut explanation =
            merging.explain(&Self { problem, matrix, similar_groups }, plan, items)?;
        for (sentence, steps) in explanation.sentences.iter_mut().zip(steps) {
            sentence.steps = steps;
        }
        Ok(explanation)
    }
}

/// The joins of short neighbours as merges, which stand at this threshold.
struct Joins(f32);

impl Joins {
    fn of(&self, groups: &Partition, joined: &Partition) -> Result<Dendrogram, ClusterError> {
        let labels = groups.groups().map(|group| joined.labels()[group[0]]).collect_vec();
        let mut latest = vec![None; joined.group_count()];
        let pairs = labels
            .iter()
            .enumerate()
            .filter_map(|(group, &label)| Some([latest[label].replace(group)?, group]));
        let clustering = SparseClustering::new(pairs);
        clustering.stop_at(self.0).cluster(self, vec![(); labels.len()])
    }
}

impl GroupSimilarity for Joins {
    type Group = ();

    fn similarity(&self, (): &(), (): &()) -> f32 {
        self.0
    }

    fn merge(&self, (): (), (): ()) {}
}

impl Planning for Replanning<'_> {
    fn constraints(&self) -> &[PlanConstraint] {
        &self.problem.constraints
    }

    fn group_under(&self, kept: &[PlanConstraint]) -> Option<Partition> {
        let keeps_order = kept.contains(&PlanConstraint::KeepOrder);
        let mut constraints = self.problem.compile(kept);
        // Having no constraint at all selects another algorithm, which is not what is asked.
        if constraints.is_empty() && self.constraints() != [PlanConstraint::KeepOrder] {
            constraints = constraints.max_items(usize::MAX);
        }
        match self.problem.similarity {
            Similarity::Own(own) => {
                let merges = own.merges(self.matrix?.clone(), constraints, keeps_order);
                merges.ok()?.cut_at(own.threshold).ok()
            }
            Similarity::Model(model) => {
                let groups = model.group(&self.problem.request(constraints, keeps_order)).ok()?;
                self.problem.joined(groups, kept).ok()
            }
        }
    }

    fn refuses(&self, constraint: PlanConstraint, indices: &[usize]) -> bool {
        self.problem.refuses(constraint, indices)
    }

    fn joins(&self, _: PlanConstraint, [a, b]: [usize; 2]) -> bool {
        let labels = self.similar_groups.labels();
        labels[a] != labels[b]
    }
}

impl Comparison for FragmentInspector<'_> {
    fn similarity(&self, a: &[usize], b: &[usize]) -> f32 {
        self.similarity(a, b).unwrap_or_default()
    }

    fn evidence(&self, a: &[usize], b: &[usize]) -> Evidence {
        Evidence::from_log_odds(self.log_odds(a, b), meaning::of_pair_feature)
    }

    fn related_pairs(&self) -> Option<&[[usize; 2]]> {
        self.related_pairs()
    }

    fn largest_group(&self) -> Option<usize> {
        self.largest_group()
    }
}

impl Comparison for SimilarityMatrix {
    fn similarity(&self, a: &[usize], b: &[usize]) -> f32 {
        Linkage::Average
            .combine(a.iter().flat_map(|&a| b.iter().filter_map(move |&b| self.get(a, b))))
    }

    fn evidence(&self, _: &[usize], _: &[usize]) -> Evidence {
        Evidence::OwnSimilarity
    }

    fn related_pairs(&self) -> Option<&[[usize; 2]]> {
        None
    }

    fn largest_group(&self) -> Option<usize> {
        None
    }
}
