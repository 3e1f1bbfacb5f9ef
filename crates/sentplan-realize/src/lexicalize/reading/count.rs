//! Reads a predicate as the things that its number counts: `doors`, `door_count`, `goals_scored`.

use sentplan_english::value::{Dimension, Unit};
use sentplan_english::{VerbForm, noun};

use super::{Clues, indefinite};
use crate::lexicalize::cues::Cue;
use crate::lexicalize::sort::Sort;
use crate::lexicalize::word;

/// What the subject has.
pub(super) fn read(clues: Clues<'_>) -> Option<String> {
    let is_unit = |word| {
        Unit::parse(word).is_some_and(|unit| {
            unit.is_symbol() && !unit.is_ambiguous() && unit.dimension() == Dimension::Other
        })
    };
    let counted = match clues.words {
        [state] if clues.value.is_amount() && Cue::Remainder.has(state) => {
            return Some(format!("has {{number object}} {state}"));
        }
        // `rent_owed`, `funds_held`
        [.., noun, state]
            if clues.value.is_amount()
                && clues
                    .value
                    .dimension()
                    .is_none_or(|dimension| dimension == Dimension::Money)
                && (Cue::Funds.has(noun)
                    || Cue::AmountPlural.has(noun) && Cue::Money.has_noun(noun))
                && (word::is_participle(state) && !Cue::Amount.has(state) || *state == "due") =>
        {
            return Some(format!("has {{number object}} in {}", clues.words.join(" ")));
        }
        _ if !clues.value.is_unitless() => return None,
        // Nothing has two counts of one thing, so these are years.
        _ if clues.is_one_of_several && clues.value.is_recent_year() => return None,
        [unit] | [unit, "per", _] if is_unit(unit) => {
            return Some(format!("has {{number object}} {}", clues.words.join(" ")));
        }
        [start @ .., noun, "count"]
            if noun::is_known(noun) && !word::is_mass_noun(noun) && !Cue::Tally.has(noun) =>
        {
            let plural = if word::is_plural(noun) { (*noun).into() } else { noun::plural(noun) };
            return Some(format!(
                "has {{number object}} {}",
                [start, &[&*plural]].concat().join(" ")
            ));
        }
        words => without_counter(words),
    };
    // "3 out-of-stock items"
    if let [first, middle @ .., noun] = &counted[..]
        && !middle.is_empty()
        && matches!(*first, "out" | "in" | "on" | "off" | "under" | "over")
        && is_countable(noun, false)
    {
        return Some(format!("has {{number object}} {first}-{} {noun}", middle.join("-")));
    }
    let is_announced = counted.len() < clues.words.len();
    let (nouns, tail) =
        counted.split_at(counted.iter().position(|word| is_countable(word, is_announced))? + 1);
    let is_qualified =
        |word: &&str| word::is_preposition(word) || *word == "per" || Cue::Statistic.has(word);
    match *nouns {
        _ if !tail.first().is_none_or(|next| can_follow(next)) => None,
        [statistic, _, ..] if Cue::Statistic.has(statistic) => Some(format!(
            "has {} of {{number object}} {}",
            indefinite(statistic),
            counted[1..].join(" ")
        )),
        [.., "years"] if clues.value.as_date().is_some() => None,
        _ => (!nouns.iter().any(is_qualified)).then(|| with_tail(&nouns.join(" "), tail, clues)),
    }
}

/// "Doors", for `numberOfDoors` and `num_doors`.
fn without_counter<'a>(words: &[&'a str]) -> Vec<&'a str> {
    match *words {
        ["total", "number" | "num", "of", ref rest @ ..] => rest.to_vec(),
        [statistic, "number", "of", ref rest @ ..] if Cue::Statistic.has(statistic) => {
            [&[statistic], rest].concat()
        }
        [counter, "of", ref rest @ ..] if Cue::Counter.has(counter) => rest.to_vec(),
        [counter, ref rest @ ..]
            if Cue::Counter.has(counter) && rest.iter().any(|word| word::is_plural(word)) =>
        {
            rest.to_vec()
        }
        _ => words.to_vec(),
    }
}

fn is_countable(word: &str, is_announced: bool) -> bool {
    let is_plural = word::is_plural(word)
        || matches!(
            word,
            "species"
                | "series"
                | "innings"
                | "staff"
                | "subspecies"
                | "offspring"
                | "livestock"
                | "sheep"
                | "aircraft"
        );
    let is_noun = word::is_known(word) || is_announced || word.len() > 4 && !word.ends_with("ics");
    is_plural && is_noun && !Cue::AmountPlural.has(word) && !Cue::Acronym.has(word)
}

/// Whether the word can follow the things counted: "tests *passed*", "days *on* market".
fn can_follow(word: &str) -> bool {
    let is_participle = word::is_participle(word)
        && (!noun::is_known(word)
            || word.ends_with("ed")
            || Cue::Achievement.has_verb(word) && !matches!(word, "run" | "hit"))
        || word::is_verb_form(word, VerbForm::PresentParticiple);
    let is_state = [Cue::Adjectival, Cue::State, Cue::Outcome, Cue::Remainder]
        .into_iter()
        .any(|cue| cue.has(word));
    is_participle
        || is_state
        || word::is_adjective(word)
        || word::is_preposition(word)
        || word == "per"
        || sentplan_english::Class::TimeAdverb.contains(word)
}

fn with_tail(nouns: &str, tail: &[&str], clues: Clues<'_>) -> String {
    let is_agent = clues.subject.has(Sort::Person);
    match *tail {
        [verb]
            if nouns == "times"
                && word::is_participle(verb)
                && !(is_agent && Cue::Achievement.has_verb(verb)) =>
        {
            format!("has been {verb} {{number object}} times")
        }
        [verb]
            if word::is_participle(verb)
                && (Cue::Achievement.has_verb(verb)
                    && !Cue::Undergone.has(verb)
                    && !clues.subject.has(Sort::Record)
                    || is_agent && !Cue::Remainder.has(verb) && !Cue::Habitual.has(verb)) =>
        {
            format!("has {verb} {{number object}} {nouns}")
        }
        [outcome] if Cue::Outcome.has(outcome) => {
            format!("has {{number object}} {outcome} {nouns}")
        }
        [verb] if Cue::Keeping.has_verb(verb) && word::is_participle(verb) => {
            format!("{} {{number object}} {nouns}", super::third_person(verb))
        }
        ["total"] => format!("has {{number object}} {nouns} in total"),
        ["today" | "yesterday"] | ["this" | "last", _] => {
            format!("has had {{number object}} {nouns} {}", tail.join(" "))
        }
        _ => [&["has {number object}", nouns], tail].concat().join(" "),
    }
}
