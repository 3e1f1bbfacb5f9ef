//! The words at either end of a phrase.

use sentplan_english::Class;

/// Only in lower case: "In" opens a title.
pub(crate) fn is_preposition(word: &str) -> bool {
    word.starts_with(char::is_lowercase) && Class::Preposition.contains(word)
}

/// The first word of a phrase, and what follows its space.
pub(crate) fn split_first_word(phrase: &str) -> (&str, &str) {
    phrase.split_once(' ').unwrap_or((phrase, ""))
}

pub(crate) fn last_word(phrase: &str) -> &str {
    phrase.rsplit(' ').next().unwrap_or(phrase)
}
