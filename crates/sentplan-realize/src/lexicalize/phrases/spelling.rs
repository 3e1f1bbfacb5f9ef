//! Capitals and full stops.

use sentplan_english::Class;

use super::split_first_word;

/// The text with a capital first letter, unless it opens like "iPhone" or an address.
pub(crate) fn capitalized(text: &str) -> String {
    let first_word = split_first_word(text).0;
    let keeps_case = first_word.contains(|c: char| c.is_uppercase() || c == '/' || c == '@');
    let mut letters = text.chars();
    match letters.next() {
        // "ß" would become "SS", which is another word.
        Some(first)
            if !keeps_case && first.to_uppercase().flat_map(char::to_lowercase).eq([first]) =>
        {
            first.to_uppercase().chain(letters).collect()
        }
        _ => text.into(),
    }
}

/// "Test pilot" as "test pilot". Other capitals, and openings like "Italian", mark a name.
pub(crate) fn as_common_noun(text: &str) -> String {
    let (first, rest) = split_first_word(text);
    let is_nationality = !rest.is_empty()
        && (Class::Nationality.contains(first)
            || ["an", "ese", "ish"].iter().any(|end| first.ends_with(end)));
    let is_name = text.chars().skip(1).any(|c| c.is_uppercase() || c.is_ascii_digit());
    if is_name || is_nationality { text.into() } else { text.to_ascii_lowercase() }
}

pub(crate) fn sentence(text: &str) -> String {
    let stop = if text.ends_with(['.', '!', '?']) { "" } else { "." };
    capitalized(text) + stop
}
