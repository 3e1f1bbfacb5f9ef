//! What kind of word a node is, by its tags and the lexicon.

use std::borrow::Cow;

use sentplan_english::{Class, noun, verb};

use super::mark::Mark;
use super::{Inflection, Node};
use crate::Upos;

impl Node<'_> {
    /// Whether it is in `class` as it stands.
    pub fn is_a(&self, class: Class) -> bool {
        self.classes.has(class)
    }

    /// Whether it is in one of `classes` as it stands.
    pub fn is_any(&self, classes: &[Class]) -> bool {
        self.classes.has_any(classes)
    }

    /// Whether it or its [base form](Self::base_form) is in `class`.
    pub fn is_form_of(&self, class: Class) -> bool {
        self.is_a(class) || class.contains(&self.base_form())
    }

    /// Its lemma or, if it came with none, the lexicon's.
    pub fn base_form(&self) -> Cow<'_, str> {
        match self.lemma {
            // A parser guesses from the ending, where the lexicon may know.
            Some(lemma)
                if self.is_verb() && self.confidence.is_some() && !verb::is_known(lemma) =>
            {
                verb::lemma(self.key()).unwrap_or(lemma).into()
            }
            Some(lemma) => lemma.into(),
            None if self.is_verb() => verb::lemma(self.key()).unwrap_or(self.key()).into(),
            None if self.is_plural() => noun::singular(self.key()).into(),
            None => self.key().into(),
        }
    }

    /// Whether it is a common or a proper noun.
    pub fn is_noun(&self) -> bool {
        matches!(self.upos, Upos::Noun | Upos::Propn)
    }

    /// Whether it is a verb, an auxiliary or a copula.
    pub fn is_verb(&self) -> bool {
        matches!(self.upos, Upos::Verb | Upos::Aux)
    }

    /// Whether it is a form of "be".
    pub fn is_be(&self) -> bool {
        self.is_a(Class::Be)
            || self.lemma.map_or(self.is_verb() && self.is("'s"), |lemma| lemma == "be")
    }

    /// Whether it is a verb with a tense, or a modal.
    pub fn is_finite(&self) -> bool {
        use Inflection::{Modal, Past, Present, ThirdPerson};
        matches!(self.inflection, ThirdPerson | Present | Past | Modal)
    }

    /// Whether it is a noun or pronoun in the plural.
    pub fn is_plural(&self) -> bool {
        self.inflection == Inflection::Plural
    }

    /// Whether it denies outright, as "not" and "nobody" do. The answer "no" does not.
    pub fn is_negator(&self) -> bool {
        self.upos != Upos::Intj && (self.is_a(Class::Negator) || self.key().ends_with("n't"))
    }

    /// Whether it is a number from 1000 to 2099.
    pub fn is_year(&self) -> bool {
        self.form().parse().is_ok_and(|year: u16| (1000..2100).contains(&year))
    }

    /// Whether it is a year, a month, a day of the week or the like.
    pub fn is_date(&self) -> bool {
        self.is_year()
            || self.is_whole_date
            || !self.is_verb() && self.is_any(&[Class::Month, Class::Weekday, Class::Era])
    }

    /// Whether it is a date, a time of day or a length of time.
    pub fn is_time(&self) -> bool {
        let is_clock =
            self.form().split_once(':').is_some_and(|(hour, _)| hour.parse::<u8>().is_ok());
        self.is_date() || is_clock || self.is_form_of(Class::TimeNoun)
    }

    /// Whether it has a capital wherever it stands.
    pub fn is_capitalized(&self) -> bool {
        !self.has_opening_capital && self.form().starts_with(char::is_uppercase)
    }

    /// Whether it is longer than a letter, and all in capitals.
    pub fn is_acronym(&self) -> bool {
        self.form().len() > 1 && self.is_capitalized() && !self.form().contains(char::is_lowercase)
    }

    /// Whether it is a punctuation mark.
    pub fn is_punctuation(&self) -> bool {
        let (is_marked, is_tagged) = (self.mark.is_some(), self.upos == Upos::Punct);
        // They nearly always agree, and then the form need not be read.
        if is_marked == is_tagged || self.form().contains(char::is_alphanumeric) {
            is_marked
        } else {
            is_tagged
        }
    }

    /// Whether it is a comma, a colon, a semicolon, a dash or a slash.
    pub fn is_separator(&self) -> bool {
        self.punctuation() == Some(Mark::Separator)
    }

    /// Whether it is a mark that ends a sentence.
    pub fn is_terminator(&self) -> bool {
        self.punctuation() == Some(Mark::Terminator)
    }

    /// Whether it is an opening bracket or quotation mark.
    pub fn opens(&self) -> bool {
        matches!(self.punctuation(), Some(Mark::Opening(_)))
    }

    /// Whether it is a closing bracket or quotation mark.
    pub fn closes(&self) -> bool {
        matches!(self.punctuation(), Some(Mark::Closing(_)))
    }

    /// Whether it is a round or a square bracket, on either side.
    pub fn is_bracket(&self) -> bool {
        matches!(self.mark, Some(Mark::Opening(kind) | Mark::Closing(kind)) if kind.is_bracket())
    }

    /// The apostrophe of "otters'" is spelled like a mark, and is none.
    pub(crate) fn punctuation(&self) -> Option<Mark> {
        self.mark.filter(|_| self.is_punctuation())
    }
}
