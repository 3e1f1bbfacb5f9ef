//! A planner at work on one set of triples.

use std::sync::LazyLock;

use itertools::Itertools;
use sentplan_cluster::{Constraint, ConstraintError, Constraints, Partition, SetSearch, Strategy};
use sentplan_features::FactGraph;
use sentplan_realize::EnglishRealizer;
use sentplan_similarity::{TripleMethod, TripleModel, TripleRequest};
use sentplan_triples::{Context, FactSpan, Realizer, ToTriple, Triple, TripleSet};

use super::order::{DiscourseOrder, Facts};
use super::{TripleGroup, TriplePlanner, affinity};
use crate::explanation::{Planning, index_constraints};
use crate::settings::{bounded, check_item_count};
use crate::{Error, Plan, PlanConstraint, PlannedSentence, Span};

/// A model is out of its depth if more than one predicate in this many is new to it.
const MAX_FACTS_PER_UNKNOWN: usize = 3;

static ENGLISH: LazyLock<EnglishRealizer> = LazyLock::new(EnglishRealizer::new);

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
    set: &'a TripleSet,
    realizer: &'a dyn Realizer,
    triples: &'a [Triple],
    context: &'a Context,
    order: DiscourseOrder,
    /// The facts that are said as one, and the larger groups of those that go together.
    repeats: Partition,
    companions: Partition,
    /// Whether the companions are the sentences of the realizer's outline, and need no model.
    is_outlined: bool,
    constraints: Vec<PlanConstraint>,
}

impl<'a> Problem<'a> {
    pub(super) fn new(planner: &'a TriplePlanner<'a>, set: &'a TripleSet) -> Result<Self, Error> {
        check_item_count(set.triples().len(), planner.settings.max_input_items)?;
        let context =
            if set.context().is_empty() { &planner.settings.context } else { set.context() };
        let triples = set.triples();
        let realizer = planner.realizer.as_deref().unwrap_or(&*ENGLISH);
        let (roles, model) = (realizer.roles(set, context), planner.model());
        let graph = FactGraph::new(triples, context);
        let is_unfamiliar = model.is_some_and(|model| {
            let unknown = graph.edges().filter(|edge| model.place(edge.predicate).is_none());
            model.knows_order() && unknown.count() * MAX_FACTS_PER_UNKNOWN > triples.len()
        });
        let outline =
            (is_unfamiliar && !planner.settings.keep_order).then(|| affinity::outlined(&roles));
        let (is_outlined, roles) = outline.flatten().map_or((false, roles), |roles| (true, roles));
        // A model that has not learnt order groups as it always has, however wording improves.
        let heeded = if model.is_none_or(TripleModel::knows_order) { &roles[..] } else { &[] };
        let is_answer = |fact: usize| roles.get(fact).and_then(|role| role.is_answer);
        let is_asked =
            graph.edges().enumerate().map(|(fact, edge)| is_answer(fact).unwrap_or(edge.is_asked));
        let is_asked = Vec::from_iter(is_asked);
        let said_by = affinity::said_by(triples, heeded);
        let repeats = Partition::from_labels(&said_by);
        let companions = match model {
            Some(_) => affinity::companions(&said_by, heeded, &is_asked),
            None => repeats.clone(),
        };
        let leaders = affinity::leaders(&said_by, &roles, &is_asked);
        let facts = Facts {
            triples,
            graph: &graph,
            roles: &roles,
            is_asked: &is_asked,
            leaders: &leaders,
            is_outlined,
        };
        let order = DiscourseOrder::new(facts, context, model);

        let mut constraints = planner.settings.constraints();
        constraints
            .extend((repeats.groups().len() < triples.len()).then_some(PlanConstraint::Duplicates));
        constraints
            .extend((is_outlined || companions != repeats).then_some(PlanConstraint::Companions));
        constraints.extend((0..planner.rules.len()).map(PlanConstraint::Rule));
        constraints.extend((0..planner.accept.len()).map(PlanConstraint::Accept));
        constraints.extend(planner.realizer.is_some().then_some(PlanConstraint::Realizer));
        constraints.extend(planner.settings.keep_order.then_some(PlanConstraint::KeepOrder));
        Ok(Self {
            planner,
            set,
            realizer,
            triples,
            context,
            order,
            repeats,
            companions,
            is_outlined,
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

        let wordings =
            self.realizer.wordings(self.set, &Vec::from_iter(groups.iter().map(Vec::as_slice)));
        let wordings = wordings.filter(|all| all.len() == groups.len()).ok_or(Error::Unrealized)?;
        let span = |FactSpan { output, fact, input }| Span { output, item: fact, input };
        let sentences =
            groups.into_iter().zip(wordings).map(|(indices, wording)| PlannedSentence {
                indices,
                text: wording.text,
                spans: wording.spans.into_iter().map(span).collect(),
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

    /// A request with no constraints, but perhaps to keep the order.
    pub(super) fn request(&self, keeps_order: bool) -> TripleRequest<'_> {
        let request = TripleRequest::new(self.triples, self.context);
        let request = if keeps_order { request.strategy(Strategy::InOrder) } else { request };
        self.planner
            .realizer
            .iter()
            .fold(request, |request, realizer| request.realizer(realizer.as_ref()))
    }

    fn group(&self, constraints: &[PlanConstraint]) -> Result<Partition, Error> {
        let keeps_order = constraints.contains(&PlanConstraint::KeepOrder);
        let is_settled = self.is_outlined && constraints.contains(&PlanConstraint::Companions);
        let constraints = self.compile(constraints, keeps_order);
        let Some(model) = self.planner.model().filter(|_| !is_settled) else {
            // With groups of one at most, neither strategy joins anything of its own accord.
            let strategy = if keeps_order { Strategy::InOrder } else { Strategy::PregroupOnly };
            let search = SetSearch::new(self.triples.len()).strategy(strategy).largest_group(1);
            return Ok(search.constraints(constraints).run(&|_: &[usize]| Some(0.0))?);
        };
        Ok(model.group(&self.request(keeps_order).constraints(constraints))?)
    }

    fn compile(&self, constraints: &[PlanConstraint], keeps_order: bool) -> Constraints<'_> {
        let mut compiled = index_constraints(constraints);
        for &constraint in constraints {
            match constraint {
                PlanConstraint::Duplicates | PlanConstraint::Companions => {
                    let groups = self
                        .joined_by(constraint)
                        .filter(|_| !keeps_order)
                        .into_iter()
                        .flat_map(Partition::groups);
                    let groups =
                        groups.filter(|group| group.len() > 1).map(|group| group.iter().copied());
                    compiled = groups.fold(compiled, Constraints::pregroup_items)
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
            (PlanConstraint::Realizer, Some(realizer)) => realizer.can_say(group.triples),
            _ => true,
        }
    }

    fn joined_by(&self, constraint: PlanConstraint) -> Option<&Partition> {
        match constraint {
            PlanConstraint::Duplicates => Some(&self.repeats),
            PlanConstraint::Companions => Some(&self.companions),
            _ => None,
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
        if constraint == PlanConstraint::Companions && self.is_outlined {
            return !group.iter().map(|&fact| self.companions.labels()[fact]).all_equal();
        }
        !self.passes(constraint, group, self.planner.settings.keep_order)
    }

    fn joins(&self, constraint: PlanConstraint, pair: [usize; 2]) -> bool {
        let [a, b] = pair.map(|fact| &self.triples[fact]);
        match constraint {
            PlanConstraint::Rule(number) => self.planner.rules[number].matches(a, b),
            _ if self.planner.settings.keep_order => false,
            _ => self
                .joined_by(constraint)
                .is_some_and(|groups| groups.labels()[pair[0]] == groups.labels()[pair[1]]),
        }
    }

    fn is_heuristic(&self) -> bool {
        let is_exact = |method| {
            self.planner.settings.keep_order
                || method == TripleMethod::Best && Strategy::Best.is_exact(self.triples.len())
        };
        !self.is_outlined && self.planner.model().is_some_and(|model| !is_exact(model.method()))
    }
}
