//! The fragment planner's explanations.

use sentplan_cluster::{Linkage, Partition, SimilarityMatrix};
use sentplan_fragments::Fragment;
use sentplan_similarity::{FragmentInspector, FragmentMethod};

use super::planner::Similarity;
use super::{FragmentGroup, FragmentPlanner};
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
        self.settings.check(fragments.len())?;
        let problem =
            Problem { planner: self, fragments, constraints: self.constraints(), matrix: None };
        let constraints = self.compile(&problem.constraints, fragments);
        match &self.similarity {
            Similarity::Own(own) => {
                let matrix = own.matrix(fragments, self.settings.max_matrix_items)?;
                let merges = own.merges(matrix.clone(), constraints, self.settings.keep_order)?;
                let merging = Merging {
                    comparison: &matrix,
                    merges,
                    threshold: own.threshold,
                    is_linkage: true,
                };
                Problem { matrix: Some(&matrix), ..problem }.explain(merging)
            }
            Similarity::Model(model) => {
                let request = self.request(fragments, constraints, self.settings.keep_order);
                let inspector = model.inspect(&request)?;
                problem.explain(Merging {
                    comparison: &inspector,
                    merges: inspector.merges()?,
                    threshold: model.threshold(&request),
                    is_linkage: model.method() != FragmentMethod::Iterative,
                })
            }
        }
    }

    /// Plans as [`plan_text`](Self::plan_text) does, and gives the reasons.
    ///
    /// ```
    /// # #[cfg(feature = "default-models")] {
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

/// One document, with the constraints that apply to it.
struct Problem<'a> {
    planner: &'a FragmentPlanner<'a>,
    fragments: &'a [Fragment],
    constraints: Vec<PlanConstraint>,
    /// The caller's similarities, which may be costly to ask for again.
    matrix: Option<&'a SimilarityMatrix>,
}

impl Problem<'_> {
    fn explain(&self, merging: Merging<'_, impl Comparison>) -> Result<Explanation, Error> {
        let plan = self.planner.say(&merging.merges.cut_at(merging.threshold)?, self.fragments);
        Ok(merging.explain(self, plan, self.fragments.iter().map(Fragment::to_string).collect())?)
    }
}

impl Planning for Problem<'_> {
    fn constraints(&self) -> &[PlanConstraint] {
        &self.constraints
    }

    fn group_under(&self, kept: &[PlanConstraint]) -> Option<Partition> {
        let keeps_order = kept.contains(&PlanConstraint::KeepOrder);
        let mut constraints = self.planner.compile(kept, self.fragments);
        // Having no constraint at all selects another algorithm, which is not what is asked.
        if constraints.is_empty() && self.constraints != [PlanConstraint::KeepOrder] {
            constraints = constraints.max_items(usize::MAX);
        }
        match &self.planner.similarity {
            Similarity::Own(own) => {
                let merges = own.merges(self.matrix?.clone(), constraints, keeps_order);
                merges.ok()?.cut_at(own.threshold).ok()
            }
            Similarity::Model(model) => {
                model.group(&self.planner.request(self.fragments, constraints, keeps_order)).ok()
            }
        }
    }

    fn refuses(&self, constraint: PlanConstraint, indices: &[usize]) -> bool {
        let group = FragmentGroup { indices, document: self.fragments };
        matches!(constraint, PlanConstraint::Accept(number) if !self.planner.accept[number](group))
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
