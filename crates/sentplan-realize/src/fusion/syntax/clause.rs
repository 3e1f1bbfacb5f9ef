use std::iter::successors;
use std::ops::{Index, Range};

use super::{Inflection, Relation, Stop, Word};

/// How much the tree of a clause can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Parsed,
    /// Drawn from plain words.
    Sketched,
    /// Likewise, and its first word may or may not be a name.
    SketchedWithDoubtfulCapital,
}

/// The words of a sentence and their tree, without its first capital and its last stop.
#[derive(Clone, Debug)]
pub(crate) struct Clause<'a> {
    words: Vec<Word<'a>>,
    extents: Vec<Range<usize>>,
    root: usize,
    pub(crate) stop: Stop,
    pub(crate) origin: Origin,
}

impl<'a> Clause<'a> {
    /// The heads must be free of cycles. `None` unless exactly one word is the root.
    pub(crate) fn new(words: Vec<Word<'a>>, stop: Stop, origin: Origin) -> Option<Self> {
        let mut roots = (0..words.len()).filter(|&word| words[word].head.is_none());
        let (Some(root), None) = (roots.next(), roots.next()) else { return None };
        let mut extents: Vec<_> = (0..words.len()).map(|word| word..word + 1).collect();
        for word in (0..words.len()).filter(|&word| !words[word].is_punctuation()) {
            for above in successors(words[word].head, |&below| words[below].head) {
                extents[above] = extents[above].start.min(word)..extents[above].end.max(word + 1);
            }
        }
        Some(Self { words, extents, root, stop, origin })
    }

    pub(crate) fn words(&self) -> &[Word<'a>] {
        &self.words
    }

    pub(crate) fn len(&self) -> usize {
        self.words.len()
    }

    /// Without punctuation.
    pub(crate) fn word_count(&self) -> usize {
        self.spoken(0..self.len()).count()
    }

    pub(crate) fn root(&self) -> usize {
        self.root
    }

    /// From the first to the last word of the subtree at `word`, outer punctuation aside.
    pub(crate) fn extent(&self, word: usize) -> Range<usize> {
        self.extents[word].clone()
    }

    /// Whether the word before `place` is one of these space-separated words.
    pub(crate) fn follows(&self, place: usize, words: &str) -> bool {
        self.words[..place].last().is_some_and(|word| word.is(words))
    }

    /// The places in `range` that do not hold punctuation.
    pub(crate) fn spoken(
        &self,
        range: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = usize> + Clone {
        range.filter(|&word| !self[word].is_punctuation())
    }

    /// The dependents of `head` other than punctuation, left to right.
    pub(crate) fn dependents(&self, head: usize) -> impl DoubleEndedIterator<Item = usize> + Clone {
        let below = self.extent(head).filter(move |&word| self[word].head == Some(head));
        below.filter(|&word| !self[word].is_punctuation())
    }

    pub(crate) fn all(
        &self,
        head: usize,
        relation: Relation,
    ) -> impl DoubleEndedIterator<Item = usize> + Clone {
        self.dependents(head).filter(move |&word| self[word].relation == relation)
    }

    pub(crate) fn find(&self, head: usize, relation: Relation) -> Option<usize> {
        self.all(head, relation).next()
    }

    pub(crate) fn has(&self, head: usize, relation: Relation) -> bool {
        self.find(head, relation).is_some()
    }

    /// Whether one of these space-separated words depends on `head`.
    pub(crate) fn has_word(&self, head: usize, words: &str) -> bool {
        self.dependents(head).any(|word| self[word].is(words))
    }

    pub(crate) fn subject(&self, head: usize) -> Option<usize> {
        self.dependents(head).find(|&word| self[word].relation.is_subject())
    }

    /// The word that carries the tense and agreement of the clause at `head`.
    pub(crate) fn first_verb(&self, head: usize) -> usize {
        self.find(head, Relation::Auxiliary).unwrap_or(head)
    }

    /// Whether `word` heads a clause: it is a verb, or has a copula.
    pub(crate) fn is_predicate(&self, word: usize) -> bool {
        let is_attribute = self[word].relation.is_attribute();
        self[word].is_verb() && !is_attribute || self.has(word, Relation::Auxiliary)
    }

    /// Whether it is a statement with a subject and a tense.
    pub(crate) fn is_statement(&self) -> bool {
        self.stop == Stop::Full
            && self.subject(self.root).is_some()
            && self[self.first_verb(self.root)].is_finite()
    }

    pub(crate) fn is_past(&self) -> bool {
        self[self.first_verb(self.root)].inflection == Inflection::Past
    }

    /// `word`, its head, and so on up to the root.
    pub(crate) fn lineage(&self, word: usize) -> impl Iterator<Item = usize> + Clone {
        successors(Some(word), |&below| self[below].head)
    }

    /// The relation to the root of the phrase that holds `word`.
    pub(crate) fn branch(&self, word: usize) -> Relation {
        let top = self.lineage(word).find(|&above| self[above].head == Some(self.root));
        top.map_or(Relation::Root, |top| self[top].relation)
    }
}

impl<'a> Index<usize> for Clause<'a> {
    type Output = Word<'a>;

    fn index(&self, word: usize) -> &Word<'a> {
        &self.words[word]
    }
}
