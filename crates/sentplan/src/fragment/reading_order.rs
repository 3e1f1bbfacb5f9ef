//! Which groups may disturb the order of running text.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Mutex, PoisonError};

use itertools::Itertools;
use sentplan_fragments::Fragment;
use sentplan_realize::Discourse;

/// No sentence moves further up than this. A reader has forgotten by then, and the test of a move
/// costs time for each sentence that is passed.
const FURTHEST_MOVE: usize = 64;

/// A group is said at the place of its first sentence, so any sentence after a gap in it moves up.
pub(super) struct ReadingOrder<'a> {
    pub(super) discourse: &'a Discourse<'a>,
    fragments: &'a [Fragment],
    /// The caller's `together`, in both directions.
    partners: BTreeMap<usize, Vec<usize>>,
    /// For the groups that have been worded on trial. A growing group asks about its parts again.
    sentence_counts: Mutex<HashMap<Vec<usize>, usize>>,
}

impl<'a> ReadingOrder<'a> {
    pub(super) fn new(
        discourse: &'a Discourse<'a>,
        fragments: &'a [Fragment],
        together: &[[usize; 2]],
    ) -> Self {
        let mut partners = BTreeMap::<_, Vec<_>>::new();
        for [item, partner] in together.iter().flat_map(|&[a, b]| [[a, b], [b, a]]) {
            partners.entry(item).or_default().push(partner);
        }
        Self { discourse, fragments, partners, sentence_counts: Mutex::default() }
    }

    /// Whether an ascending group moves nothing, was asked for, or moves safely and to some purpose.
    pub(super) fn allows(&self, group: &[usize]) -> bool {
        let &[first, .., last] = group else { return true };
        last - first < group.len()
            || self.forced_with(first).iter().eq(group)
            || last - first <= FURTHEST_MOVE
                && self.discourse.can_group(group)
                && self.merges_over_each_gap(group)
    }

    /// The items that `together` ties to this one. A group that holds one of them holds all.
    fn forced_with(&self, item: usize) -> BTreeSet<usize> {
        let (mut found, mut open) = (BTreeSet::from([item]), vec![item]);
        while let Some(item) = open.pop() {
            let partners = self.partners.get(&item).into_iter().flatten();
            open.extend(partners.filter(|&&partner| found.insert(partner)));
        }
        found
    }

    /// A sentence that the guards would leave unfused is better left where it was.
    fn merges_over_each_gap(&self, group: &[usize]) -> bool {
        let runs = group.chunk_by(|&item, &next| item + 1 == next);
        let says_more = |run: &&[usize]| !run.iter().all(|&item| self.is_dropped(item, group));
        let runs = runs.filter(says_more).collect_vec();
        let unmerged = |items: &[usize]| self.sentence_count(items).saturating_sub(1);
        runs.len() == 1 || unmerged(&runs.concat()) <= runs.iter().copied().map(unmerged).sum()
    }

    /// Whether the item repeats an earlier one of the group, and means the same: not "She is a
    /// nurse" of another woman.
    fn is_dropped(&self, item: usize, group: &[usize]) -> bool {
        let mut earlier = group.iter().rev().filter(|&&other| other < item);
        let said = earlier.find(|&&other| self.fragments[other] == self.fragments[item]);
        said.is_some_and(|&said| self.sentence_count(&[said, item]) <= self.sentence_count(&[said]))
    }

    fn sentence_count(&self, group: &[usize]) -> usize {
        let mut known = self.sentence_counts.lock().unwrap_or_else(PoisonError::into_inner);
        *known.entry(group.into()).or_insert_with(|| self.discourse.wording(group).sentence_count())
    }
}
