//! Finds the head of a noun phrase without parsing it.

use itertools::Itertools;

use super::{is_known, lexicon};
use crate::{Class, Classes, adjective, adverb, case, verb};

/// The word that the rest of a noun phrase modifies: the last before any comma, bracket,
/// preposition or relative clause.
///
/// ```
/// use sentplan_english::noun::head;
///
/// assert_eq!(head("Royal Bank of Norvik"), "Bank");
/// assert_eq!(head("more than 40 dogs that bark"), "dogs");
/// ```
pub fn head(phrase: &str) -> &str {
    let unquoted = phrase.rsplit_once("” ").map_or(phrase, |(_, rest)| rest);
    // The comma in "1,000 islands" ends nothing.
    let before_comma = unquoted.split_once(", ").map_or(unquoted, |(core, _)| core);
    let core = before_comma.split_once(" (").map_or(before_comma, |(core, _)| core);
    let words = core.trim_end_matches(',').split_whitespace();
    let words = words.clone().skip(length_of_approximator(words));
    let before_modifier =
        words.clone().tuple_windows().find(|&(word, next)| opens_modifier(word, next));
    before_modifier.map(|(word, _)| word).or(words.last()).unwrap_or("")
}

/// How many words hedge an opening numeral: "more than", "only about", "up to".
fn length_of_approximator<'a>(words: impl Iterator<Item = &'a str>) -> usize {
    let can_hedge = |word| {
        word != "of"
            && !is_known(word)
            && (adverb::is_known(word) || Class::Preposition.contains(word))
    };
    let first_other = words.enumerate().find(|&(_, word)| !can_hedge(word));
    first_other.filter(|(_, word)| is_numeral(word)).map_or(0, |(length, _)| length)
}

pub(crate) fn is_numeral(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit()) && !word.contains(char::is_alphabetic)
        || Class::NumberWord.contains(word)
}

/// Whether `next` opens a phrase that follows the head. With a capital, it is part of a name.
fn opens_modifier(word: &str, next: &str) -> bool {
    const OPENERS: [Class; 4] = [
        Class::Preposition,
        Class::ExamplePreposition,
        Class::RelativePronoun,
        Class::SubjectPronoun,
    ];
    // These words head nothing: "the above figures", "Ann or they".
    if case::is_capitalized(next) || matches!(word, "a" | "an" | "the" | "The" | "and" | "or") {
        return false;
    }
    // A plural seldom modifies anything but a noun: "jobs available", "mills built last year".
    let follows_plural = || {
        let key = case::lower(word);
        lexicon::by_plural(&key).is_some()
            && lexicon::by_singular(&key).is_none()
            && !is_known(next)
            && (adjective::is_known(next) || adverb::is_known(next) || verb::is_known(next))
    };
    Classes::of(next).has_any(&OPENERS) || follows_plural()
}
