//! A planner at work on one document: its constraints, its groups and their wording.

use sentplan_cluster::{Constraints, Partition};
use sentplan_fragments::Fragment;
use sentplan_realize::{Discourse, Passage, Step, Text, Wording};
use sentplan_similarity::FragmentRequest;

use super::planner::Similarity;
use super::ranking::best_wording;
use super::reading_order::ReadingOrder;
use super::{FragmentGroup, FragmentPlanner};
use crate::explanation::index_constraints;
use crate::{Error, Plan, PlanConstraint, PlannedSentence, Span};

/// How many more words each step of `length` allows two neighbours that are joined.
const JOINED_WORDS_A_STEP: f32 = 5.0;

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
        let joins = reading.is_some() && self.joined_words() > 0;
        constraints.extend(joins.then_some(PlanConstraint::ShortNeighbours));
        solve(&Problem { planner: self, fragments, similarity, constraints, reading })
    }

    fn joined_words(&self) -> usize {
        match self.settings.join_neighbours.unwrap_or(self.usual_joined_words) {
            0 => 0,
            words => (words as f32 + JOINED_WORDS_A_STEP * self.settings.length) as usize,
        }
    }
}

impl<'a> Problem<'a> {
    pub(super) fn group(&self) -> Result<Partition, Error> {
        self.joined(self.similar_groups()?, &self.constraints)
    }

    /// The groups that the similarity makes, before short neighbours are joined.
    pub(super) fn similar_groups(&self) -> Result<Partition, Error> {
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

    /// The groups, after any short neighbours have been joined under these constraints.
    pub(super) fn joined(
        &self,
        groups: Partition,
        constraints: &[PlanConstraint],
    ) -> Result<Partition, Error> {
        let joins = constraints.contains(&PlanConstraint::ShortNeighbours);
        let Some(wordings) = joins.then(|| self.wordings(&groups, constraints)).flatten() else {
            return Ok(groups);
        };
        Ok(Partition::from_groups(wordings.iter().map(|wording| wording.items().to_vec()))?)
    }

    /// Words the [similar groups](Self::similar_groups).
    pub(super) fn say(&self, groups: &Partition) -> Worded {
        match self.reading.as_ref().zip(self.wordings(groups, &self.constraints)) {
            Some((reading, wordings)) => say_as_one_text(reading.discourse, &wordings),
            None => self.say_each_alone(groups),
        }
    }

    /// `None` unless the fragments are running text.
    fn wordings(
        &self,
        groups: &Partition,
        constraints: &[PlanConstraint],
    ) -> Option<Vec<Wording<'a>>> {
        let (Some(ReadingOrder { discourse, .. }), Similarity::Model(model)) =
            (&self.reading, self.similarity)
        else {
            return None;
        };
        let best = |group| best_wording(discourse, group, model.wording_weights());
        let wordings = groups.groups().map(best).collect();
        if !constraints.contains(&PlanConstraint::ShortNeighbours) {
            return Some(wordings);
        }
        Some(discourse.join_neighbours(wordings, self.planner.joined_words(), |group| {
            constraints.iter().all(|&constraint| self.allows_joining(constraint, group))
        }))
    }

    fn allows_joining(&self, constraint: PlanConstraint, group: &[usize]) -> bool {
        match constraint {
            PlanConstraint::Apart(a, b) => !(group.contains(&a) && group.contains(&b)),
            PlanConstraint::MaxItems(limit) => group.len() <= limit,
            PlanConstraint::KeepOrder => group.is_sorted_by(|item, next| item + 1 == *next),
            _ => !self.refuses(constraint, group),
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

fn say_as_one_text<'p>(discourse: &Discourse<'p>, wordings: &[Wording<'p>]) -> Worded {
    let texts = wordings.iter().zip(discourse.write(wordings));
    let sentences =
        texts.map(|(wording, text)| sentence(wording.items(), text, |item| item)).collect();
    let steps = wordings.iter().map(|wording| wording.steps().to_vec()).collect();
    Worded { plan: Plan { sentences }, steps }
}

fn sentence(group: &[usize], text: Text, item: impl Fn(usize) -> usize) -> PlannedSentence {
    PlannedSentence { indices: group.to_vec(), spans: Span::all_in(&text, item), text: text.into() }
}
