//! English grammar and spelling, whatever is being said.

pub(crate) mod article;
pub(crate) mod list;
pub(crate) mod negation;
pub(crate) mod noun;
pub(crate) mod quantity;
pub(crate) mod spelling;
pub(crate) mod time;
pub(crate) mod verb;

/// Whether `word` is one of the space-separated words of `list`.
pub(crate) fn is_among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|listed| listed == word)
}

pub(crate) fn is_preposition(word: &str) -> bool {
    const PREPOSITIONS: &str = "about above across after against along among around as at before \
        behind below beside between by during for from in inside into near of on onto outside \
        over since than through to towards under until upon via with within without";
    is_among(word, PREPOSITIONS)
}

/// The first word of a phrase, and what follows its space.
pub(crate) fn split_first_word(phrase: &str) -> (&str, &str) {
    phrase.split_once(' ').unwrap_or((phrase, ""))
}

pub(crate) fn last_word(phrase: &str) -> &str {
    phrase.rsplit(' ').next().unwrap_or(phrase)
}
