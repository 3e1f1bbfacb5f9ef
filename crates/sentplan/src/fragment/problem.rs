//! A planner at work on one document: its constraints, its groups and their wording.

use itertools::Itertools;
use sentplan_cluster::{Constraints, Partition};
use sentplan_fragments::Fragment;
use sentplan_realize::{Discourse, Passage, Step, Text};
use sentplan_similarity::FragmentRequest;

use super::planner::Similarity;
use super::ranking::{Features, best_wording};
use super::reading_order::ReadingOrder;
use super::{FragmentGroup, FragmentPlanner};
use crate::explanation::index_constraints;
use crate::{Error, Plan, PlanConstraint, PlannedSentence, Span};

/// One document, with the model and the constraints that apply to it.
pub(super) struct Problem<'a> {
    pub(super) planner: &'a FragmentPlanner<'a>,
    pub(super) fragments: &'a [Fragment],
    pub(super) similarity: &'a Similarity<'a>,
    pub(super) constraints: Vec<PlanConstraint>,
    /// Only a prose model takes the fragments for running text.
    reading: Option<ReadingOrder<'a>>,
}

/// A plan, and how each of its sentences was worded.
pub(super) struct Worded {
    pub(super) plan: Plan,
    pub(super) steps: Vec<Vec<Step>>,
}

impl FragmentPlanner<'_> {
    /// The problem borrows the document's trees, so it cannot be returned.
    pub(super) fn with_problem<T>(
        &self,
        fragments: &[Fragment],
        solve: impl FnOnce(&Problem<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let settings = &self.settings;
        settings.check(fragments.len())?;
        let similarity = self.similarity_for(fragments);
        let passage = similarity.is_for_prose().then(|| Passage::new(fragments));
        let discourse = passage.as_ref().map(|passage| settings.fuser.read(passage));
        let reading =
            discourse.as_ref().map(|read| ReadingOrder::new(read, fragments, &settings.together));

        let mut constraints = settings.constraints();
        constraints.extend((0..self.accept.len()).map(PlanConstraint::Accept));
        if settings.keep_order {
            constraints.push(PlanConstraint::KeepOrder);
        }
        // Last, as it is the dearest to test, and errors number the caller's functions from 0.
        constraints.extend(reading.is_some().then_some(PlanConstraint::ReadingOrder));
        solve(&Problem { planner: self, fragments, similarity, constraints, reading })
    }
}

impl Problem<'_> {
    pub(super) fn group(&self) -> Result<Partition, Error> {
        let (constraints, settings) = (self.compile(&self.constraints), &self.planner.settings);
        Ok(match self.similarity {
            Similarity::Own(own) => {
                let matrix = own.matrix(self.fragments, settings.max_matrix_items)?;
                own.merges(matrix, constraints, settings.keep_order)?.cut_at(own.threshold)?
            }
            Similarity::Model(model) => {
                model.group(&self.request(constraints, settings.keep_order))?
            }
        })
    }

    pub(super) fn compile(&self, constraints: &[PlanConstraint]) -> Constraints<'_> {
        let tests = constraints.iter().filter(|constraint| {
            matches!(constraint, PlanConstraint::Accept(_) | PlanConstraint::ReadingOrder)
        });
        tests.fold(index_constraints(constraints), |all, &test| {
            all.accept(move |indices| !self.refuses(test, indices))
        })
    }

    /// Whether the constraint is a test of groups, and this group fails it.
    pub(super) fn refuses(&self, constraint: PlanConstraint, indices: &[usize]) -> bool {
        match (constraint, &self.reading) {
            (PlanConstraint::Accept(number), _) => {
                !self.planner.accept[number](FragmentGroup { indices, document: self.fragments })
            }
            (PlanConstraint::ReadingOrder, Some(reading)) => !reading.allows(indices),
            _ => false,
        }
    }

    pub(super) fn request<'s>(
        &'s self,
        constraints: Constraints<'s>,
        keeps_order: bool,
    ) -> FragmentRequest<'s> {
        let settings = &self.planner.settings;
        FragmentRequest::new(self.fragments)
            .constraints(constraints)
            .extra_features(&self.planner.extras)
            .keep_order(keeps_order)
            .length(settings.length)
            .all_pairs(settings.all_pairs)
            .max_matrix_items(settings.max_matrix_items)
    }

    pub(super) fn say(&self, groups: &Partition) -> Worded {
        match (&self.reading, self.similarity) {
            (Some(reading), Similarity::Model(model)) => {
                say_as_one_text(reading.discourse, groups, model.wording_weights())
            }
            _ => self.say_each_alone(groups),
        }
    }

    fn say_each_alone(&self, groups: &Partition) -> Worded {
        let say = |group: &[usize]| {
            let fragments = group.iter().map(|&index| &self.fragments[index]);
            let text = self.planner.settings.fuser.fuse_with_spans(fragments);
            sentence(group, text, |member| group[member])
        };
        Worded { plan: Plan { sentences: groups.groups().map(say).collect() }, steps: Vec::new() }
    }
}

fn say_as_one_text(discourse: &Discourse<'_>, groups: &Partition, weights: &Features) -> Worded {
    let wordings =
        groups.groups().map(|group| best_wording(discourse, group, weights)).collect_vec();
    let texts = groups.groups().zip(discourse.write(&wordings));
    let sentences = texts.map(|(group, text)| sentence(group, text, |item| item)).collect();
    let steps = wordings.iter().map(|wording| wording.steps().to_vec()).collect();
    Worded { plan: Plan { sentences }, steps }
}

fn sentence(group: &[usize], text: Text, item: impl Fn(usize) -> usize) -> PlannedSentence {
    PlannedSentence { indices: group.to_vec(), spans: Span::all_in(&text, item), text: text.into() }
}
