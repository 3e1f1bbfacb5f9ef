//! The forms of nouns and verbs.

use sentplan_english::{Class, Number, VerbForm, noun, verb};

/// Which of its forms a word has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Inflection {
    /// "Otter".
    Singular,
    /// "Otters".
    Plural,
    /// "Likes".
    ThirdPerson,
    /// "Like", after "I" or a plural.
    Present,
    /// "Liked", after a subject.
    Past,
    /// "Can".
    Modal,
    /// "Like", as an infinitive or a command.
    Base,
    /// "Liking".
    Gerund,
    /// "Liked", after an auxiliary or a noun.
    Participle,
    /// It is no noun or verb.
    None,
}

impl Inflection {
    /// By its spelling.
    pub fn of_noun(word: &str) -> Self {
        if noun::number(word) == Some(Number::Plural) { Self::Plural } else { Self::Singular }
    }

    /// By its spelling, for a verb in lower case that follows its subject.
    pub fn of_finite_verb(word: &str) -> Self {
        let stem = word.strip_suffix("n't").unwrap_or(word);
        if Class::Modal.contains(word) {
            Self::Modal
        } else if looks_like(stem, VerbForm::ThirdPerson) {
            Self::ThirdPerson
        } else if looks_like(stem, VerbForm::Past) {
            Self::Past
        } else {
            Self::Present
        }
    }

    /// By its spelling, for a verb that follows an auxiliary or a noun.
    pub(crate) fn of_dependent_verb(word: &str) -> Self {
        if looks_like(word, VerbForm::PastParticiple) {
            Self::Participle
        } else if looks_like(word, VerbForm::PresentParticiple) {
            Self::Gerund
        } else {
            Self::Base
        }
    }
}

/// A verb that the lexicon lacks is taken to be regular.
fn looks_like(word: &str, form: VerbForm) -> bool {
    if verb::is_known(word) {
        return verb::can_be(word, form);
    }
    match form {
        VerbForm::ThirdPerson => word.ends_with('s') && !word.ends_with("ss"),
        VerbForm::PresentParticiple => word.ends_with("ing"),
        _ => word.ends_with("ed"),
    }
}
