//! Coarse parts of speech.

use sentplan_fragments::{Token, Upos};
use serde::{Deserialize, Serialize};

use super::folding::fold;
use crate::v1::words::BE;

/// A coarse part of speech. Models split on these numbers, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Class {
    Name = 0,
    Noun = 1,
    /// A verb other than "be".
    Verb = 2,
    OtherContent = 3,
    Be = 4,
    Auxiliary = 5,
    Function = 6,
    Preposition = 7,
    Determiner = 8,
    Pronoun = 9,
}

impl Class {
    /// `None` for a token that has no tag.
    pub(super) fn of(token: Token<'_>) -> Option<Self> {
        Some(match token.upos()? {
            Upos::Verb | Upos::Aux
                if BE.contains(&&*fold(token.lemma().unwrap_or(token.form()))) =>
            {
                Self::Be
            }
            Upos::Verb => Self::Verb,
            Upos::Aux => Self::Auxiliary,
            Upos::Propn => Self::Name,
            Upos::Noun => Self::Noun,
            Upos::Adj | Upos::Adv | Upos::Num | Upos::X => Self::OtherContent,
            Upos::Adp => Self::Preposition,
            Upos::Det => Self::Determiner,
            Upos::Pron => Self::Pronoun,
            _ => Self::Function,
        })
    }

    pub(super) fn is_noun(self) -> bool {
        self <= Self::Noun
    }

    pub(super) fn is_content(self) -> bool {
        self <= Self::OtherContent
    }

    pub(super) fn is_verbal(self) -> bool {
        matches!(self, Self::Verb | Self::Be | Self::Auxiliary)
    }
}
