//! Finds the head of a noun phrase without parsing it.

use crate::{Class, Classes, case};

/// The word that the rest of a noun phrase modifies: the last before any comma, bracket,
/// preposition or relative clause.
///
/// ```
/// use sentplan_english::noun::head;
///
/// assert_eq!(head("Royal Bank of Norvik"), "Bank");
/// assert_eq!(head("the dogs that bark"), "dogs");
/// ```
pub fn head(phrase: &str) -> &str {
    let unquoted = phrase.rsplit_once("” ").map_or(phrase, |(_, rest)| rest);
    // The comma in "1,000 islands" ends nothing.
    let before_comma = unquoted.split_once(", ").map_or(unquoted, |(core, _)| core);
    let core = before_comma.split_once('(').map_or(before_comma, |(core, _)| core);
    let mut words = core.trim_end_matches(',').split_whitespace().peekable();
    // Right after an article, a word is no preposition: "the past winners".
    let article = words.next_if(|word| Class::Article.contains(word));
    let first = words.next().or(article).unwrap_or("");
    words.take_while(|word| !opens_modifier(word)).last().unwrap_or(first)
}

/// Whether a word ends the core of a noun phrase. With a capital, it is part of a name.
fn opens_modifier(word: &str) -> bool {
    !case::is_capitalized(word)
        && Classes::of(word).has_any(&[Class::Preposition, Class::RelativePronoun])
}
