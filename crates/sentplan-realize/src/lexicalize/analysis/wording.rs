//! Gives a fact its built-in template or a guess, and fits that to the value.

use sentplan_english::value::Date;
use sentplan_english::{Class, noun};

use super::message::Reading;
use super::naming;
use crate::lexicalize::cues::Cue;
use crate::lexicalize::value::Kind;
use crate::lexicalize::vocabulary::{self, Entry, Usage};
use crate::lexicalize::{noun_phrase, reading, word};

/// The built-in template, or else a guess.
pub(super) fn template(fact: &Reading, entry: Option<&Entry>, usage: Usage<'_>) -> String {
    let Reading { predicate, value, .. } = fact;
    let filled = |entry: &Entry, words: &str| {
        let template = entry.template.replace("{predicate}", words);
        if entry.is_denied { reading::negated(&template) } else { Some(template) }
    };
    let known = |words: &str| filled(&vocabulary::find(&[words.into()], usage)?, words);
    let words = predicate.prose().join(" ");
    let template = entry
        .and_then(|entry| filled(entry, words.trim_start_matches("has ").trim_start_matches("is ")))
        .unwrap_or_else(|| reading::guess(predicate, usage, known));
    let is_none =
        value.without_unit.as_deref().unwrap_or(value).text == "0" && !fact.is_one_of_several;
    let template = is_none.then(|| reading::with_none(&template)).flatten().unwrap_or(template);
    let template = fitted(template, fact);
    match &predicate.note {
        Some(note) => format!("{template} ({note})"),
        None => template,
    }
}

/// The template as this value needs it.
pub(super) fn fitted(template: String, Reading { value, .. }: &Reading) -> String {
    let text = noun_phrase::as_common(&value.text);
    match value.kind {
        // As a template of the caller's, a reported guess would otherwise lose the unit.
        Kind::Measure if value.without_unit.is_some() => {
            ["{number object}", "{bare object}", "{object}"]
                .iter()
                .fold(template, |template, slot| template.replace(slot, "{amount object}"))
        }
        Kind::Common if Cue::Surface.has_noun(noun::head(&text)) => {
            ["found", "lives", "nests", "grows", "breeds"].iter().fold(
                template,
                |template, verb| {
                    template.replace(&format!("{verb} in {{"), &format!("{verb} on {{"))
                },
            )
        }
        // "Is Head of Sales"
        Kind::Name if Cue::Office.has(noun::head(&value.text)) && value.text.contains(" of ") => {
            template.replace(" is {a common object}", " is {bare object}")
        }
        Kind::Measure
            if value
                .text
                .split_once(" to ")
                .is_some_and(|(first, _)| Date::parse(first).is_some()) =>
        {
            template.replace(" in {bare object}", " from {bare object}")
        }
        Kind::Common if naming::is_countable_organism(&text) && template.contains(" preyed ") => {
            template.replace("{common object}", "the {common object}")
        }
        Kind::Name
            if value
                .text
                .split_once(" to ")
                .is_some_and(|(first, _)| Class::Month.contains(first)) =>
        {
            template.replace(" in {bare object}", " from {bare object}")
        }
        _ if value.is_nominal() || value.kind == Kind::Measure => {
            without_echo(&template, &value.text).unwrap_or(template)
        }
        _ => template,
    }
}

/// Leaves out a noun beside the slot if the value has it: "a bond fund fund", "in zone Zone 3".
fn without_echo(template: &str, value: &str) -> Option<String> {
    let (before, rest) = template.split_at(template.rfind('{').filter(|&at| at > 0)?);
    let (slot, after) = rest.split_at(rest.find("object}")? + "object}".len());
    let value = value.to_lowercase();
    let (first, last) = (value.split([' ', '-', '_']).next()?, value.rsplit(' ').next()?);
    let (start, previous) = before.trim_end().rsplit_once(' ')?;
    let is_repeated = |noun: &str| noun == last || noun.len() > 4 && last.ends_with(noun);
    if after.rsplit(' ').next().is_some_and(|noun| is_repeated(noun) && noun::is_known(noun)) {
        Some(format!("{before}{slot}"))
    } else {
        let is_echo = previous == first && value != first && !word::is_function_word(first);
        let is_label = start.rsplit(' ').next().is_some_and(word::is_function_word);
        (is_echo && is_label).then(|| format!("{start} {slot}{after}"))
    }
}
