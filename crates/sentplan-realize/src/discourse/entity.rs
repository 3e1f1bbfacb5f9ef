//! What is known of the people and things that a text is about.

use sentplan_english::{Animacy, Class};
use sentplan_syntax::Node;

/// Someone or something. A [`Node::entity`] is its index among those of the text.
#[derive(Clone, Debug, Default)]
pub(crate) struct Entity {
    /// Chooses between "who" and "which".
    pub(crate) animacy: Option<Animacy>,
    pub(crate) is_plural: bool,
    /// Whether it is "I", "we" or "you".
    pub(crate) is_participant: bool,
    /// Only if it is certain. A person's comes from the input or the caller, never from a name.
    pub(crate) pronoun: Option<Pronoun>,
    /// What to say for a repeated name where no pronoun will do: "Barrow", "the airport".
    pub(crate) short_name: Option<String>,
    /// What the text says it is, each in lower case and ending with its noun: "solo", "album".
    pub(crate) kinds: Vec<Vec<String>>,
}

impl Entity {
    /// Whether a reader could take `pronoun` to stand for it.
    pub(crate) fn may_be(&self, pronoun: Pronoun) -> bool {
        match (self.pronoun, pronoun) {
            _ if self.is_participant => false,
            (Some(own), _) => own == pronoun,
            (None, Pronoun::They) => self.is_plural,
            (None, _) if self.is_plural => false,
            (None, Pronoun::It) => self.animacy != Some(Animacy::Person),
            // A name's shape suggests a thing, and proves nothing.
            (None, Pronoun::He | Pronoun::She) => true,
        }
    }
}

/// A pronoun of the third person, in any of its forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pronoun {
    He,
    She,
    It,
    They,
}

impl Pronoun {
    pub(crate) fn of(word: &Node<'_>) -> Option<Self> {
        let all = [Self::He, Self::She, Self::It, Self::They];
        all.into_iter().find(|pronoun| word.is_a(pronoun.class()) && !word.is_acronym())
    }

    fn class(self) -> Class {
        match self {
            Self::He => Class::Masculine,
            Self::She => Class::Feminine,
            Self::It => Class::Neuter,
            Self::They => Class::ThirdPlural,
        }
    }

    pub(crate) fn is_personal(self) -> bool {
        matches!(self, Self::He | Self::She)
    }

    pub(crate) fn as_subject(self) -> Option<&'static str> {
        self.form_in(Class::SubjectPronoun)
    }

    pub(crate) fn as_owner(self) -> Option<&'static str> {
        self.form_in(Class::Possessive)
    }

    /// "It" has no form of its own for an object.
    pub(crate) fn as_object(self) -> Option<&'static str> {
        let is_object =
            |word: &&str| Class::Pronoun.contains(word) && !Class::SubjectPronoun.contains(word);
        self.class().words().find(is_object).or(self.as_subject())
    }

    fn form_in(self, class: Class) -> Option<&'static str> {
        self.class().words().find(|word| class.contains(word))
    }
}
