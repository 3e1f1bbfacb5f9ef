//! A planner at work on one set of triples.

use itertools::Itertools;
use sentplan_cluster::{Constraint, ConstraintError, Constraints, Partition, SetSearch, Strategy};
use sentplan_realize::EnglishRealizer;
use sentplan_similarity::{TripleMethod, TripleRequest};
use sentplan_triples::{Context, Realizer, ToTriple, Triple, TripleSet};

use super::order::DiscourseOrder;
use super::{TripleGroup, TriplePlanner};
use crate::explanation::{Planning, index_constraints};
use crate::settings::{bounded, check_item_count};
use crate::{Error, Plan, PlanConstraint, PlannedSentence};

impl TriplePlanner<'_> {
    /// Plans a text for these facts.
    ///
    /// # Errors
    /// If the constraints contradict each other, or name a fact that is not there, or there are
    /// too many facts, or your realizer has no sentence for facts that cannot be parted.
    pub fn plan(&self, rows: impl IntoIterator<Item = impl ToTriple>) -> Result<Plan, Error> {
        self.plan_set(&TripleSet::new(bounded(rows, self.settings.max_input_items)))
    }

    /// Plans a text for a set. If the set has a context, it replaces the planner's.
    ///
    /// # Errors
    /// As for [`plan`](Self::plan).
    pub fn plan_set(&self, set: &TripleSet) -> Result<Plan, Error> {
        Problem::new(self, set)?.plan()
    }
}

/// One set of triples, with the context and constraints that apply to it.
pub(super) struct Problem<'a> {
    planner: &'a TriplePlanner<'a>,
    triples: &'a [Triple],
    context: &'a Context,
    order: DiscourseOrder,
    constraints: Vec<PlanConstraint>,
}

impl<'a> Problem<'a> {
    pub(super) fn new(planner: &'a TriplePlanner<'a>, set: &'a TripleSet) -> Result<Self, Error> {
        check_item_count(set.triples().len(), planner.settings.max_input_items)?;
        let context =
            if set.context().is_empty() { &planner.settings.context } else { set.context() };
        let triples = set.triples();
        let mut constraints = planner.settings.constraints();
        // A fact that is given twice is said once if both copies are in one sentence.
        constraints.extend((!triples.iter().all_unique()).then_some(PlanConstraint::Duplicates));
        constraints.extend((0..planner.rules.len()).map(PlanConstraint::Rule));
        constraints.extend((0..planner.accept.len()).map(PlanConstraint::Accept));
        constraints.extend(planner.realizer.is_some().then_some(PlanConstraint::Realizer));
        constraints.extend(planner.settings.keep_order.then_some(PlanConstraint::KeepOrder));
        Ok(Self {
            planner,
            triples,
            context,
            order: DiscourseOrder::new(triples, context),
            constraints,
        })
    }

    pub(super) fn plan(&self) -> Result<Plan, Error> {
        let partition = self.group(&self.constraints).map_err(|error| self.name_realizer(error))?;
        let groups = if self.planner.settings.keep_order {
            partition.to_groups()
        } else {
            self.order.arrange(&partition)
        };

        let facts: Vec<Vec<&Triple>> = groups.iter().map(|group| self.select(group)).collect();
        let facts: Vec<&[&Triple]> = facts.iter().map(Vec::as_slice).collect();
        let texts = match &self.planner.realizer {
            Some(realizer) => realizer.sentences(&facts),
            None => EnglishRealizer::new().sentences(&facts),
        };
        let texts = texts.filter(|texts| texts.len() == groups.len()).ok_or(Error::Unrealized)?;
        let sentences = groups.into_iter().zip(texts).map(|(indices, text)| PlannedSentence {
            indices,
            text,
            spans: Vec::new(),
        });
        Ok(Plan { sentences: sentences.collect() })
    }

    /// To the search, the realizer is one more accept function, the last.
    fn name_realizer(&self, error: Error) -> Error {
        match error {
            Error::Constraint(ConstraintError::Contradiction { items, forbidden_by, .. })
                if forbidden_by == Constraint::Accept(self.planner.accept.len()) =>
            {
                Error::Unsayable { facts: items }
            }
            error => error,
        }
    }

    /// A request with no constraints.
    pub(super) fn request(&self) -> TripleRequest<'_> {
        let request = TripleRequest::new(self.triples, self.context);
        self.planner
            .realizer
            .iter()
            .fold(request, |request, realizer| request.realizer(realizer.as_ref()))
    }

    fn group(&self, constraints: &[PlanConstraint]) -> Result<Partition, Error> {
        let keeps_order = constraints.contains(&PlanConstraint::KeepOrder);
        let constraints = self.compile(constraints, keeps_order);
        let Some(model) = self.planner.model() else {
            // With groups of one at most, neither strategy joins anything of its own accord.
            let strategy = if keeps_order { Strategy::InOrder } else { Strategy::PregroupOnly };
            let search = SetSearch::new(self.triples.len()).strategy(strategy).largest_group(1);
            return Ok(search.constraints(constraints).run(&|_: &[usize]| Some(0.0))?);
        };
        let request = self.request().constraints(constraints);
        Ok(model.group(&if keeps_order { request.strategy(Strategy::InOrder) } else { request })?)
    }

    fn compile(&self, constraints: &[PlanConstraint], keeps_order: bool) -> Constraints<'_> {
        let mut compiled = index_constraints(constraints);
        for &constraint in constraints {
            match constraint {
                PlanConstraint::Duplicates if keeps_order => {}
                PlanConstraint::Duplicates => {
                    compiled = compiled.pregroup(|a, b| self.triples[a] == self.triples[b])
                }
                PlanConstraint::Rule(_) => {
                    compiled = compiled.pregroup(move |a, b| self.joins(constraint, [a, b]))
                }
                PlanConstraint::Accept(_) | PlanConstraint::Realizer => {
                    compiled =
                        compiled.accept(move |group| self.passes(constraint, group, keeps_order))
                }
                _ => {}
            }
        }
        compiled
    }

    fn passes(&self, test: PlanConstraint, group: &[usize], keeps_order: bool) -> bool {
        let indices = if keeps_order { group.to_vec() } else { self.order.arrange_facts(group) };
        let group = TripleGroup { indices: &indices, triples: &self.select(&indices) };
        match (test, &self.planner.realizer) {
            (PlanConstraint::Accept(number), _) => self.planner.accept[number](group),
            (PlanConstraint::Realizer, Some(realizer)) => {
                realizer.sentence(group.triples).is_some()
            }
            _ => true,
        }
    }

    fn select(&self, indices: &[usize]) -> Vec<&'a Triple> {
        indices.iter().map(|&fact| &self.triples[fact]).collect()
    }
}

impl Planning for Problem<'_> {
    fn constraints(&self) -> &[PlanConstraint] {
        &self.constraints
    }

    fn group_under(&self, constraints: &[PlanConstraint]) -> Option<Partition> {
        self.group(constraints).ok()
    }

    fn refuses(&self, constraint: PlanConstraint, group: &[usize]) -> bool {
        !self.passes(constraint, group, self.planner.settings.keep_order)
    }

    fn joins(&self, constraint: PlanConstraint, pair: [usize; 2]) -> bool {
        let [a, b] = pair.map(|fact| &self.triples[fact]);
        match constraint {
            PlanConstraint::Rule(number) => self.planner.rules[number].matches(a, b),
            PlanConstraint::Duplicates => !self.planner.settings.keep_order && a == b,
            _ => false,
        }
    }

    fn is_heuristic(&self) -> bool {
        let is_exact = |method| {
            self.planner.settings.keep_order
                || method == TripleMethod::Best && Strategy::Best.is_exact(self.triples.len())
        };
        self.planner.model().is_some_and(|model| !is_exact(model.method()))
    }
}
