use std::ops::Range;

use crate::fusion::syntax::{Clause, Relation, Word, balanced};

/// How much of a clause a conjunct holds, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    /// "Oslo", "red"
    Phrase,
    /// "in Oslo"
    Prepositional,
    /// "built in Oslo"
    Untensed,
    /// "was built in Oslo"
    Tensed,
    /// "it was built in Oslo"
    Clause,
}

/// A word with an unbroken run of its whole dependents. Its other dependents are shared.
#[derive(Clone, Debug)]
pub(super) struct Conjunct<'c, 'a> {
    pub(super) clause: &'c Clause<'a>,
    pub(super) range: Range<usize>,
    pub(super) head: usize,
}

impl<'c, 'a> Conjunct<'c, 'a> {
    /// `None` if the words in `range` are no such run.
    pub(super) fn new(clause: &'c Clause<'a>, range: Range<usize>) -> Option<Self> {
        let is_top = |&word: &usize| clause[word].head.is_none_or(|head| !range.contains(&head));
        let mut tops = clause.spoken(range.clone()).filter(is_top);
        let (Some(head), None) = (tops.next(), tops.next()) else { return None };
        let is_whole = |word: usize| {
            let extent = clause.extent(word);
            word == head || range.start <= extent.start && extent.end <= range.end
        };
        if !clause.spoken(range.clone()).all(is_whole) {
            return None;
        }
        let range = balanced(clause, range)?;
        let opens_cleanly =
            clause[range.start].space_before || clause.follows(range.start, "( [ \" “");
        let closes_cleanly = clause
            .words()
            .get(range.end)
            .is_none_or(|next| next.space_before || next.is_punctuation() && !next.is("- – /"));
        (opens_cleanly && closes_cleanly).then_some(Self { clause, range, head })
    }

    /// The later conjuncts of a list that this one holds already.
    pub(super) fn listed(&self) -> impl DoubleEndedIterator<Item = Self> {
        let later = self.own().filter(|&word| self.clause[word].relation == Relation::Conjunct);
        later.map(|head| Self { clause: self.clause, range: self.clause.extent(head), head })
    }

    pub(super) fn word(&self) -> &'c Word<'a> {
        &self.clause[self.head]
    }

    pub(super) fn words(&self) -> &'c [Word<'a>] {
        &self.clause.words()[self.range.clone()]
    }

    pub(super) fn own(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.clause.dependents(self.head).filter(|word| self.range.contains(word))
    }

    pub(super) fn shared(&self) -> impl Iterator<Item = usize> {
        self.clause.dependents(self.head).filter(|word| !self.range.contains(word))
    }

    pub(super) fn find(&self, relation: Relation) -> Option<&'c Word<'a>> {
        self.own().map(|word| &self.clause[word]).find(|word| word.relation == relation)
    }

    /// Its first auxiliary, or else its head.
    pub(super) fn first_verb(&self) -> &'c Word<'a> {
        self.find(Relation::Auxiliary).unwrap_or(self.word())
    }

    pub(super) fn shape(&self) -> Shape {
        let is_attribute = self.word().relation.is_attribute();
        if self.own().any(|word| self.clause[word].relation.is_subject()) {
            Shape::Clause
        } else if self.first_verb().is_finite() {
            Shape::Tensed
        } else if self.first_verb().is_verb() && !is_attribute {
            Shape::Untensed
        } else if self.find(Relation::Case).is_some_and(|case| !case.is("'s '")) {
            Shape::Prepositional
        } else {
            Shape::Phrase
        }
    }

    /// Its first preposition, or nothing.
    pub(super) fn preposition(&self) -> &'c str {
        self.find(Relation::Case).map_or("", |case| &case.key)
    }

    pub(super) fn is_time(&self) -> bool {
        self.word().is_time() || self.own().any(|word| self.clause[word].is_date())
    }

    /// Whether it holds a finite clause besides its own and those that it lists.
    pub(super) fn ends_in_clause(&self) -> bool {
        let own = self.listed().filter(|listed| listed.shape() >= Shape::Tensed).count()
            + usize::from(self.shape() >= Shape::Tensed);
        self.words().iter().filter(|word| word.is_finite()).count() > own
    }

    pub(super) fn is_negative(&self) -> bool {
        self.words().iter().any(Word::is_negator)
    }
}
