//! Gives each conjunct of a coordination its own copy of the sentence.

use std::ops::RangeInclusive;

use super::{agreement, distribution, punctuation, sharing};
use crate::syntax::{Draft, Edit, Relation, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Coordinator {
    And,
    Or,
    But,
    /// Commas alone.
    Unspoken,
}

pub(super) struct Coordination {
    /// The first conjunct, which heads the others.
    pub(super) head: usize,
    pub(super) others: Vec<usize>,
    pub(super) coordinator: Coordinator,
    /// From the end of the first conjunct to the end of the last.
    tail: RangeInclusive<usize>,
}

/// One draft for each conjunct of the outermost coordination that has at most `room` of them.
pub(super) fn split<'a>(draft: &Draft<'a>, room: usize, split_or: bool) -> Option<Vec<Draft<'a>>> {
    draft.top_down().into_iter().find_map(|head| {
        let coordination = Coordination::at(draft, head)?;
        let is_wanted = split_or || coordination.coordinator != Coordinator::Or;
        if !is_wanted
            || coordination.others.len() >= room
            || !distribution::holds(draft, &coordination)
        {
            return None;
        }
        coordination.conjuncts().map(|conjunct| coordination.reduce_to(draft, conjunct)).collect()
    })
}

impl Coordination {
    fn at(draft: &Draft<'_>, head: usize) -> Option<Self> {
        let others: Vec<usize> = draft.all(head, Relation::Conjunct).collect();
        let (second, last) = (draft.start(*others.first()?), *others.last()?);
        let end = *punctuation::extent(draft, last).end();
        let mut members: Vec<usize> =
            others.iter().flat_map(|&other| draft.subtree(other)).collect();
        members.sort_unstable();
        let is_interrupted = (second..=end)
            .any(|word| !draft[word].is_punctuation() && members.binary_search(&word).is_err());
        let is_tangled = others
            .iter()
            .any(|&other| !draft.is_contiguous(other) || draft[other].is_punctuation());
        if second <= head || is_interrupted || is_tangled || draft[head].role != Role::Own {
            return None;
        }
        // A closing bracket or quotation mark stays with the first conjunct.
        let counterparts = punctuation::counterparts(draft);
        let ends_first =
            |&i: &usize| !draft[i].is_punctuation() || counterparts[i].is_some_and(|open| open < i);
        let first_end = (head..second).rfind(ends_first).unwrap_or(head);
        let coordinator = coordinator_of(draft, &others)?;
        Some(Self { head, others, coordinator, tail: first_end + 1..=end })
    }

    pub(super) fn conjuncts(&self) -> impl Iterator<Item = usize> + Clone {
        [self.head].into_iter().chain(self.others.iter().copied())
    }

    /// Whether `word` comes after the last conjunct.
    pub(super) fn precedes(&self, word: usize) -> bool {
        word > *self.tail.end()
    }

    /// The draft with `conjunct` in place of the whole coordination.
    fn reduce_to<'a>(&self, draft: &Draft<'a>, conjunct: usize) -> Option<Draft<'a>> {
        let head = self.head;
        let shared = sharing::dependents_for(draft, self, conjunct)?;
        let mut edit = Edit::of(draft);
        edit.remove(self.words_to_drop(draft, conjunct, &shared)?);
        for &dependent in &shared {
            edit[dependent].head = Some(conjunct);
        }
        edit[conjunct].attach(draft[head].head, draft[head].label());
        if head == draft.root() {
            edit.set_root(conjunct);
        }
        if draft[head].relation() == Relation::Subject {
            let verb = draft.first_verb(draft[head].head?);
            edit[verb] = agreement::inflect(&draft[verb], &draft[conjunct])?;
        }
        mend_articles(edit.finish())
    }

    /// The other conjuncts, the coordinators, and the words that `conjunct` does not share.
    fn words_to_drop(
        &self,
        draft: &Draft<'_>,
        conjunct: usize,
        shared: &[usize],
    ) -> Option<Vec<usize>> {
        let head = self.head;
        let private =
            draft.dependents(head).filter(|d| !shared.contains(d) && !self.others.contains(d));
        let mut dropped: Vec<usize> = private.flat_map(|d| punctuation::extent(draft, d)).collect();
        if conjunct == head {
            dropped.extend(self.tail.clone());
        } else {
            let last_shared = shared.iter().copied().filter(|&word| word < head).max();
            let resumes = last_shared.map_or(0, |word| punctuation::extent(draft, word).end() + 1);
            let start = match dropped.iter().copied().filter(|&word| word < head).min() {
                // An aside after the subject takes its opening comma along.
                Some(_) if draft.subject(head).is_some_and(|subject| shared.contains(&subject)) => {
                    resumes
                }
                first_private => first_private.unwrap_or(head).max(resumes),
            };
            let own = self.own_words(draft, conjunct)?;
            dropped.extend((start.min(head)..=*self.tail.end()).filter(|word| !own.contains(word)));
        }
        // With crossing arcs, a range can take in a word that this part needs.
        let is_needed = |word: usize| {
            let is_inside = draft.lineage(word).any(|above| above == head);
            let is_shared = draft.lineage(word).any(|above| shared.contains(&above));
            let is_top = word == conjunct || word == draft.root() && word != head;
            is_top || !draft[word].is_punctuation() && (is_shared || !is_inside)
        };
        (!dropped.iter().any(|&word| is_needed(word))).then_some(dropped)
    }

    /// The conjunct without its coordinator.
    fn own_words(&self, draft: &Draft<'_>, conjunct: usize) -> Option<RangeInclusive<usize>> {
        let (first, last) = punctuation::extent(draft, conjunct).into_inner();
        let Some(coordinator) = draft.find(conjunct, Relation::Coordinator) else {
            return Some(first..=last);
        };
        (draft.start(coordinator) == draft.start(conjunct))
            .then(|| draft.end(coordinator) + 1..=last)
    }
}

/// `None` for a mix, and for words such as "nor" and "rather than", whose sense would be lost.
fn coordinator_of(draft: &Draft<'_>, others: &[usize]) -> Option<Coordinator> {
    let mut found = Coordinator::Unspoken;
    for word in others.iter().flat_map(|&other| draft.all(other, Relation::Coordinator)) {
        let is_single_word = draft.dependents(word).next().is_none();
        let coordinator = match &draft[word] {
            node if node.is("and &") && is_single_word => Coordinator::And,
            node if node.is("or") && is_single_word => Coordinator::Or,
            node if node.is("but") && is_single_word => Coordinator::But,
            _ if draft.span(word).all(|part| draft[part].is("as well")) => Coordinator::And,
            _ => return None,
        };
        if found != Coordinator::Unspoken
            && [found, coordinator].contains(&Coordinator::Or)
            && found != coordinator
        {
            return None;
        }
        found = coordinator;
    }
    Some(found)
}

/// Makes "a" and "an" fit the words that now follow them.
fn mend_articles(draft: Draft<'_>) -> Option<Draft<'_>> {
    let mut nodes = draft.into_nodes();
    for index in 1..nodes.len() {
        let (article, next) = (&nodes[index - 1], &nodes[index]);
        let has_new_neighbour = article.source.map(|source| source + 1) != next.source;
        if article.relation() == Relation::Determiner && article.is("a an") && has_new_neighbour {
            let fitting = agreement::indefinite_article(next)?;
            if !article.is(fitting) {
                nodes[index - 1].form = fitting.into();
            }
        }
    }
    Some(Draft::new(nodes))
}
