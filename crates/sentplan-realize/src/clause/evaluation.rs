//! Tells good news from bad, since one of each makes a contrast.

use std::ops::Not;

use sentplan_english::Class;
use sentplan_syntax::{Inflection, Relation, Upos};

use super::Clause;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Evaluation {
    Good,
    Bad,
}

impl Not for Evaluation {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::Good { Self::Bad } else { Self::Good }
    }
}

impl Clause<'_> {
    /// What the predicate at `head` is to a reader, if its words leave no doubt.
    pub(crate) fn evaluation(&self, head: usize) -> Option<Evaluation> {
        let subject = self.subject(head).or(self.subject(self.root()));
        let object = self.find(head, Relation::Object);
        let theme = || object.or(subject).and_then(|noun| self.of_phrase(noun));
        let affirmed = if self[head].is_verb() && self[head].is_form_of(Class::Remedy) {
            theme().map(Evaluation::not)
        } else {
            let mut complements = self.dependents(head).filter(|&word| {
                matches!(self[word].relation(), Relation::OpenComplement | Relation::Adverb)
            });
            let carries = self[head].is_verb() && self[head].is_form_of(Class::Carrier);
            self.of_phrase(head)
                .or_else(|| complements.find_map(|word| self.of_phrase(word)))
                .or_else(|| carries.then(theme).flatten())
                .or_else(|| {
                    subject
                        .filter(|&noun| {
                            self[head].is_verb()
                                && (self.has_word(noun, "no") || self.has_word(noun, "a"))
                        })
                        .and_then(|s| self.of_word(s))
                })
        }?;
        Some(if self.is_negated(head) { !affirmed } else { affirmed })
    }

    /// Whether it tells of something that befell its subject, in the midst of something else.
    pub(crate) fn is_mishap(&self) -> bool {
        let (root, verb) = (self.root(), &self[self.root()]);
        let befalls = [Class::Mishap, Class::BadEvent, Class::EncounterVerb]
            .into_iter()
            .any(|class| verb.is_form_of(class));
        (befalls || self.evaluation(root) == Some(Evaluation::Bad))
            && verb.is_verb()
            && self.is_in_past()
            && !self.is_pluperfect()
            && !self.is_negated(root)
            && !verb.is_form_of(Class::ReportingVerb)
            && !verb.is_form_of(Class::HumanVerb)
    }

    /// Whether it tells of a mishap that is bad in itself, as finding a fault is not.
    pub(crate) fn is_harm(&self) -> bool {
        let verb = &self[self.root()];
        let is_struck = verb.inflection == Inflection::Participle
            && verb.is_form_of(Class::EncounterVerb)
            && !verb.is_form_of(Class::Disclosure);
        self.is_mishap()
            && (self.evaluation(self.root()) == Some(Evaluation::Bad)
                || verb.is_form_of(Class::Mishap)
                || is_struck)
    }

    /// Whether it denies something bad: "No one was hurt", "came to no harm".
    pub(crate) fn is_reassurance(&self) -> bool {
        let root = self.root();
        let is_spared = |noun: usize| {
            self.has_word(noun, "no") && self.of_phrase(noun) == Some(Evaluation::Bad)
        };
        let denies_harm = self.is_negated(root)
            && (self.evaluation(root) == Some(Evaluation::Good)
                || self[root].is_form_of(Class::Mishap));
        (denies_harm || self.all(root, Relation::Oblique).any(is_spared)) && !self.is_pluperfect()
    }

    /// Whether the predicate at `head`, its subject or its object is denied.
    pub(crate) fn is_negated(&self, head: usize) -> bool {
        let denies = |word: usize| {
            let word = &self[word];
            word.is_negator() && !word.is("without") || word.is_a(Class::NearNegator)
        };
        self.dependents(head).any(|word| {
            let is_argument = matches!(self[word].relation(), Relation::Subject | Relation::Object);
            denies(word) || is_argument && self.dependents(word).any(denies)
        })
    }

    fn of_phrase(&self, head: usize) -> Option<Evaluation> {
        if self.dependents(head).any(|word| word < head && self[word].is("too")) {
            return Some(Evaluation::Bad);
        }
        // "three times the normal level"
        let is_measured = (self.extent(head).start..head)
            .any(|word| self[word].is("times") || self[word].is("twice"));
        let mut adjectives = self.all(head, Relation::Adjective).filter(|_| !is_measured);
        let plain =
            self.of_word(head).or_else(|| adjectives.find_map(|word| self.of_word(word)))?;
        let is_lessened = self.has_word(head, "less") || self.has_word(head, "fewer");
        Some(if is_lessened { !plain } else { plain })
    }

    fn of_word(&self, word: usize) -> Option<Evaluation> {
        let word = &self[word];
        let among = |good, bad| {
            let good = word.is_form_of(good).then_some(Evaluation::Good);
            good.or(word.is_form_of(bad).then_some(Evaluation::Bad))
        };
        match word.upos {
            _ if word.is_capitalized() => None,
            Upos::Adj | Upos::Adv => among(Class::GoodQuality, Class::BadQuality),
            Upos::Verb
                if word.inflection == Inflection::Participle && word.is_a(Class::BadQuality) =>
            {
                Some(Evaluation::Bad)
            }
            // "is gripping"
            Upos::Verb
                if word.inflection == Inflection::Gerund && word.is_a(Class::GoodQuality) =>
            {
                Some(Evaluation::Good)
            }
            Upos::Verb => among(Class::GoodEvent, Class::BadEvent),
            Upos::Noun => among(Class::GoodThing, Class::BadThing),
            _ => None,
        }
    }
}
