//! Constraints made ready for a search.

use itertools::Itertools;

use super::{Constraint, ConstraintError, Constraints};
use crate::Partition;

/// Whether a group must be a run of consecutive items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Free,
    Kept,
}

pub(crate) struct Rules<'a> {
    constraints: &'a Constraints<'a>,
    /// For each item, the items that it must be apart from.
    apart: Vec<Vec<usize>>,
    /// The groups that no search may split. Each of them is allowed.
    pub(crate) units: Partition,
}

impl<'a> Rules<'a> {
    pub(crate) fn new(
        constraints: &'a Constraints<'a>,
        item_count: usize,
        order: Order,
    ) -> Result<Self, ConstraintError> {
        let together =
            constraints.together.iter().map(|&(a, b)| (a.max(b), Constraint::Together(a, b)));
        let apart = constraints.apart.iter().map(|&(a, b)| (a.max(b), Constraint::Apart(a, b)));
        if let Some((_, constraint)) = together.chain(apart).find(|&(item, _)| item >= item_count) {
            return Err(ConstraintError::UnknownItem { constraint, item_count });
        }
        let mut units = Units::new(item_count, order);
        constraints.together.iter().for_each(|&(a, b)| units.join(a, b));
        let mut rules = Self {
            constraints,
            apart: vec![Vec::new(); item_count],
            units: Partition::from_labels(&units.labels),
        };
        constraints.apart.iter().for_each(|&(a, b)| rules.apart[a].push(b));

        for items in rules.units.groups() {
            if let Some(forbidden_by) = rules.violation(items) {
                let forced_by = rules.forcing(items, order);
                return Err(ConstraintError::Contradiction {
                    items: items.to_vec(),
                    forced_by,
                    forbidden_by,
                });
            }
        }
        rules.pregroup(units);
        Ok(rules)
    }

    /// A constraint that forbids `group`, a union of units in ascending order.
    pub(crate) fn violation(&self, group: &[usize]) -> Option<Constraint> {
        if let Some(limit) = self.constraints.max_items.filter(|&limit| group.len() > limit) {
            return Some(Constraint::MaxItems(limit));
        }
        let mut pairs = group.iter().flat_map(|&a| self.apart[a].iter().map(move |&b| (a, b)));
        if let Some((a, b)) = pairs.find(|(_, b)| group.binary_search(b).is_ok()) {
            return Some(Constraint::Apart(a, b));
        }
        self.constraints.accept.iter().position(|test| !test(group)).map(Constraint::Accept)
    }

    fn forcing(&self, unit: &[usize], order: Order) -> Vec<Constraint> {
        let inside =
            self.constraints.together.iter().filter(|(a, _)| unit.binary_search(a).is_ok());
        let by_order = (order == Order::Kept && unit.len() > 2).then_some(Constraint::KeepOrder);
        inside.map(|&(a, b)| Constraint::Together(a, b)).chain(by_order).collect()
    }

    fn pregroup(&mut self, mut units: Units) {
        let count = units.labels.len();
        let limit = self.constraints.max_items.unwrap_or(count);
        for items in &self.constraints.favoured {
            let items = items.iter().copied().filter(|&item| item < count).collect_vec();
            let fits = self.violation(&units.union(&items)).is_none();
            for (&a, &b) in items.iter().tuple_windows() {
                if units.labels[a] != units.labels[b]
                    && (fits || self.violation(&units.union(&[a, b])).is_none())
                {
                    units.join(a, b);
                }
            }
        }
        for test in &self.constraints.pregroup {
            for (a, b) in (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b))) {
                let may_fit =
                    units.labels[a] != units.labels[b] && units.size(a) + units.size(b) <= limit;
                if may_fit && test(a, b) && self.violation(&units.union(&[a, b])).is_none() {
                    units.join(a, b);
                }
            }
        }
        self.units = Partition::from_labels(units.labels);
    }
}

/// Groups that only ever grow.
struct Units {
    labels: Vec<usize>,
    members: Vec<Vec<usize>>,
    order: Order,
}

impl Units {
    fn new(count: usize, order: Order) -> Self {
        Self {
            labels: (0..count).collect(),
            members: (0..count).map(|item| vec![item]).collect(),
            order,
        }
    }

    fn size(&self, item: usize) -> usize {
        self.members[self.labels[item]].len()
    }

    /// The groups that joining these items takes in: with the order kept, all between them too.
    fn reached(&self, items: &[usize]) -> Vec<usize> {
        match (self.order, items.iter().minmax().into_option()) {
            (Order::Kept, Some((&first, &last))) => {
                self.labels[first..=last].iter().copied().dedup().collect()
            }
            _ => items.iter().map(|&item| self.labels[item]).sorted_unstable().dedup().collect(),
        }
    }

    fn union(&self, items: &[usize]) -> Vec<usize> {
        let members = self.reached(items).into_iter().flat_map(|label| &self.members[label]);
        members.copied().sorted_unstable().collect()
    }

    fn join(&mut self, a: usize, b: usize) {
        let mut labels = self.reached(&[a, b]);
        labels.sort_by_key(|&label| self.members[label].len());
        let Some(largest) = labels.pop() else { return };
        for label in labels {
            for item in std::mem::take(&mut self.members[label]) {
                self.labels[item] = largest;
                self.members[largest].push(item);
            }
        }
    }
}
