//! Gives each conjunct of a coordination its own copy of the sentence.

use std::ops::RangeInclusive;

use sentplan_syntax::{Edit, Relation, Tree};

use super::coordination::{Coordination, Coordinator};
use super::{agreement, distribution, punctuation, sharing};

/// One tree for each conjunct of the outermost coordination that has at most `room` of them.
pub(super) fn split<'a>(tree: &Tree<'a>, room: usize, split_or: bool) -> Option<Vec<Tree<'a>>> {
    tree.top_down().find_map(|head| {
        let coordination = Coordination::at(tree, head)?;
        let is_wanted = split_or || coordination.coordinator != Coordinator::Or;
        if !is_wanted
            || coordination.others.len() >= room
            || !distribution::holds(tree, &coordination)
        {
            return None;
        }
        coordination.conjuncts().map(|conjunct| coordination.reduce_to(tree, conjunct)).collect()
    })
}

impl Coordination {
    /// The tree with `conjunct` in place of the whole coordination.
    fn reduce_to<'a>(&self, tree: &Tree<'a>, conjunct: usize) -> Option<Tree<'a>> {
        let head = self.head;
        let shared = sharing::dependents_for(tree, self, conjunct)?;
        let mut edit = Edit::of(tree);
        edit.remove(self.words_to_drop(tree, conjunct, &shared)?);
        for &dependent in &shared {
            edit[dependent].head = Some(conjunct);
        }
        edit[conjunct].attach_like(&tree[head]);
        if head == tree.root() {
            edit.set_root(conjunct);
        }
        if tree[head].relation() == Relation::Subject {
            let verb = tree.first_verb(tree[head].head?);
            edit[verb] = agreement::inflect(&tree[verb], &tree[conjunct])?;
        }
        Some(edit.finish())
    }

    /// The other conjuncts, the coordinators, and the words that `conjunct` does not share.
    fn words_to_drop(
        &self,
        tree: &Tree<'_>,
        conjunct: usize,
        shared: &[usize],
    ) -> Option<Vec<usize>> {
        let head = self.head;
        let private =
            tree.dependents(head).filter(|d| !shared.contains(d) && !self.others.contains(d));
        let mut dropped: Vec<usize> = private.flat_map(|d| punctuation::phrase(tree, d)).collect();
        if conjunct == head {
            dropped.extend(self.tail.clone());
        } else {
            let last_shared = shared.iter().copied().filter(|&word| word < head).max();
            let resumes = last_shared.map_or(0, |word| punctuation::phrase(tree, word).end() + 1);
            let start = match dropped.iter().copied().filter(|&word| word < head).min() {
                // An aside after the subject takes its opening comma along.
                Some(_) if tree.subject(head).is_some_and(|subject| shared.contains(&subject)) => {
                    resumes
                }
                first_private => first_private.unwrap_or(head).max(resumes),
            };
            let own = self.own_words(tree, conjunct)?;
            dropped.extend((start.min(head)..=*self.tail.end()).filter(|word| !own.contains(word)));
        }
        // With crossing arcs, a range can take in a word that this part needs.
        let is_needed = |word: usize| {
            let is_inside = tree.lineage(word).any(|above| above == head);
            let is_shared = tree.lineage(word).any(|above| shared.contains(&above));
            let is_top = word == conjunct || word == tree.root() && word != head;
            is_top || !tree[word].is_punctuation() && (is_shared || !is_inside)
        };
        (!dropped.iter().any(|&word| is_needed(word))).then_some(dropped)
    }

    /// The conjunct without its coordinator.
    fn own_words(&self, tree: &Tree<'_>, conjunct: usize) -> Option<RangeInclusive<usize>> {
        let (first, last) = punctuation::phrase(tree, conjunct).into_inner();
        let Some(coordinator) = tree.find(conjunct, Relation::Coordinator) else {
            return Some(first..=last);
        };
        (tree.extent(coordinator).start == tree.extent(conjunct).start)
            .then(|| tree.last_word(coordinator) + 1..=last)
    }
}
