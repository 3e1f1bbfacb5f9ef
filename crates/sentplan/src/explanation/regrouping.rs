//! Which constraints another way of grouping some items would break.

use std::collections::HashMap;

use itertools::Itertools;
use sentplan_cluster::Partition;

use super::PlanConstraint;

/// A planner at work on one input. Groups are ascending.
pub(crate) trait Planning {
    /// Every constraint in force.
    fn constraints(&self) -> &[PlanConstraint];

    /// The groups under just these constraints, unless planning then fails.
    fn group_under(&self, constraints: &[PlanConstraint]) -> Option<Partition>;

    /// Whether this constraint is a test of groups, and refuses this one.
    fn refuses(&self, constraint: PlanConstraint, group: &[usize]) -> bool;

    /// Whether this constraint is a rule that joins the pair.
    fn joins(&self, _constraint: PlanConstraint, _pair: [usize; 2]) -> bool {
        false
    }

    /// Whether the search may change sentences that a change of constraints has no bearing on.
    fn is_heuristic(&self) -> bool {
        false
    }

    fn keeps_order(&self) -> bool {
        self.constraints().contains(&PlanConstraint::KeepOrder)
    }
}

/// Some sentences of a plan, and ascending groups that would take their place.
pub(super) struct Regrouping<'a> {
    before: &'a [&'a [usize]],
    after: &'a [&'a [usize]],
    labels: HashMap<usize, usize>,
}

impl<'a> Regrouping<'a> {
    pub(super) fn new(before: &'a [&'a [usize]], after: &'a [&'a [usize]]) -> Self {
        let labelled =
            |(label, group): (usize, &&'a [usize])| group.iter().map(move |&item| (item, label));
        Self { before, after, labels: after.iter().enumerate().flat_map(labelled).collect() }
    }

    /// The first constraint that rules it out. The caller's come before the model's limit.
    pub(super) fn obstacle(
        &self,
        planning: &impl Planning,
        model_limit: Option<usize>,
    ) -> Option<PlanConstraint> {
        let constraints = planning.constraints().iter().copied();
        let mut constraints = constraints.chain(model_limit.map(PlanConstraint::ModelLimit));
        constraints.find(|&constraint| self.breaks(planning, constraint))
    }

    pub(super) fn breaks(&self, planning: &impl Planning, constraint: PlanConstraint) -> bool {
        let parts = |a, b| self.labels.get(&a) != self.labels.get(&b);
        let mut after = self.after.iter();
        match constraint {
            PlanConstraint::Together(a, b) => parts(a, b),
            PlanConstraint::Apart(a, b) => self.labels.contains_key(&a) && !parts(a, b),
            PlanConstraint::MaxItems(limit) | PlanConstraint::ModelLimit(limit) => {
                after.any(|group| group.len() > limit)
            }
            PlanConstraint::KeepOrder => !after.all(|group| is_run(group)),
            PlanConstraint::Accept(_) | PlanConstraint::Realizer | PlanConstraint::ReadingOrder => {
                after.any(|group| planning.refuses(constraint, group))
            }
            PlanConstraint::Rule(_)
            | PlanConstraint::Duplicates
            | PlanConstraint::Companions
            | PlanConstraint::ShortNeighbours => self.before.iter().any(|group| {
                let mut pairs = group.iter().copied().array_combinations();
                pairs.any(|pair @ [a, b]| parts(a, b) && planning.joins(constraint, pair))
            }),
        }
    }
}

/// Whether an ascending group is a run of consecutive items.
pub(super) fn is_run(group: &[usize]) -> bool {
    group.iter().tuple_windows().all(|(&item, &next)| item + 1 == next)
}
