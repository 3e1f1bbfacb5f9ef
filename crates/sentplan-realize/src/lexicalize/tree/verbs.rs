//! Gives a template's verbs their tense and agreement.

use sentplan_english::{Agreement, Class, VerbForm, verb};
use sentplan_syntax::Inflection;

use super::Statement;
use crate::lexicalize::analysis::{Analysis, Form, Message, Tense};
use crate::lexicalize::cues::Cue;
use crate::lexicalize::template::Frame;
use crate::lexicalize::value::Timing;
use crate::lexicalize::word;

/// A verb, or an adverb among verbs.
#[derive(Clone, Debug)]
pub(super) struct Verb {
    pub(super) form: String,
    pub(super) inflection: Inflection,
}

impl Verb {
    pub(super) fn is_verb(&self) -> bool {
        self.inflection != Inflection::None
    }
}

pub(super) fn tense(analysis: &Analysis<'_>, statement: &Statement) -> Tense {
    let Message { fact, marks, template, .. } = &analysis.messages[statement.fact()];
    let subject = &analysis.referents[fact.subject];
    let day = (subject.form == Form::Time)
        .then(|| subject.name.split(' ').next())
        .flatten()
        .map(str::to_lowercase);
    // "Has written 20 rows" and "is handled by", of a job that has since exited.
    let is_tally = template.frame().is_some_and(|Frame { verbs, phrases, .. }| match &*verbs[0] {
        "has" => fact.value.is_amount(),
        "is" => {
            verbs.len() == 2
                && phrases.first().is_some_and(|phrase| phrase.link() == "by")
                && !Cue::Lasting.has(&verbs[1])
                && !subject.sorts.may_be_person()
        }
        _ => false,
    });
    // What runs from a past date to one that is not.
    let is_ongoing = statement.adjuncts.iter().any(|&end| {
        let end = &analysis.messages[end].fact.value;
        end.as_date().is_some() && !end.is_past()
    });
    match day.as_deref() {
        _ if Cue::Timeless.has(&fact.value.text) => Tense::Unchanged,
        _ if fact.value.timing == Timing::Future
            && template.says_when()
            && (marks.is_dated || template.is_past()) =>
        {
            Tense::Planned
        }
        _ if subject.is_over
            || subject.timing == Timing::Past
            || marks.is_dated && fact.value.is_past() && !is_ongoing
            || subject.has_finished && is_tally =>
        {
            Tense::Past
        }
        _ if subject.timing == Timing::Future => Tense::Future,
        Some("yesterday" | "last") => Tense::Past,
        Some("tomorrow" | "next") => Tense::Future,
        Some(day)
            if subject.is_forecast
                && (Class::Weekday.contains(day)
                    || matches!(day, "today" | "tonight" | "this")) =>
        {
            Tense::Future
        }
        _ => Tense::Unchanged,
    }
}

pub(super) fn inflected(frame: &Frame, tense: Tense, subject: Agreement) -> Vec<Verb> {
    let (mut words, finite) = (frame.verbs.clone(), frame.finite());
    let is_present = matches!(
        Inflection::of_finite_verb(&words[finite]),
        Inflection::ThirdPerson | Inflection::Present
    );
    let is_timeless = words.iter().any(|word| Cue::Timeless.has(word));
    match tense {
        Tense::Past if words[finite] == "can" => words[finite] = "could".into(),
        Tense::Planned => put_in_future(&mut words, finite),
        _ if !is_present || is_timeless || words[finite].contains(['\'', '’']) => {}
        Tense::Past => put_in_past(&mut words, finite),
        Tense::Future => put_in_future(&mut words, finite),
        Tense::Unchanged => {}
    }
    words[finite] = verb::agree(&words[finite], subject);

    let mut governor: Option<String> = None;
    let verbs = words.into_iter().enumerate().map(|(place, form)| {
        let inflection = match &governor {
            _ if place == finite => Inflection::of_finite_verb(&form),
            _ if place < finite || word::is_adverb(&form) || form == "not" => {
                return Verb { form, inflection: Inflection::None };
            }
            Some(verb) if !Class::Be.contains(verb) && verb::lemma(verb) != Some("have") => {
                Inflection::Base
            }
            _ if form.ends_with("ing") => Inflection::Gerund,
            _ => Inflection::Participle,
        };
        governor = Some(form.clone());
        Verb { form, inflection }
    });
    verbs.collect()
}

fn lemma(finite: &str) -> String {
    verb::lemma(finite).map_or_else(|| verb::lemma_of(finite, VerbForm::ThirdPerson), Into::into)
}

/// What someone "has done", they "did" once they have died.
fn put_in_past(words: &mut Vec<String>, finite: usize) {
    if lemma(&words[finite]) == "have"
        && words[finite + 1..].starts_with(&["not".into(), "been".into()])
    {
        words.remove(finite + 2);
        words[finite] = "is".into();
    }
    let is_perfect = lemma(&words[finite]) == "have"
        && words.get(finite + 1).is_some_and(|next| word::is_participle(next));
    let verb = if is_perfect {
        words.remove(finite);
        verb::lemma_of(&words[finite], VerbForm::PastParticiple)
    } else {
        lemma(&words[finite])
    };
    words[finite] = verb::inflect(&verb, VerbForm::Past);
}

fn put_in_future(words: &mut Vec<String>, finite: usize) {
    let verb = lemma(&std::mem::replace(&mut words[finite], "will".into()));
    let is_denied = words.get(finite + 1).is_some_and(|next| next == "not");
    if !(is_denied && verb == "do") {
        words.insert(finite + 1 + usize::from(is_denied), verb);
    }
}
