//! A passage that has been read: it says which groups are safe, and words them.

use std::ops::Range;

use itertools::Itertools;
use sentplan_syntax::{Text, Tree};

use super::Passage;
use super::clauses::clauses;
use crate::aggregate::{self, Construction, Context, Options, Step, Wording};
use crate::clause::Clause;
use crate::discourse::{self, Entity};
use crate::surface;

/// The most items of two neighbours that are worded again as one.
const MAX_REWORDED_ITEMS: usize = 6;

/// The sentences of a [`Passage`], with what each of their phrases refers to.
///
/// [`Fuser::read`](crate::Fuser::read) makes one. A *group* is a list of the indices of items; an
/// index beyond the last is ignored.
#[derive(Clone, Debug)]
pub struct Discourse<'p> {
    options: Options,
    clauses: Vec<Clause<'p>>,
    /// Beside each clause.
    origins: Vec<Origin>,
    entities: Vec<Entity>,
}

/// Where the sources of a clause's words lie in the input.
#[derive(Clone, Copy, Debug)]
struct Origin {
    item: usize,
    offset: usize,
}

impl<'p> Discourse<'p> {
    pub(super) fn new(passage: &'p Passage<'_>, options: Options) -> Self {
        let mut clauses = clauses(passage);
        let entities = discourse::link(&mut clauses, options.genre);
        let origins =
            passage.units.iter().map(|unit| Origin { item: unit.item, offset: unit.offset });
        Self { options, clauses, origins: origins.collect(), entities }
    }

    /// Each tree is the item with its index, and its nodes' entities are indices of `entities`.
    pub(crate) fn of_facts(trees: Vec<Tree<'p>>, entities: Vec<Entity>, options: Options) -> Self {
        let origins = (0..trees.len()).map(|item| Origin { item, offset: 0 }).collect();
        let clauses = trees.into_iter().map(Clause::of_fact).collect();
        Self { options, clauses, origins, entities }
    }

    /// Whether these items can be said together, at the place of the first. They cannot if one
    /// would pass an event that it follows, or a sentence that a pronoun depends on.
    pub fn can_group(&self, group: &[usize]) -> bool {
        let members = self.members(group.iter().copied().sorted_unstable().dedup());
        let mut gaps =
            members.iter().tuple_windows().positions(|(previous, next)| next - previous > 1);
        gaps.all(|gap| {
            let (before, passed) =
                (&self.clauses[members[gap]], &self.clauses[members[gap] + 1..members[gap + 1]]);
            let can_pass = |&member: &usize| {
                aggregate::can_pass(before, passed, &self.clauses[member], self.context())
            };
            !self.options.neighbours_only && members[gap + 1..].iter().all(can_pass)
        })
    }

    /// The best safe way to say these items, in this order.
    pub fn wording(&self, group: &[usize]) -> Wording<'p> {
        self.wording_under(&self.options, group)
    }

    /// That wording, and then any that describe a noun in another way, in no more sentences. All
    /// are safe, so a ranker may pick among them.
    pub fn wordings(&self, group: &[usize]) -> Vec<Wording<'p>> {
        let mut wordings = vec![self.wording(group)];
        for construction in [Construction::Apposition, Construction::Relative] {
            if wordings[0].steps.contains(&Step::Merged { construction }) {
                let mut options = self.options.clone();
                options.without.insert(construction);
                let other = self.wording_under(&options, group);
                if other.sentence_count() <= wordings[0].sentence_count() {
                    wordings.push(other);
                }
            }
        }
        wordings
    }

    /// The same text, less choppy: a sentence joins the next wherever that is safe and gives at
    /// most `max_words` words. Their wordings then become one, if `accept` passes its items.
    ///
    /// ```
    /// use sentplan_fragments::Fragment;
    /// use sentplan_realize::{Fuser, Passage};
    ///
    /// let texts = ["The food is excellent.", "The room is noisy."];
    /// let fragments = texts.map(|text| Fragment::from_text(text).unwrap());
    /// let passage = Passage::new(&fragments);
    /// let discourse = Fuser::new().read(&passage);
    /// let apart = vec![discourse.wording(&[0]), discourse.wording(&[1])];
    /// let joined = discourse.join_neighbours(apart, 20, |_| true);
    /// assert_eq!(joined[0].items(), [0, 1]);
    /// assert_eq!(discourse.write(&joined)[0].as_str(), "The food is excellent, but the room is noisy.");
    /// ```
    pub fn join_neighbours(
        &self,
        wordings: Vec<Wording<'p>>,
        max_words: usize,
        mut accept: impl FnMut(&[usize]) -> bool,
    ) -> Vec<Wording<'p>> {
        let mut reworded: Vec<Wording<'p>> = Vec::new();
        for next in wordings {
            let both = reworded
                .last()
                .and_then(|last| self.reworded([last, &next], max_words, &mut accept));
            reworded.pop_if(|_| both.is_some());
            reworded.push(both.unwrap_or(next));
        }
        let options =
            Options { breaks_runs: !self.options.neighbours_only, ..self.options.clone() };
        let context = Context::new(&options, &self.entities);
        aggregate::join_neighbours(reworded, context, max_words, accept)
    }

    /// The text of each wording, when they are read in this order. A name that was just used
    /// becomes a pronoun or a short name wherever that cannot be misread. The wordings must be of
    /// this discourse.
    pub fn write<'w>(&self, wordings: impl IntoIterator<Item = &'w Wording<'p>>) -> Vec<Text>
    where
        'p: 'w,
    {
        let wordings = wordings.into_iter().collect_vec();
        let clauses = wordings.iter().flat_map(|wording| &wording.clauses).collect_vec();
        let mut sentences = surface::write(&clauses, self.context()).into_iter();
        let texts = wordings.iter().map(|wording| {
            let text: Text = sentences.by_ref().take(wording.clauses.len()).collect();
            text.with_sources(|source| {
                if let Some(&Origin { item, offset }) = self.origins.get(source.item) {
                    source.item = item;
                    source.bytes = source.bytes.start + offset..source.bytes.end + offset;
                }
            })
        });
        texts.collect()
    }

    /// One wording for two small ones, if their border parts two sentences that merge tightly.
    fn reworded(
        &self,
        [first, second]: [&Wording<'p>; 2],
        max_words: usize,
        mut accept: impl FnMut(&[usize]) -> bool,
    ) -> Option<Wording<'p>> {
        let (before, after) =
            (self.clauses_of(*first.items.last()?), self.clauses_of(*second.items.first()?));
        let is_small = first.items.len() + second.items.len() <= MAX_REWORDED_ITEMS;
        let border = self
            .clauses
            .get(before.end.checked_sub(1)?..=after.start)
            .filter(|pair| is_small && pair.len() == 2)?;
        let items = aggregate::merge_tightly(border, self.context())
            .then(|| [&first.items[..], &second.items].concat())?;
        let wording = accept(&items).then(|| self.wording(&items))?;
        let fits = wording.sentence_count() <= first.sentence_count() + second.sentence_count()
            && wording.clauses.iter().all(|clause| {
                clause.word_count() <= max_words
                    && clause.main_predicates().count() <= aggregate::MAX_PREDICATES
            });
        fits.then_some(wording)
    }

    fn wording_under(&self, options: &Options, group: &[usize]) -> Wording<'p> {
        let members = self.members(group.iter().copied());
        let clauses = members.into_iter().map(|member| self.clauses[member].clone()).collect();
        let context = Context::new(options, &self.entities);
        let (clauses, steps) = aggregate::merge_all(clauses, context);
        Wording { items: group.to_vec(), clauses, steps }
    }

    fn context(&self) -> Context<'_> {
        Context::new(&self.options, &self.entities)
    }

    fn members(&self, items: impl Iterator<Item = usize>) -> Vec<usize> {
        items.flat_map(|item| self.clauses_of(item)).collect()
    }

    fn clauses_of(&self, item: usize) -> Range<usize> {
        let start = self.origins.partition_point(|origin| origin.item < item);
        start..self.origins.partition_point(|origin| origin.item <= item)
    }
}
