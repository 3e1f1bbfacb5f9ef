//! The stretch of a clause that could be one member of a list.

use std::ops::Range;

use sentplan_english::Class;
use sentplan_syntax::{Inflection, Node, Relation};

use crate::clause::Clause;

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
        let mut tops = clause.words(range.clone()).filter(is_top);
        let (Some(head), None) = (tops.next(), tops.next()) else { return None };
        let is_whole = |word: usize| {
            // Which noun a closing "in May" hangs from is a parser's guess, and no reason to refuse.
            let is_loose = |other: usize| {
                other >= range.end
                    && clause[other].confidence.is_some()
                    && clause.preposition(other).is_some_and(|word| word != "of")
            };
            word == head
                || clause.dependents(word).all(|other| range.contains(&other) || is_loose(other))
        };
        if !clause.words(range.clone()).all(is_whole) {
            return None;
        }
        let range = clause.balanced(range)?;
        let opens_cleanly = clause.has_space_before(range.start) || clause[range.start - 1].opens();
        let closes_cleanly = clause.nodes().get(range.end).is_none_or(|next| {
            clause.has_space_before(range.end)
                || next.is_punctuation() && !matches!(next.form(), "-" | "–" | "/")
        });
        (opens_cleanly && closes_cleanly).then_some(Self { clause, range, head })
    }

    /// The later conjuncts of a list that this one holds already.
    pub(super) fn listed(&self) -> impl DoubleEndedIterator<Item = Self> {
        let later = self.own().filter(|&word| self.clause[word].relation() == Relation::Conjunct);
        later.map(|head| Self { clause: self.clause, range: self.clause.extent(head), head })
    }

    /// Itself, and then those.
    pub(super) fn members(&self) -> impl Iterator<Item = Self> + use<'c, 'a> {
        [self.clone()].into_iter().chain(self.listed().collect::<Vec<_>>())
    }

    /// The last of its members.
    pub(super) fn last(&self) -> Self {
        self.listed().next_back().unwrap_or_else(|| self.clone())
    }

    /// Whether nothing of its own follows its head.
    pub(super) fn ends_at_head(&self) -> bool {
        self.range.end == self.head + 1
    }

    pub(super) fn word(&self) -> &'c Node<'a> {
        &self.clause[self.head]
    }

    pub(super) fn words(&self) -> &'c [Node<'a>] {
        &self.clause.nodes()[self.range.clone()]
    }

    pub(super) fn own(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.clause.dependents(self.head).filter(|word| self.range.contains(word))
    }

    pub(super) fn shared(&self) -> impl Iterator<Item = usize> {
        self.clause.dependents(self.head).filter(|word| !self.range.contains(word))
    }

    pub(super) fn find(&self, relation: Relation) -> Option<&'c Node<'a>> {
        self.own().map(|word| &self.clause[word]).find(|word| word.relation() == relation)
    }

    pub(super) fn auxiliary(&self) -> Option<&'c Node<'a>> {
        self.own().map(|word| &self.clause[word]).find(|word| word.relation().is_auxiliary())
    }

    /// Its first auxiliary, or else its head.
    pub(super) fn first_verb(&self) -> &'c Node<'a> {
        self.auxiliary().unwrap_or(self.word())
    }

    pub(super) fn shape(&self) -> Shape {
        let is_attribute = self.word().relation().is_attribute();
        if self.own().any(|word| self.clause[word].relation().is_subject()) {
            Shape::Clause
        } else if self.first_verb().is_finite() {
            Shape::Tensed
        } else if self.first_verb().is_verb() && !is_attribute {
            Shape::Untensed
        } else if self.find(Relation::Case).is_some_and(|case| !case.key().starts_with('\'')) {
            Shape::Prepositional
        } else {
            Shape::Phrase
        }
    }

    /// Its first preposition, or nothing.
    pub(super) fn preposition(&self) -> &'c str {
        self.find(Relation::Case).map_or("", |case| case.key())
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

    /// Whether the words that end `next` would seem to be said of this one too: "opened and closed
    /// in 2010", "must pay and leave if the flat is sold".
    pub(super) fn invites_ending_of(&self, next: &Self) -> bool {
        let last = self.last();
        let is_bare = last.own().all(|word| {
            word < last.head
                || matches!(last.clause[word].relation(), Relation::Particle | Relation::Conjunct)
        }) && last.word().is_verb();
        let is_condition = |word: usize| {
            next.clause[word].relation() == Relation::AdverbialClause
                && next.clause.has_dependent(word, |marker| {
                    marker.is_any(&[
                        Class::Condition,
                        Class::TimeCondition,
                        Class::AdverbialConjunction,
                    ])
                })
        };
        let mut ending = next
            .own()
            .filter(|&word| word > next.head && next.clause[word].relation() != Relation::Conjunct);
        let takes_no_object = last.word().inflection == Inflection::Participle
            && last.auxiliary().is_some_and(Node::is_be)
            || last.word().is_form_of(Class::IntransitiveVerb)
            || last.word().is_form_of(Class::SeldomTransitive);
        let could_share = |word: usize| match next.clause[word].relation() {
            Relation::Object => !takes_no_object,
            Relation::OpenComplement | Relation::Particle => false,
            // "can be sorted and exported to CSV"
            _ => {
                next.clause.is_time(word)
                    || !matches!(
                        next.clause.preposition(word),
                        Some("to" | "into" | "onto" | "of" | "about")
                    )
            }
        };
        ending
            .any(|word| is_bare && next.word().is_verb() && could_share(word) || is_condition(word))
    }

    pub(super) fn is_negative(&self) -> bool {
        self.words()
            .iter()
            .any(|word| word.is_negator() && (!word.is_capitalized() || word.is_acronym()))
    }
}
