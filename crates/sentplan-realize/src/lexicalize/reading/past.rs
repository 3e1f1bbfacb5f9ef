//! Reads a predicate that opens with a past form, and finds its voice: `ACTED_IN`, `paintedBy`.

use sentplan_english::value::Dimension;
use sentplan_english::{Aspect, Class, VerbForm, noun, verb};

use super::{Clues, complement};
use crate::lexicalize::cues::Cue;
use crate::lexicalize::sort::Sort;
use crate::lexicalize::value::Kind;
use crate::lexicalize::word;

/// Whether the first word is to be read as a past form, though "beat" and "set" have other uses.
pub(super) fn opens(clues: Clues<'_>) -> bool {
    let first = clues.first();
    let is_relation = Cue::Relation.has(first) && !matches!(first, "cost" | "run");
    word::is_past_form(first)
        && (!word::is_verb_form(first, VerbForm::Base) || is_relation || clues.is_linked_verb())
}

pub(super) fn read(clues: Clues<'_>) -> Option<String> {
    let (first, value) = (clues.first(), clues.value);
    let is_achievement = Cue::Achievement.has_verb(first);
    // "Estimated cost" is a noun, and "ground" or "thought" may be one.
    let is_verb = match *clues.rest() {
        [] => !noun::is_known(first) || Cue::Relation.has_verb(first) || is_achievement,
        _ if clues.is_linked() || clues.ends_open() => true,
        [_] if first == "turned" => value.as_date().is_some(),
        [noun] => is_achievement && value.is_nominal() && !Cue::Amount.has(noun),
        _ => false,
    };
    let is_manner = value.kind == Kind::Adjective || value.text.ends_with("ly");
    let is_custom = (Cue::Habitual.has(first) || clues.subject.has(Sort::Food))
        && !clues.subject.has(Sort::Person);
    match clues.rest() {
        ["so", "far"] | ["to", "date"] | ["this" | "last", _] | ["today"]
            if value.is_amount() && word::is_participle(first) =>
        {
            Some(format!(
                "has {{number object}} {}",
                clues.words.join(" ").replace("so far", "to date")
            ))
        }
        ["to", list]
            if Cue::Filing.has(first)
                && Cue::Collection.has(list)
                && value.kind == Kind::Name
                && clues.subject.has(Sort::Person) =>
        {
            Some(format!("{first} {{object}} to a {list}"))
        }
        _ if !is_verb => None,
        [] if value.is_amount() => before_amount(clues),
        [] if is_manner && is_custom && word::is_participle(first) => {
            Some(format!("is {first} {{common object}}"))
        }
        rest => Some(complement::after(&with_voice(first, clues.second(), clues), rest, clues)),
    }
}

/// `won | 18`, `used | 93%`, `enrolled | 640`.
fn before_amount(clues: Clues<'_>) -> Option<String> {
    let (verb, value) = (clues.first(), clues.value);
    let (is_achievement, is_participle) =
        (Cue::Achievement.has_verb(verb), word::is_participle(verb));
    let takes_amount = is_achievement || Cue::Change.has_verb(verb) || Cue::Labelling.has(verb);
    let is_state = is_participle && !takes_amount;
    Some(match value.kind {
        Kind::Number(_) if value.as_date().is_some() => return None,
        Kind::Number(_)
            if Cue::Outcome.has(verb)
                || value.is_count()
                    && is_state
                    && (!Cue::Habitual.has(verb) || Cue::Adjectival.has(verb)) =>
        {
            format!("has {{number object}} {verb}")
        }
        Kind::Number(_) if Cue::Undergone.has(verb) && !clues.subject.has(Sort::Person) => {
            format!("has {{number object}} {verb}")
        }
        Kind::Number(_) if is_achievement && is_participle => {
            format!("has {verb} {{number object}}")
        }
        _ if value.text.ends_with('%') && is_state => format!("is {{number object}} {verb}"),
        _ if value.counts_things() => format!("{verb} {{number object}}"),
        Kind::Measure
            if is_state
                && (value.without_unit.is_some()
                    || value.dimension() == Some(Dimension::Money)) =>
        {
            format!("has {{number object}} {verb}")
        }
        _ if takes_amount => complement::after(&with_voice(verb, "", clues), &[], clues),
        _ => return None,
    })
}

/// "Acted", "was painted" or "is located", for a past form and the word after it.
pub(super) fn with_voice(verb: &str, next: &str, clues: Clues<'_>) -> String {
    if is_active(verb, next, clues) {
        verb.into()
    } else if is_lasting(verb, clues)
        && !(clues.value.as_date().is_some()
            && (matches!(next, "on" | "at" | "in") || clues.words.len() > 2))
    {
        format!("is {verb}")
    } else {
        format!("was {verb}")
    }
}

fn is_active(verb: &str, next: &str, clues: Clues<'_>) -> bool {
    let is_inert = clues.subject.has(Sort::Thing) && !clues.subject.has(Sort::Organisation);
    match next {
        _ if !word::is_participle(verb) => true,
        _ if !word::is_verb_form(verb, VerbForm::Past) => false,
        _ if clues.words.len() > 2 && clues.words.ends_with(&["by"]) => false,
        "by" => clues.value.is_amount() && Cue::Change.has_verb(verb),
        "over" if Cue::Habitual.has(verb) && clues.value.kind == Kind::Common => false,
        _ if Cue::Particle.has(next) => !clues.words.contains(&"by"),
        // Someone `RATED` a film, and is not rated as one.
        _ if Cue::Labelling.has(verb) => {
            clues.is_edge && next.is_empty() && !clues.subject.has(Sort::Thing)
        }
        _ if word::is_preposition(next) => {
            Cue::Intransitive.has_verb(verb)
                && !(Cue::PassiveToo.has_verb(verb) && is_inert)
                && verb != "married"
        }
        _ => true,
    }
}

fn is_lasting(participle: &str, clues: Clues<'_>) -> bool {
    // A film was produced once, but a hormone is produced by a gland.
    let is_natural = participle == "produced" && clues.value.kind == Kind::Common;
    let is_recipe = clues.subject.has(Sort::Food)
        && !Class::OriginVerb.contains(participle)
        && clues.second() != "by";
    let is_habit = (clues.subject.has(Sort::Organism)
        || clues.is_generic && clues.value.kind == Kind::Common)
        && !clues.value.is_time()
        && clues.value.as_date().is_none()
        && !Cue::Done.has(participle)
        && !Cue::Fieldwork.has(participle)
        && !Class::SingleEvent.contains(participle);
    is_natural
        || is_habit
        || is_recipe
        || Class::LastingParticiple.contains(participle)
        || Cue::Labelling.has(participle)
        || Cue::Habitual.has(participle)
        || verb::lemma(participle).and_then(verb::aspect) == Some(Aspect::State)
}
