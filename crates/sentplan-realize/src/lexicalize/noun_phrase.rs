//! Articles and capitals for a name or a value.

use itertools::Itertools;
use sentplan_english::{Animacy, Class, Classes, noun};

use super::cues::Cue;
use super::word;

pub(super) fn has_determiner(phrase: &str) -> bool {
    let Some((first, _)) = phrase.split_once(' ') else { return false };
    // "All" and "Her" may well open a name.
    let is_plain = first.starts_with(char::is_lowercase)
        || Classes::of(first).has_any(&[Class::Article, Class::Negator]);
    is_plain
        && Classes::of(first).has_any(&[Class::Determiner, Class::Possessive, Class::NumberWord])
}

/// Whether a phrase that says what something is takes "a".
pub(super) fn takes_indefinite(phrase: &str) -> bool {
    let head = noun::head(phrase);
    !has_determiner(phrase)
        && !word::is_plural(head)
        && !word::is_mass_noun(head)
        && !word::is_preposition(phrase.split(' ').next().unwrap_or(""))
}

/// Whether the phrase is a singular common noun, which cannot do without an article.
pub(super) fn lacks_article(phrase: &str) -> bool {
    let head = noun::head(phrase);
    (word::is_count_noun(head) && !word::can_be_adjective(head)
        || phrase.contains(' ') && word::is_lower_case(head) && Cue::Counted.has(head))
        && !Cue::Uncounted.has(head)
        && !Class::Colour.contains(phrase)
        && !head.ends_with("sis")
        && !phrase.starts_with("same ")
        && !phrase.split_once(' ').is_some_and(|(first, _)| word::is_preposition(first))
        && !has_determiner(phrase)
        && !phrase.contains([',', '\''])
        && !phrase.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether English puts "the" before this name.
pub(super) fn takes_definite(name: &str) -> bool {
    let is_possessed = name.contains("'s ") && !name.starts_with("People's");
    if !name.starts_with(|c: char| c.is_uppercase() || c.is_ascii_digit())
        || has_determiner(name)
        || is_possessed
        || name.contains(": ")
    {
        return false;
    }
    let head = noun::head(name);
    Class::NameWithThe.contains(name)
        || name.starts_with("United Nations")
        || name.starts_with("River ")
        || name.contains(' ') && Class::HeadWithThe.contains(head)
        || Class::HeadWithTheBeforeOf.contains(head) && name.contains(&format!("{head} of "))
}

/// Whether a name is built as a description is: "Economy of Norland", "2013 Norvik Grand Prix".
pub(super) fn is_description(name: &str) -> bool {
    let head = noun::head(name);
    let is_noun = noun::animacy(&head.to_lowercase()) == Some(Animacy::Thing)
        && !Classes::of(head).has_any(&[Class::GivenName, Class::Preposition])
        && !word::can_be_adjective(&head.to_lowercase());
    let year = name.split([' ', '–']).next().and_then(|first| first.parse::<u16>().ok());
    let is_edition = year.is_some_and(|year| (1800..2100).contains(&year))
        && name.split(' ').count() > 2
        && !Cue::Place.has(head);
    !has_determiner(name)
        && !name.contains(':')
        && (is_edition || is_noun && name.contains(&format!("{head} of ")) && !name.contains('\''))
}

/// "Test pilot", `InStock` and `ON_HOLD` as plain words. A name keeps its capitals.
pub(super) fn as_common(text: &str) -> String {
    text.split(", ").map(item_as_common).join(", ")
}

fn item_as_common(text: &str) -> String {
    let words = text.split(' ').flat_map(word::split_camel_case).collect_vec();
    let is_shouted = !text.contains(char::is_lowercase);
    let is_common = |word: &str| {
        let is_acronym = word.len() <= 3
            && !Cue::Constant.has(word)
            && word.chars().skip(1).any(char::is_uppercase)
            && !(is_shouted && words.len() > 1);
        let is_known =
            |part: &str| word::is_known(part) || noun::animacy(&part.to_lowercase()).is_some();
        word::is_lower_case(word)
            || word.split('-').all(is_known) && !is_acronym && !word::is_nationality(word)
    };
    if words.iter().all(|word| is_common(word)) {
        words.iter().map(|word| word.to_lowercase()).join(" ")
    } else {
        text.into()
    }
}

/// "Onion, garlic, salt" with "and" before its last item.
pub(super) fn as_list(text: &str) -> String {
    let is_open = !text.contains(" and ") && !text.contains(" or ") && !text.contains('(');
    match text.rsplit_once(", ") {
        Some((most, last))
            if is_open
                && (word::is_lower_case(last)
                    || text.split(", ").all(word::is_nationality)
                    || last.len() <= "XXL".len() && most.contains(", "))
                && !last.starts_with("etc") =>
        {
            format!("{most} and {last}")
        }
        _ => text.into(),
    }
}
