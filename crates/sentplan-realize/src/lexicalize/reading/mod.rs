//! Guesses a template for a predicate that has none, from its words and the type of its value.
//!
//! A predicate of true or false is read as a `flag`. Any other is tried as a verb (`dated`, `past`,
//! `present`), as a `linking` phrase, and then as a noun (`facet`, `relation`, `clausal`, `count`, `nominal`). Each reading gives up
//! where it is in doubt, and what none can read gets a frame that is plain and cannot be false.
//!
//! So `wins | 14` is no verb, since a plural with a whole number is a count, and it becomes
//! "{subject} has {number object} wins".

mod clausal;
mod complement;
mod count;
mod dated;
mod facet;
mod flag;
mod linking;
mod nominal;
mod past;
mod present;
mod relation;

use itertools::Itertools;
use sentplan_english::value::Unit;
use sentplan_english::{Animacy, Class, VerbForm, noun, verb};

use super::cues::Cue;
use super::predicate::{self, Predicate};
use super::sort::Sorts;
use super::value::{Kind, Value};
use super::vocabulary::Usage;
use super::word;

/// What a reading goes by.
#[derive(Clone, Copy)]
struct Clues<'a> {
    words: &'a [&'a str],
    value: &'a Value,
    subject: Sorts,
    /// What the subject's name says that it is.
    own_noun: Option<&'a str>,
    is_one_of_several: bool,
    is_edge: bool,
    is_generic: bool,
}

impl<'a> Clues<'a> {
    fn first(self) -> &'a str {
        self.words.first().copied().unwrap_or("")
    }

    fn second(self) -> &'a str {
        self.words.get(1).copied().unwrap_or("")
    }

    fn rest(self) -> &'a [&'a str] {
        self.words.get(1..).unwrap_or(&[])
    }

    /// Whether a preposition or a particle follows the first word.
    fn is_linked(self) -> bool {
        word::is_link(self.second())
    }

    /// Whether that link is one that a verb would have, as "of" is not.
    fn is_linked_verb(self) -> bool {
        self.is_linked() && self.second() != "of"
    }

    /// Whether a preposition or a particle is the last of several words.
    fn ends_open(self) -> bool {
        self.rest().last().is_some_and(|last| word::is_link(last))
    }
}

/// The template for a fact. `known` gives the built-in one for some words, if there is one.
pub(super) fn guess(
    predicate: &Predicate,
    Usage { subject, value, is_one_of_several }: Usage<'_>,
    known: impl Fn(&str) -> Option<String>,
) -> String {
    let prose = predicate.prose();
    let words = prose.iter().map(String::as_str).collect_vec();
    let read = || {
        let (words, is_denied) = match words[..] {
            ["not", _, ..] => (&words[1..], true),
            [.., before, "not"] if !word::is_auxiliary(before) => (&words[..words.len() - 1], true),
            _ => (&words[..], false),
        };
        let is_generic = subject.is_generic;
        let (subject, own_noun) = (subject.sorts, subject.noun.as_deref());
        let is_edge = predicate.is_shouted() && value.kind == Kind::Name;
        // The `offer_amount` of Offer 7 is its amount.
        let words = match words {
            [noun, rest @ ..]
                if own_noun == Some(noun)
                    && matches!(rest, [measure] if Cue::Amount.has(measure)) =>
            {
                rest
            }
            words => words,
        };
        let clues =
            Clues { words, value, subject, own_noun, is_one_of_several, is_edge, is_generic };
        let (template, holds) = match value.kind {
            Kind::Truth(truth) => (flag::read(clues)?, truth != is_denied),
            _ => {
                let known = is_denied
                    .then(|| known(&words.join(" ")))
                    .flatten()
                    .or_else(|| rate(clues, &known));
                let guess = || {
                    verbal(clues).or_else(|| facet::read(clues)).or_else(|| relation::read(clues))
                };
                (known.or_else(guess).or_else(|| nominal::read(clues))?, !is_denied)
            }
        };
        if holds { Some(template) } else { negated(&template) }
    };
    let is_readable = !predicate::is_symbolic(&predicate.name) && !words.is_empty();
    is_readable.then(read).flatten().unwrap_or_else(|| plain(predicate, &words, value))
}

/// Reads the predicate as a verb, or as what follows "is".
fn verbal(clues: Clues<'_>) -> Option<String> {
    let is_count =
        clues.value.is_count() && clues.words.last().is_some_and(|last| word::is_plural(last));
    if clues.value.kind == Kind::Missing
        || clues.value.denies()
        || is_count && word::is_link(clues.first())
    {
        return None;
    }
    let predicate = dated::of_subject(clues).or_else(|| {
        // The "first" of `first_ascent_by` is no adverb.
        let is_ordinal = Class::Ordinal.contains(clues.first())
            && noun::is_known(clues.second())
            && !verb::is_known(clues.second());
        let adverbs = clues.words.iter().take_while(|word| word::is_adverb(word) && !is_ordinal);
        let (adverbs, words) = clues.words.split_at(adverbs.count());
        let clues = Clues { words, ..clues };
        let predicate = match *words.first()? {
            first if word::is_auxiliary(first) => present::after_auxiliary(clues),
            first if word::is_preposition(first) => linking::after_preposition(clues),
            _ if past::opens(clues) => past::read(clues),
            _ => present::read(clues).or_else(|| linking::read(clues)),
        };
        Some(with_adverbs(adverbs, &predicate?))
    })?;
    Some(match predicate.strip_prefix("is ") {
        Some(state) if clues.words.ends_with(&["since"]) => format!("{{subject}} has been {state}"),
        _ => format!("{{subject}} {predicate}"),
    })
}

fn with_adverbs(adverbs: &[&str], predicate: &str) -> String {
    let adverbs = adverbs.iter().map(|adverb| format!("{adverb} ")).collect::<String>();
    match predicate.split_once(' ') {
        Some((be, rest)) if Class::FiniteBe.contains(be) => format!("{be} {adverbs}{rest}"),
        _ => adverbs + predicate,
    }
}

/// `price_per_night` is worded as `price` is.
fn rate(clues: Clues<'_>, known: impl Fn(&str) -> Option<String>) -> Option<String> {
    let (measure, period) =
        clues.words.split_at(clues.words.iter().position(|&word| word == "per")?);
    let template = known(&measure.join(" "))
        .or_else(|| nominal::read(Clues { words: measure, ..clues }))
        .filter(|template| template.ends_with("{number object}"))?;
    Some(format!("{template} {}", period.join(" ")))
}

/// An attribute as something that its subject has, where that reads well: "has blood type O".
/// One that is not alone is had even where that is stiff, as only one can follow "whose".
pub(super) fn as_possession(noun: &str, value: &Value, is_alone: bool) -> Option<String> {
    let head = noun::head(noun);
    let is_label = Cue::Numbered.has(head) || Cue::Identifier.has(head) && head != noun;
    let is_short = !value.text.contains(' ')
        && matches!(value.kind, Kind::Code | Kind::Number(_) | Kind::Name);
    match value.kind {
        _ if noun.split(' ').any(word::is_preposition) || noun.contains('“') || value.denies() => {
            None
        }
        _ if is_label && is_short && value.as_date().is_none() && head != noun => {
            Some(format!("{{subject}} has {noun} {{bare object}}"))
        }
        Kind::Name | Kind::Code if Cue::Appellation.has(head) => {
            Some(format!("{{subject}} has the {noun} {{bare object}}"))
        }
        Kind::Name
            if noun::animacy(head) == Some(Animacy::Person)
                && !Class::MaleNoun.contains(head)
                && !Class::FemaleNoun.contains(head) =>
        {
            Some(format!("{{subject}} has {{object}} as {noun}"))
        }
        _ if is_alone || word::is_plural(head) => None,
        Kind::Name => Some(format!("{{subject}} has {{object}} as {noun}")),
        Kind::Adjective | Kind::Common | Kind::Code => {
            Some(format!("{{subject}} has {} of {{bare object}}", indefinite(noun)))
        }
        _ => None,
    }
}

fn plain(predicate: &Predicate, words: &[&str], value: &Value) -> String {
    let name = if predicate::is_symbolic(&predicate.name) {
        predicate.name.replace('{', "(").replace('}', ")").split_whitespace().join(" ")
    } else {
        words.join(" ")
    };
    match value.kind {
        Kind::Truth(true) => format!("{{subject}} is marked “{name}”"),
        Kind::Truth(false) => format!("{{subject}} is not marked “{name}”"),
        _ => format!("the “{name}” value of {{subject}} is {{bare object}}"),
    }
}

/// The template's denial, if its verb is sure and it has no denial yet.
pub(super) fn negated(template: &str) -> Option<String> {
    let (subject, predicate) = template.split_once("{subject} ")?;
    let (verb, rest) = predicate.split_once(' ').unwrap_or((predicate, ""));
    if template.split(' ').any(word::is_negator) || word::is_adverb(verb) {
        return None;
    }
    let is_perfect = verb == "has"
        && match rest.split(' ').collect_vec()[..] {
            [verb] => word::is_participle(verb),
            [verb, next, ..] => {
                word::is_participle(verb)
                    && (word::is_link(next)
                        || Class::Determiner.contains(next)
                        || Class::Possessive.contains(next))
                    || verb == "had"
                    || Cue::Happened.has(verb)
                    || verb == "completed"
            }
            [] => false,
        };
    let denial = match verb {
        "can" => "cannot".into(),
        "has"
            if !is_perfect
                && !rest.contains('{')
                && rest.split(' ').all(|word| !word::is_participle(word) && word != "the") =>
        {
            return Some(format!(
                "{subject}{{subject}} has no {}",
                rest.trim_start_matches("a ").trim_start_matches("an ")
            ));
        }
        "has" if !is_perfect && !rest.starts_with("been ") => "does not have".into(),
        _ if Class::FiniteAuxiliary.contains(verb) => format!("{verb} not"),
        "include" => "do not include".into(),
        _ if word::is_verb_form(verb, VerbForm::Past) => {
            format!("did not {}", verb::lemma_of(verb, VerbForm::Past))
        }
        _ => format!("does not {}", verb::lemma_of(verb, VerbForm::ThirdPerson)),
    };
    Some(format!("{subject}{{subject}} {denial} {rest}").trim_end().into())
}

/// "Has no spaces", for a template that counts them, and "has no fee".
pub(super) fn with_none(template: &str) -> Option<String> {
    let amount = template.strip_prefix("{subject} has ")?.strip_suffix(" of {number object}");
    if let Some((_, charge)) = amount.and_then(|amount| amount.split_once(' '))
        && Cue::Charge.has(noun::head(charge))
    {
        return Some(format!("{{subject}} has no {charge}"));
    }
    let (verbs, counted) =
        template.strip_prefix("{subject} has ")?.split_once("{number object} ")?;
    let is_direct =
        verbs.is_empty() || word::is_participle(verbs.trim_end()) && verbs != "restarted ";
    let head = noun::head(counted);
    let is_counted = counted.split(' ').any(word::is_plural)
        && Unit::parse(head).is_none()
        && !counted.contains(" per ");
    (is_direct && is_counted).then(|| format!("{{subject}} has {verbs}no {counted}"))
}

/// The words of a noun phrase, after "a" if they need it.
fn with_article(words: &[&str]) -> String {
    let phrase = words.join(" ");
    if super::noun_phrase::lacks_article(&phrase) { indefinite(&phrase) } else { phrase }
}

fn indefinite(phrase: &str) -> String {
    format!("{} {phrase}", sentplan_english::indefinite_article(phrase))
}

fn third_person(verb: &str) -> String {
    verb::inflect(verb::lemma(verb).unwrap_or(verb), VerbForm::ThirdPerson)
}
