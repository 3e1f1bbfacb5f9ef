//! Decides whether the first word of a plain sentence is a name.

use super::lexicon;
use crate::english::noun;
use crate::fusion::embedding::is_given_name;
use crate::fusion::syntax::{Group, Word, WordList};

/// Nouns and adjectives that often open a sentence, and seldom a name.
static COMMON_WORDS: WordList = WordList::new(
    "water air ice rain snow wind fire light heat gold silver iron steel copper oxygen hydrogen \
     carbon salt sugar milk tea coffee bread rice wheat rye barley cheese wine beer food fruit meat \
     wood glass paper oil gas coal energy electricity traffic music money time life work demand \
     revenue profit sale cost price share export import wage rate customer user student visitor \
     ticket room temperature cloud shower result growth inflation unemployment production sleep exercise parking breakfast lunch \
     dinner fish sheep cattle deer one two three four five six seven eight nine ten old young small \
     large big wild heavy strong other more such good bad hot cold fresh adult male female",
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Opening {
    Name,
    Common,
    Doubtful,
}

pub(super) fn opening(words: &[Word<'_>], takes_plural_verb: bool, group: &Group<'_>) -> Opening {
    let first = &words[0];
    let stem = first.key.strip_suffix("'s").unwrap_or(&first.key);
    let continues_name = words.get(1).is_some_and(Word::is_capitalized);
    if !first.is_capitalized() || !first.is_acronym() && lexicon::is_function_word(&first.key) {
        Opening::Common
    } else if continues_name
        || first.is_acronym()
        || is_given_name(stem)
        || group.has_mid_sentence(&first.form)
    {
        Opening::Name
    } else if COMMON_WORDS.contains(stem)
        || first.is_in(&COMMON_WORDS)
        || group.has_mid_sentence(&first.key)
        || noun::is_plural(&first.form)
    {
        Opening::Common
    } else if noun::looks_like_nationality(stem.strip_suffix('s').unwrap_or(stem)) {
        Opening::Name
    } else if takes_plural_verb {
        Opening::Common
    } else {
        Opening::Doubtful
    }
}
