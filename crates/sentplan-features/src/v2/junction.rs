//! The place where two groups of sentences would be joined, and what lies around it.

use itertools::Itertools;

use super::class::Class;
use super::sentence::{ShallowSentence, Stems};

/// A group takes up no sentence that is further from it than this.
pub(crate) const REACH: usize = 3;
/// How many sentences on each side show whether a word is rare here.
const CONTEXT: usize = 6;

/// One of the two groups.
pub(super) struct Side<'a> {
    pub(super) sentences: Vec<&'a ShallowSentence>,
    pub(super) content: Stems,
    pub(super) subjects: Stems,
    pub(super) predicates: Stems,
}

impl<'a> Side<'a> {
    fn new(document: &'a [ShallowSentence], places: &[usize]) -> Self {
        let sentences = places.iter().map(|&place| &document[place]).collect_vec();
        let all = |stems: fn(&ShallowSentence) -> &Stems| {
            sentences.iter().flat_map(|sentence| stems(sentence).iter()).collect()
        };
        Self {
            content: all(|sentence| &sentence.content),
            subjects: all(|sentence| &sentence.subject_content),
            predicates: all(|sentence| &sentence.predicate_content),
            sentences,
        }
    }

    pub(super) fn first(&self) -> &'a ShallowSentence {
        self.sentences[0]
    }

    pub(super) fn last(&self) -> &'a ShallowSentence {
        self.sentences[self.sentences.len() - 1]
    }
}

/// Two groups. The *right* sentence opens the later one, and the *left* sentence is the last of
/// the earlier group to come before it.
pub(crate) struct Junction<'a> {
    pub(super) earlier: Side<'a>,
    pub(super) later: Side<'a>,
    pub(super) left: &'a ShallowSentence,
    pub(super) right: &'a ShallowSentence,
    /// The sentences of both groups, in order.
    pub(super) joined: Vec<&'a ShallowSentence>,
    /// The sentences of the document before the left one, between the two, and after the right one.
    pub(super) before_left: &'a [ShallowSentence],
    pub(super) between: &'a [ShallowSentence],
    pub(super) after_right: &'a [ShallowSentence],
    /// The document, cut before the right sentence.
    pub(super) halves: (&'a [ShallowSentence], &'a [ShallowSentence]),
    /// The sentences just outside both groups.
    pub(super) previous: Option<&'a ShallowSentence>,
    pub(super) next: Option<&'a ShallowSentence>,
    /// How many sentences of other groups lie among those of these two.
    pub(super) skipped: usize,
    context: Vec<&'a ShallowSentence>,
}

impl<'a> Junction<'a> {
    /// Takes two ascending lists of places. `None` unless the groups are near, and something ties
    /// them: a content word or, between neighbours, their subject, an anaphor or a connective.
    pub(crate) fn new(document: &'a [ShallowSentence], mut groups: [&[usize]; 2]) -> Option<Self> {
        groups.sort_unstable();
        let right = *groups[1].first()?;
        let left = *groups[0].iter().rfind(|&&place| place < right)?;
        if right - left > REACH {
            return None;
        }
        let [earlier, later] = groups.map(|places| Side::new(document, places));
        let follows_on = document[right].has_anaphor
            || document[right].opening == Class::Connective
            || document[right].subject() == document[left].subject();
        if earlier.content.shared(&later.content) == 0 && !(left + 1 == right && follows_on) {
            return None;
        }

        let places = groups[0].iter().merge(groups[1]).copied().dedup().collect_vec();
        let (first, last) = (places[0], places[places.len() - 1]);
        let before = &document[first.saturating_sub(CONTEXT)..first];
        let after = document[last + 1..].iter().take(CONTEXT);
        Some(Self {
            earlier,
            later,
            left: &document[left],
            right: &document[right],
            joined: places.iter().map(|&place| &document[place]).collect(),
            before_left: &document[..left],
            between: &document[left + 1..right],
            after_right: &document[right + 1..],
            halves: document.split_at(right),
            previous: before.last(),
            next: document.get(last + 1),
            skipped: last + 1 - first - places.len(),
            context: before.iter().chain(after).collect(),
        })
    }

    /// The number of stems that two sets share, where one that the context has too counts less.
    pub(super) fn rarity(&self, a: &Stems, b: &Stems) -> f32 {
        let uses = |stem| self.context.iter().filter(|other| other.content.contains(stem)).count();
        (a & b).iter().fold(0.0, |sum, stem| sum + 1.0 / (1 + uses(stem)) as f32)
    }

    /// Each sentence of the earlier group with each of the later.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (&'a ShallowSentence, &'a ShallowSentence)> {
        let [earlier, later] = [&self.earlier, &self.later].map(|side| side.sentences.iter());
        earlier.copied().cartesian_product(later.copied())
    }
}
