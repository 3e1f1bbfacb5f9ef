//! Explains a plan that was chosen for the total of its sentences' scores.

use sentplan_similarity::TripleInspector;

use super::deciding::with_constraints;
use super::regrouping::{Planning, Regrouping, is_run};
use super::sentences::{Sentences, union};
use super::{Alternative, Change, Evidence, Explanation, Score, meaning};
use crate::Plan;

/// Up to this many facts, every split of a sentence is tried. Beyond, those of one fact.
const ALL_SPLITS_UP_TO: usize = 8;
/// Larger sentences take part in no alternative, since a score takes quadratic time.
const LARGEST_COMPARED: usize = 32;

pub(crate) fn explain_search(
    planning: &impl Planning,
    model: Option<&TripleInspector<'_>>,
    plan: Plan,
    items: Vec<String>,
) -> Explanation {
    let sentences = Sentences::of(&plan);
    let search = model.map(|model| Search {
        model,
        groups: &sentences.groups,
        values: sentences.groups.iter().map(|group| model.score(group)).collect(),
        neighbours: sentences.neighbours(&model.related_pairs()),
        keeps_order: planning.keeps_order(),
    });
    let scored = (0..sentences.groups.len()).map(|own| match &search {
        Some(search) => (Some(search.score(own)), search.alternative(planning, own)),
        None => (None, None),
    });
    let sentences = with_constraints(planning, &sentences, scored);
    Explanation { plan, items, sentences, dendrogram: None, threshold: None }
}

struct Search<'a> {
    model: &'a TripleInspector<'a>,
    groups: &'a [Vec<usize>],
    values: Vec<f64>,
    neighbours: Vec<Vec<usize>>,
    keeps_order: bool,
}

/// A change, with the sentences that it removes and the groups that it makes.
struct Trial {
    change: Change,
    before: Vec<usize>,
    after: Vec<Vec<usize>>,
}

impl Search<'_> {
    fn score(&self, own: usize) -> Score {
        Score { value: self.values[own], evidence: self.evidence(&[&self.groups[own]], &[]) }
    }

    fn evidence(&self, after: &[&[usize]], before: &[&[usize]]) -> Evidence {
        Evidence::from_log_odds(self.model.log_odds(after, before), meaning::of_set_feature)
    }

    fn alternative(&self, planning: &impl Planning, own: usize) -> Option<Alternative> {
        let trials = self.changes(own).into_iter().map(|change| self.trial(own, change));
        let (gain, trial) = trials
            .filter(|trial| !self.keeps_order || trial.after.iter().all(|group| is_run(group)))
            .map(|trial| (self.gain(&trial), trial))
            .reduce(|best, next| if next.0 > best.0 { next } else { best })?;
        let before: Vec<_> = trial.before.iter().map(|&index| &self.groups[index][..]).collect();
        let after: Vec<_> = trial.after.iter().map(Vec::as_slice).collect();
        let obstacle = || {
            Regrouping::new(&before, &after).obstacle(planning, Some(self.model.largest_group()))
        };
        Some(Alternative {
            change: trial.change,
            score: Score { value: gain, evidence: self.evidence(&after, &before) },
            blocked_by: (gain > 0.0).then(obstacle).flatten(),
        })
    }

    fn changes(&self, own: usize) -> Vec<Change> {
        let group = &self.groups[own];
        if group.len() > LARGEST_COMPARED {
            return Vec::new();
        }
        let mut changes: Vec<_> =
            parts(group).into_iter().map(|items| Change::Split { items }).collect();
        for &other in &self.neighbours[own] {
            if self.groups[other].len() <= LARGEST_COMPARED {
                changes.push(Change::Merge { with: other });
                let movable = group.iter().filter(|_| group.len() > 1);
                changes.extend(movable.map(|&item| Change::Move { item, to: other }));
            }
        }
        changes
    }

    fn trial(&self, own: usize, change: Change) -> Trial {
        let group = &self.groups[own];
        let without =
            |gone: &[usize]| group.iter().copied().filter(|item| !gone.contains(item)).collect();
        let (before, after) = match &change {
            &Change::Merge { with } => (vec![own, with], vec![union(group, &self.groups[with])]),
            &Change::Move { item, to } => {
                (vec![own, to], vec![without(&[item]), union(&[item], &self.groups[to])])
            }
            Change::Split { items } => (vec![own], vec![without(items), items.clone()]),
        };
        Trial { change, before, after }
    }

    fn gain(&self, trial: &Trial) -> f64 {
        trial.after.iter().map(|group| self.model.score(group)).sum::<f64>()
            - trial.before.iter().map(|&index| self.values[index]).sum::<f64>()
    }
}

/// The parts that could leave a group: of each way to split it, the smaller side.
fn parts(group: &[usize]) -> Vec<Vec<usize>> {
    if group.len() > ALL_SPLITS_UP_TO {
        return group.iter().map(|&item| vec![item]).collect();
    }
    let part = |mask: usize| -> Vec<usize> {
        (0..group.len()).filter(|bit| mask >> bit & 1 == 1).map(|bit| group[bit]).collect()
    };
    let is_smaller =
        |part: &Vec<usize>| 2 * part.len() + usize::from(part[0] == group[0]) <= group.len();
    (1..1 << group.len()).map(part).filter(is_smaller).collect()
}
