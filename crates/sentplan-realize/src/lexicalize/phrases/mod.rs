//! Applies the lexicon to phrases that are still strings: names, values and parts of templates.

pub(crate) mod article;
pub(crate) mod list;
pub(crate) mod negation;
pub(crate) mod noun;
pub(crate) mod quantity;
pub(crate) mod spelling;
pub(crate) mod time;
pub(crate) mod verb;

mod words;

pub(crate) use words::{is_preposition, last_word, split_first_word};
