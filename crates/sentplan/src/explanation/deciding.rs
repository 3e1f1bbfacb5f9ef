//! Finds the constraints that decided each sentence, by planning again without them.

use std::collections::BTreeSet;
use std::mem::discriminant;

use itertools::Itertools;

use super::regrouping::{Planning, Regrouping};
use super::sentences::Sentences;
use super::{Alternative, PlanConstraint, Score, SentenceExplanation};

/// Constraints are lifted one at a time while their number times that of the items is at most
/// this. Beyond it they are lifted a kind at a time.
const ONE_AT_A_TIME: usize = 2_000;
/// How many sentences away a constraint's effect is traced.
const REACH: usize = 3;

/// Completes each sentence's score and alternative with the constraints that decided it.
pub(super) fn with_constraints(
    planning: &impl Planning,
    sentences: &Sentences,
    scored: impl Iterator<Item = (Option<Score>, Option<Alternative>)>,
) -> Vec<SentenceExplanation> {
    let explained =
        scored.zip(deciding(planning, sentences)).map(|((score, alternative), mut constraints)| {
            // The model's limit cannot be lifted, so it shows only in the alternative that it blocks.
            let obstacle = alternative.as_ref().and_then(Alternative::blocked_by);
            constraints.extend(
                obstacle.filter(|obstacle| matches!(obstacle, PlanConstraint::ModelLimit(_))),
            );
            constraints.sort_unstable();
            SentenceExplanation { score, alternative, constraints, steps: Vec::new() }
        });
    explained.collect()
}

fn deciding(planning: &impl Planning, sentences: &Sentences) -> Vec<Vec<PlanConstraint>> {
    let mut all = planning.constraints().iter().copied().sorted_unstable().dedup().collect_vec();
    let lifts_kinds = all.len() * sentences.labels.len() > ONE_AT_A_TIME;
    let mut found = vec![Vec::new(); sentences.groups.len()];
    for lifted in all.chunk_by(|a, b| lifts_kinds && discriminant(a) == discriminant(b)) {
        found
            .iter_mut()
            .zip(effects(planning, sentences, lifted))
            .for_each(|(old, new)| old.extend(new));
    }

    // Of two constraints that have the same effect, neither makes a difference alone.
    all.retain(|&constraint| constraint != PlanConstraint::KeepOrder);
    if all.len() > 1 {
        let joint = found.iter_mut().zip(effects(planning, sentences, &all));
        joint.filter(|(old, _)| old.is_empty()).for_each(|(old, new)| *old = new);
    }
    found
}

/// For each sentence that is different without the `lifted` (ascending), those of them to blame.
fn effects(
    planning: &impl Planning,
    sentences: &Sentences,
    lifted: &[PlanConstraint],
) -> Vec<Vec<PlanConstraint>> {
    let mut kept = planning.constraints().to_vec();
    kept.retain(|constraint| lifted.binary_search(constraint).is_err());
    let Some(other) = planning.group_under(&kept) else { return Vec::new() };
    let groups: Vec<&[usize]> = other.groups().collect();
    let is_sole_cause =
        lifted.len() == 1 && !planning.is_heuristic() || lifted == [PlanConstraint::KeepOrder];

    let blame = |sentence: &Vec<usize>| {
        if groups[other.labels()[sentence[0]]] == sentence {
            return Vec::new();
        }
        if is_sole_cause {
            return lifted.to_vec();
        }
        // Blames what the other plan breaks nearest to the sentence.
        let mut before = vec![&sentence[..]];
        for _ in 0..REACH {
            let after = overlapping(&before, other.labels(), &groups);
            before = overlapping(&after, &sentences.labels, &sentences.groups);
            let regrouping = Regrouping::new(&before, &after);
            let mut broken = lifted.to_vec();
            broken.retain(|&constraint| regrouping.breaks(planning, constraint));
            if !broken.is_empty() {
                return broken;
            }
        }
        Vec::new()
    };
    sentences.groups.iter().map(blame).collect()
}

/// Those of `groups` that hold an item of `parts`.
fn overlapping<'a>(
    parts: &[&[usize]],
    labels: &[usize],
    groups: &'a [impl AsRef<[usize]>],
) -> Vec<&'a [usize]> {
    let touched: BTreeSet<usize> =
        parts.iter().copied().flatten().map(|&item| labels[item]).collect();
    touched.into_iter().map(|label| groups[label].as_ref()).collect()
}
