//! Writes what follows the verb of a guess: the predicate's other words, and a slot for the value.

use sentplan_english::{Class, VerbForm, noun};

use super::{Clues, indefinite};
use crate::lexicalize::cues::Cue;
use crate::lexicalize::value::Kind;
use crate::lexicalize::word;

/// The verb, the words after it and the slot.
pub(super) fn after(verb: &str, rest: &[&str], clues: Clues<'_>) -> String {
    let (words, value) = ([&[verb], rest].concat().join(" "), clues.value);
    let Some(&last) = rest.last().filter(|last| !word::is_link(last) && !word::is_participle(last))
    else {
        return slot_after(&words, clues);
    };
    // "Speaks language" names the sort of its object.
    let start =
        rest.iter().rposition(|word| word::is_preposition(word) || Class::Article.contains(word));
    let (between, sort) = rest.split_at(start.map_or(0, |place| place + 1));
    let (verb, sort) = ([&[verb], between].concat().join(" "), sort.join(" "));
    let verb = verb.strip_suffix(" the").unwrap_or(&verb);
    match value.kind {
        _ if value.as_date().is_some() => format!("{words} {{when object}}"),
        Kind::Number(_) if word::is_plural(last) => format!("{verb} {{number object}} {sort}"),
        Kind::Number(_) if Cue::Numbered.has(last) && !Cue::Amount.has(last) => {
            format!("{verb} {sort} {{bare object}}")
        }
        Kind::Number(_) | Kind::Measure => {
            format!("{verb} {} of {{number object}}", indefinite(&sort))
        }
        _ if value.text.to_lowercase().split(' ').any(|word| word == last) => {
            format!("{verb} {{object}}")
        }
        _ if noun::is_known(last) => format!("{verb} the {sort} {{bare object}}"),
        _ => format!("{words} {{object}}"),
    }
}

/// The words and the slot. A date brings its own preposition.
pub(super) fn slot_after(words: &str, clues: Clues<'_>) -> String {
    let value = clues.value;
    let is_date = value.as_date().is_some() || value.is_time();
    let (start, last) = words.rsplit_once(' ').unwrap_or(("", words));
    let is_event = word::is_participle(last)
        && (matches!(value.kind, Kind::Date(_)) || is_date && start.starts_with("was"));
    // The number of `on_platform` is a name.
    let is_amount = value.is_amount()
        && !is_date
        && (value.kind == Kind::Measure || !word::is_preposition(last) || last == "by");
    let is_stuff = value.kind == Kind::Common
        && !words.starts_with("is ")
        && words.split(' ').any(|word| Cue::Consuming.has_verb(word));
    match last {
        "at" | "on" | "in" if is_date && !start.is_empty() => format!("{start} {{when object}}"),
        _ if is_event => format!("{words} {{when object}}"),
        _ if is_amount => format!("{words} {{number object}}"),
        _ if is_stuff => format!("{words} {{bare object}}"),
        _ => format!("{words} {{object}}"),
    }
}

/// "A member of", "the capital of" or "north of", for words that end in a preposition.
pub(super) fn role(words: &[&str]) -> String {
    let phrase = words.join(" ");
    let head = noun::head(&phrase);
    let is_opened = words
        .first()
        .is_some_and(|first| word::is_preposition(first) || Class::Determiner.contains(first));
    let is_verbal =
        word::is_participle(head) || word::is_verb_form(head, VerbForm::PresentParticiple);
    let is_adjective = word::can_be_adjective(head) && !phrase.ends_with(" of");
    let is_counted = (noun::is_known(head) || !word::is_known(head) && phrase.ends_with(" of"))
        && !word::is_plural(head)
        && !word::is_mass_noun(head)
        && !Class::BareRole.contains(head);
    if is_opened || is_verbal || is_adjective || !is_counted {
        phrase
    } else if Class::UniqueRole.contains(head) || Cue::Unique.has(head) {
        format!("the {phrase}")
    } else {
        indefinite(&phrase)
    }
}
