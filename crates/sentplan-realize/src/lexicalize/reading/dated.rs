//! Reads a predicate as an event that its value dates or places: `updated_at`, `demolition_year`.

use itertools::Itertools;
use sentplan_english::{Class, VerbForm, noun, verb};

use super::{Clues, past};
use crate::lexicalize::cues::Cue;
use crate::lexicalize::sort::Sort;
use crate::lexicalize::value::Kind;
use crate::lexicalize::word;

/// What the subject did, or had done to it.
pub(super) fn of_subject(clues: Clues<'_>) -> Option<String> {
    by_verb(clues).or_else(|| by_noun(clues)).or_else(|| by_deadline(clues))
}

/// `deliver_by`, `redeem_by`.
fn by_deadline(Clues { words, value, subject, .. }: Clues<'_>) -> Option<String> {
    let [verb, "by"] = *words else { return None };
    let fits = value.is_time()
        && subject.has(Sort::Thing)
        && word::is_verb_form(verb, VerbForm::Base)
        && !word::is_past_form(verb)
        && !Cue::Intransitive.has(verb);
    fits.then(|| {
        format!("is to be {} by {{object}}", verb::inflect(verb, VerbForm::PastParticiple))
    })
}

/// `updated_at`, `date_shipped`, `last_seen`.
fn by_verb(clues: Clues<'_>) -> Option<String> {
    let words = clues
        .words
        .iter()
        .copied()
        .filter(|word| !Cue::When.has(word) && *word != "in")
        .collect_vec();
    let (&verb, adverbs) = words.split_last()?;
    // A bare number that could be a year could be a count too: `sold | 2000`.
    let may_count = Cue::Achievement.has_verb(verb)
        || Cue::Outcome.has(verb) && !clues.subject.has(Sort::Place);
    let is_year = clues.value.as_date().is_some() && (clues.words.len() > 1 || !may_count);
    let is_past = word::is_past_form(verb) && !word::is_verb_form(verb, VerbForm::Base);
    let fits = (clues.value.is_time() || is_year)
        && is_past
        && adverbs.iter().all(|word| word::is_adverb(word));
    fits.then(|| match verb {
        "scheduled" | "planned" | "promised" => format!("is {verb} for {{object}}"),
        "expected" => "is expected {when object}".into(),
        _ => super::with_adverbs(
            adverbs,
            &format!("{} {{when object}}", past::with_voice(verb, "on", clues)),
        ),
    })
}

/// `demolition_year`, `location of discovery`.
fn by_noun(clues: Clues<'_>) -> Option<String> {
    let (&[noun, setting] | &[setting, "of", noun]) = clues.words else { return None };
    let participle = Cue::Nominalisation.paired_with(noun)?;
    let is_active = Cue::Intransitive.has_verb(participle)
        && !Cue::PassiveToo.has_verb(participle)
        && participle != "closed";
    let verbs = if is_active { participle.into() } else { format!("was {participle}") };
    // A place of arrival may be still to be reached.
    let is_reached = clues.words.len() == 3 && !matches!(noun, "arrival" | "departure");
    match setting {
        _ if Cue::When.has(setting) && clues.value.is_past() => {
            Some(format!("{verbs} {{when object}}"))
        }
        "place" | "location" if clues.value.kind == Kind::Name && is_reached => {
            Some(format!("{verbs} in {{object}}"))
        }
        _ => None,
    }
}

/// The whole template, where the event is not the subject's own: `last_backup`, `reign_start`.
pub(super) fn of_attribute(clues: Clues<'_>) -> Option<String> {
    let (words, value) = (clues.words, clues.value);
    let is_ordinal = |word| Class::Ordinal.contains(word) || matches!(word, "next" | "previous");
    let (event, verb) = match *words {
        [] | [_] => return None,
        [ref event @ .., "due", "by" | "on"] if value.is_time() && !event.is_empty() => {
            (event, "is due".into())
        }
        [ref event @ .., "at" | "on"] if value.is_time() => {
            (event, if event[0] == "last" { "was" } else { "is" }.into())
        }
        [first, ..]
            if value.is_time()
                && is_ordinal(first)
                && !words.iter().any(|word| Cue::When.has(word)) =>
        {
            (words, if first == "next" || value.kind == Kind::Time { "is" } else { "was" }.into())
        }
        [ref event @ .., verb @ ("start" | "end")]
        | [ref event @ .., verb @ ("start" | "end"), "date" | "year"]
            if value.as_date().is_some()
                && event.last().is_some_and(|noun| {
                    word::is_known(noun) && !noun.ends_with("ed") && !word::is_adjective(noun)
                        || noun.ends_with("ing")
                }) =>
        {
            (event, format!("{verb}{}", if value.is_past() { "ed" } else { "s" }))
        }
        [ref thing @ .., verb]
            if value.is_past()
                && (value.is_time()
                    || Cue::Done.has(verb)
                    || Cue::Setting.has(verb)
                    || Class::SingleEvent.contains(verb))
                && word::is_participle(verb)
                && (verb.ends_with("ed") || verb.ends_with("en") || !noun::is_known(verb))
                && thing.iter().all(|word| {
                    !word::is_function_word(word) && !Cue::When.has(word) && !word::is_plural(word)
                }) =>
        {
            let is_active = Cue::Intransitive.has_verb(verb) && !Cue::PassiveToo.has_verb(verb);
            (thing, if is_active { verb.into() } else { format!("was {verb}") })
        }
        [ref event @ .., "due"] if value.is_time() => (event, "is due".into()),
        ["first", noun]
            if value.is_past()
                && !Cue::Amount.has_noun(noun)
                && !Cue::When.has(noun)
                && !word::is_plural(noun)
                && !Cue::Identifier.has(noun) =>
        {
            (words, "was".into())
        }
        [ref event @ .., verb] if value.is_time() && is_intransitive(verb) => (event, verb.into()),
        [ref event @ .., verb] if value.is_recent_year() && Cue::Boundary.has(verb) => {
            (event, verb.into())
        }
        _ => return None,
    };
    Some(format!("the {} of {{subject}} {verb} {{when object}}", event.join(" ")))
}

/// "Expires".
fn is_intransitive(verb: &str) -> bool {
    word::is_verb_form(verb, VerbForm::ThirdPerson) && Cue::Intransitive.has_verb(verb)
}
