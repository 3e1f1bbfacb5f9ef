//! "A", "an" and "the".

use sentplan_english::{Class, Classes, indefinite_article};

use super::{noun, split_first_word};

pub(crate) fn has_determiner(phrase: &str) -> bool {
    let (first, rest) = split_first_word(phrase);
    // "All" and "Her" may well open a name.
    let is_plain = first.starts_with(char::is_lowercase)
        || Class::Article.contains(first)
        || Class::Negator.contains(first);
    !rest.is_empty()
        && is_plain
        && Classes::of(first).has_any(&[Class::Determiner, Class::Possessive])
}

/// The phrase with "a" or "an", unless it is plural or has a determiner.
pub(crate) fn with_indefinite(phrase: &str) -> String {
    if has_determiner(phrase) || noun::is_plural(phrase) {
        return phrase.into();
    }
    format!("{} {phrase}", indefinite_article(phrase))
}

/// The name, with "the" if English puts one before it.
pub(crate) fn with_definite_if_needed(name: &str) -> String {
    if needs_the(name) { format!("the {name}") } else { name.into() }
}

fn needs_the(name: &str) -> bool {
    let is_possessed = name.contains("'s ") && !name.starts_with("People's");
    if !name.starts_with(|c: char| c.is_uppercase() || c.is_ascii_digit())
        || has_determiner(name)
        || is_possessed
    {
        return false;
    }
    let head = noun::head(name);
    Class::NameWithThe.contains(name)
        || name.starts_with("United Nations")
        || name.contains(' ') && Class::HeadWithThe.contains(head)
        || Class::HeadWithTheBeforeOf.contains(head) && name.contains(&format!("{head} of "))
}
