//! Reads a key that names a thing and one facet of it: `account_type`, `frame_colour`, `ssl_status`.
//!
//! The value then describes that thing, which is the subject itself or else a part of it. People say
//! "is a savings account" and "has a red frame", and leave the facet unnamed.

use sentplan_english::{Animacy, noun};

use super::Clues;
use crate::lexicalize::cues::Cue;
use crate::lexicalize::sort::Sort;
use crate::lexicalize::value::Kind;
use crate::lexicalize::{noun_phrase, word};

pub(super) fn read(clues: Clues<'_>) -> Option<String> {
    let (facet, nouns) = match *clues.words {
        [facet @ ("type" | "kind"), "of", ref nouns @ ..] => (facet, nouns),
        [noun] | [_, noun] if is_part(noun) && is_stuff(clues) => ("material", clues.words),
        [ref nouns @ .., facet] => (facet, nouns),
        [] => return None,
    };
    let (&head, thing) = (nouns.last()?, nouns.join(" "));
    let text = noun_phrase::as_common(&clues.value.text);
    let is_plain = clues.value.is_nominal()
        && !clues.value.denies()
        && !clues.is_one_of_several
        && !nouns.iter().any(|word| word::is_function_word(word));
    let is_modifier = text.split(' ').count() <= 3
        && (nouns.len() == 1 || word::is_lower_case(&text))
        && !text.contains(',')
        && !noun_phrase::has_determiner(&text)
        && !text.split(' ').any(word::is_function_word);
    match facet {
        _ if !is_plain => None,
        "status" | "state" | "health" | "condition" if !is_itself(head, clues) => {
            state(&thing, &text, clues)
        }
        "type" | "kind" if is_modifier && is_itself(head, clues) => Some(kind(&thing, &text)),
        "type" | "kind"
            if is_modifier && clues.subject.has(Sort::Thing) && Cue::Class.has(head) =>
        {
            Some(kind(&thing, &text))
        }
        "type" if is_modifier && Cue::Belonging.has(head) => {
            Some(format!("{{subject}} has {{a common object}} {thing}"))
        }
        "type" | "description"
            if clues.subject.has(Sort::Record)
                && text.contains(' ')
                && !is_part(head)
                && clues.value.kind == Kind::Common =>
        {
            Some("{subject} concerns {object}".into())
        }
        "option" | "method" | "mode" | "technique"
            if is_modifier && is_practice(head) && !text.ends_with("ing") =>
        {
            Some(format!("{{subject}} uses {{common object}} {thing}"))
        }
        "preference" if is_modifier && word::is_count_noun(head) => {
            Some(format!("{{subject}} prefers {{a common object}} {thing}"))
        }
        "type" if text.ends_with(&format!(" {head}")) => {
            Some("{subject} has {a common object}".into())
        }
        _ if is_modifier && Cue::Facet.has(facet) && is_part(head) && !is_itself(head, clues) => {
            let is_counted = !word::is_plural(head)
                && !word::is_mass_noun(head)
                && !Cue::Uncounted.has(head)
                && !head.ends_with("ing");
            let article = if is_counted { "a " } else { "" };
            Some(format!("{{subject}} has {{{article}common object}} {thing}"))
        }
        _ => None,
    }
}

fn is_part(noun: &str) -> bool {
    [Cue::Part, Cue::Component, Cue::Feature].into_iter().any(|cue| cue.has_noun(noun))
}

/// "Delivery", "irrigation"
fn is_practice(noun: &str) -> bool {
    ["tion", "ing", "ment", "very", "age"].iter().any(|ending| noun.ends_with(ending))
}

fn is_stuff(clues: Clues<'_>) -> bool {
    clues.value.text.rsplit(' ').next().is_some_and(|last| Cue::Material.has(last))
}

/// Whether the noun is one for the subject.
fn is_itself(noun: &str, clues: Clues<'_>) -> bool {
    let is_of_sort = |sort| clues.subject.has(sort) && !is_part(noun) && clues.own_noun.is_none();
    clues.own_noun == Some(noun) || Sort::listed(noun).is_some_and(is_of_sort)
}

/// A `fund_type` of "bond" makes a bond fund, but a `vessel_type` of "trawler" a trawler.
fn kind(thing: &str, value: &str) -> String {
    let head = noun::head(value);
    let is_whole = Sort::listed(head).is_some_and(|sort| Some(sort) == Sort::listed(thing))
        || head.ends_with("er") && noun::animacy(head) == Some(Animacy::Thing);
    format!("{{subject}} is {{a common object}} {}", if is_whole { "" } else { thing })
        .trim_end()
        .into()
}

/// "Its payment is pending", "its last build failed".
fn state(thing: &str, value: &str, clues: Clues<'_>) -> Option<String> {
    let head = noun::head(thing);
    let is_noun = (noun::is_known(head) || Cue::Acronym.has(head)) && !word::can_be_adjective(head);
    let is_plural = word::is_plural(head);
    // "Noncompliant" says that it is a state of compliance.
    let is_evident = word::root(head).is_some_and(|root| value.contains(root));
    if clues.value.kind == Kind::Adjective
        && (Cue::Vague.has(thing) || is_evident || word::is_adjective(thing))
    {
        let verbs = if value.rsplit(' ').next().is_some_and(|last| Cue::Done.has(last)) {
            "has been"
        } else {
            "is"
        };
        return (!Cue::Happened.has(value))
            .then(|| format!("{{subject}} {verbs} {{common object}}"));
    }
    let verb = match clues.value.kind {
        _ if !is_noun || clues.subject.has(Sort::Person) && !Cue::Belonging.has(head) => {
            return None;
        }
        _ if Cue::Happened.has(value) => {
            if is_plural {
                "have"
            } else {
                "has"
            }
        }
        _ if Cue::Done.has(value) && head != "payment" => {
            if is_plural {
                "have been"
            } else {
                "has been"
            }
        }
        Kind::Adjective if !Cue::Done.has(value) => {
            if is_plural {
                "are"
            } else {
                "is"
            }
        }
        _ => return None,
    };
    Some(format!("the {thing} of {{subject}} {verb} {{common object}}"))
}
