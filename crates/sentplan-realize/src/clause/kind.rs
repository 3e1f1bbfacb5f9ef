//! Tells what kind of sentence a clause is, and how far its tree can be trusted.

use sentplan_english::Class;
use sentplan_syntax::{Inflection, Relation, Upos};

use super::tree::{Clause, Stop};

/// The least confidence in an arc that a merge depends on.
const MIN_CONFIDENCE: f32 = 0.5;

impl Clause<'_> {
    /// Whether it is a statement with a subject and a tense.
    pub(crate) fn is_statement(&self) -> bool {
        self.stop == Stop::Full
            && self.subject(self.root()).is_some()
            && self[self.first_verb(self.root())].is_finite()
    }

    /// Whether only adverbs and asides stand between the subject and its verb. Anything else there is
    /// likely to be a part of the subject that the parser lost.
    pub(crate) fn has_whole_subject(&self) -> bool {
        let root = self.root();
        self.subject(root).is_some_and(|subject| {
            let (end, verb) = (self.extent(subject).end, self.first_verb(root));
            let start = self.extent(subject).start;
            let is_adverb = |word: usize| {
                self.branch(word) == Relation::Adverb || self[word].is_a(Class::FloatingQuantifier)
            };
            !self.cuts_name(start)
                && !self.follows(start, ":")
                && (end >= verb || self[end].is(",") || self.words(end..verb).all(is_adverb))
        })
    }

    pub(crate) fn is_command(&self) -> bool {
        self.stop == Stop::Full
            && self.subject(self.root()).is_none()
            && self[self.first_verb(self.root())].inflection == Inflection::Base
    }

    /// "Fixed a crash", as in release notes.
    pub(crate) fn is_note(&self) -> bool {
        self.stop == Stop::Full
            && self.root() == 0
            && self.subject(0).is_none()
            && self.has(0, Relation::Object)
            && matches!(self[0].inflection, Inflection::Past | Inflection::Participle)
    }

    /// How many of its verbs have a tense.
    pub(crate) fn tense_count(&self) -> usize {
        self.nodes().iter().filter(|word| word.is_finite()).count()
    }

    pub(crate) fn is_in_past(&self) -> bool {
        self.is_past(self.root())
    }

    /// Whether the clause says that its subject is some noun: "Ann is a nurse".
    pub(crate) fn is_classification(&self) -> bool {
        let root = self.root();
        self[root].is_noun()
            && self.is_statement()
            && self.auxiliaries(root).all(|verb| self[verb].is_be())
            && self.has(root, Relation::Copula)
            && !self.has(root, Relation::Case)
            && !self.has_dependent(root, |word| word.is_negator())
    }

    /// Whether it gives a common noun a quality: "The menu is short". A parser may take the last word
    /// for a noun or a verb.
    pub(crate) fn is_remark(&self) -> bool {
        let root = self.root();
        let is_quality = self[root].upos == Upos::Adj
            || root + 1 == self.len()
                && self.first_verb(root) + 1 == root
                && self[root - 1].is_be()
                && !matches!(self[root].upos, Upos::Propn | Upos::Num)
                && (self[root].inflection != Inflection::Participle || !self.is_in_past())
                && !self[root].is_plural();
        is_quality && self.subject(root).is_some_and(|noun| self[noun].upos == Upos::Noun)
    }

    /// The root, and the conjuncts that are predicates as it is.
    pub(crate) fn main_predicates(&self) -> impl DoubleEndedIterator<Item = usize> {
        let others = self.all(self.root(), Relation::Conjunct);
        [self.root()].into_iter().chain(others.filter(|&other| self.is_predicate(other)))
    }

    /// The entity that the main subject names, if it is only one.
    pub(crate) fn topic(&self) -> Option<usize> {
        self[self.subject(self.root()).filter(|&subject| !self.is_listed(subject))?].entity
    }

    /// Whether it says how it follows from the sentence before: "However, …", "… also …".
    pub(crate) fn has_connective(&self) -> bool {
        let links = [Class::LinkingAdverb, Class::Sequencer, Class::Additive];
        self[0].is_a(Class::Conjunction)
            || self.has_dependent(self.root(), |word| {
                word.relation() == Relation::Adverb && word.is_any(&links)
            })
    }

    /// Whether it has "if", "unless" or the like.
    pub(crate) fn has_condition(&self) -> bool {
        self.has_node(|word| word.is_a(Class::Condition))
    }

    /// Whether it has a predicate that is beyond doubt, as a heading or a label does not.
    pub(crate) fn is_sure(&self) -> bool {
        let root = self.root();
        let has_tense = self[self.first_verb(root)].is_finite();
        (has_tense && self.has_whole_subject() || self.is_command() || self.is_note())
            && self.subject(root).into_iter().chain([root]).all(|word| self.is_sure_of(word))
    }

    /// Whether the parser was sure enough of this word's head.
    pub(crate) fn is_sure_of(&self, word: usize) -> bool {
        self[word].confidence.is_none_or(|confidence| confidence >= MIN_CONFIDENCE)
    }
}
