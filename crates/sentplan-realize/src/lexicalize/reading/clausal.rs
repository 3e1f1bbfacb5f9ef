//! Reads a key that opens as a noun does, but whose words make a clause: `fee_includes`.

use sentplan_english::value::Dimension;
use sentplan_english::{VerbForm, noun, verb};

use super::{Clues, indefinite};
use crate::lexicalize::cues::Cue;
use crate::lexicalize::sort::Sort;
use crate::lexicalize::value::{Kind, Value};
use crate::lexicalize::word;

pub(super) fn read(clues: Clues<'_>) -> Option<String> {
    of_measure(clues).map(|predicate| format!("{{subject}} {predicate}")).or_else(|| of_noun(clues))
}

/// `distance_to_beach`, `time_to_make`, `churn_time`, `actual`.
fn of_measure(Clues { words, value, subject, .. }: Clues<'_>) -> Option<String> {
    let is_measure = value.kind == Kind::Measure;
    match *words {
        ["distance", "to" | "from", ref place @ ..]
            if is_measure && place.last().is_some_and(|noun| noun::is_known(noun)) =>
        {
            let place = place.strip_prefix(&["the"]).unwrap_or(place).join(" ");
            Some(format!("is {{number object}} from the {place}"))
        }
        ["time", "to", verb] if is_measure && is_task(verb) => {
            Some(format!("takes {{number object}} to {verb}"))
        }
        [ref stuff @ .., day @ ("today" | "yesterday")]
            if is_measure && stuff.last().is_some_and(|noun| word::is_mass_noun(noun)) =>
        {
            let verb = if day == "today" { "has had" } else { "had" };
            Some(format!("{verb} {{number object}} of {} {day}", stuff.join(" ")))
        }
        [step, "time"] if is_measure && subject.has(Sort::Food) && !word::is_adjective(step) => {
            let verb = verb::lemma(step).filter(|_| word::is_activity(step))?;
            Some(format!("takes {{number object}} to {verb}"))
        }
        [adjective]
            if value.is_amount()
                && (Cue::Adjectival.has(adjective) || word::is_adjective(adjective))
                && !word::is_participle(adjective)
                && !word::is_function_word(adjective)
                && !Cue::State.has(adjective)
                && !Cue::Amount.has(adjective)
                && !Cue::Remainder.has(adjective) =>
        {
            Some(format!("has {} value of {{number object}}", indefinite(adjective)))
        }
        _ => None,
    }
}

/// Whether it is a verb after "time to", as "market" and "station" are not.
fn is_task(verb: &str) -> bool {
    word::is_verb_form(verb, VerbForm::Base)
        && ![Cue::Place, Cue::Unique, Cue::Amount, Cue::State].into_iter().any(|cue| cue.has(verb))
}

/// `fee_includes`, `fossils_found_in`, `deposit_returned`.
fn of_noun(Clues { words, value, .. }: Clues<'_>) -> Option<String> {
    match *words {
        [ref nouns @ .., verb] if is_clause(nouns, verb, value) => {
            Some(format!("the {} of {{subject}} {verb} {{bare object}}", nouns.join(" ")))
        }
        [noun, verb, preposition]
            if word::is_plural(noun)
                && word::is_participle(verb)
                && word::is_preposition(preposition)
                && value.is_nominal() =>
        {
            Some(format!("the {noun} of {{subject}} are {verb} {preposition} {{object}}"))
        }
        [noun, state]
            if Cue::State.has(state)
                && noun::is_known(noun)
                && !word::is_plural(noun)
                && !Cue::When.has(noun)
                && value.dimension() == Some(Dimension::Time) =>
        {
            Some(format!("the {noun} of {{subject}} has been {state} for {{number object}}"))
        }
        [.., task]
            if Cue::Task.has(task)
                && value.text.split_once(' ').is_some_and(|(verb, _)| is_command(verb)) =>
        {
            Some(format!("the {} of {{subject}} is to {{bare object}}", words.join(" ")))
        }
        [noun, verb]
            if word::is_adverb(&value.text)
                && word::is_participle(verb)
                && !word::is_function_word(noun) =>
        {
            let be = if word::is_plural(noun) { "are" } else { "is" };
            Some(format!("the {noun} of {{subject}} {be} {verb} {{common object}}"))
        }
        _ => None,
    }
}

fn is_command(verb: &str) -> bool {
    word::is_verb_form(verb, VerbForm::Base)
        && !noun::is_known(verb)
        && !word::can_be_adjective(verb)
}

/// Whether the last word is what the nouns before it do.
fn is_clause(nouns: &[&str], verb: &str, value: &Value) -> bool {
    nouns.last().is_some_and(|noun| noun::is_known(noun))
        && !nouns.iter().any(|word| word::is_function_word(word))
        && word::is_verb_form(verb, VerbForm::ThirdPerson)
        && (!noun::is_known(verb) || verb == "covers")
        && value.is_nominal()
}
