//! Reads a whole set of facts, since one fact's wording depends on the others.
//!
//! `identity` finds the *referents* that the facts are about, and `evidence` what each of them is.
//! `units` lets one fact lend its unit to another, `ranges` joins a minimum to its maximum, and `calendar` tells which dates are over. Each
//! fact then gets a template, and is a *message*. Last, `implication` marks the messages that
//! another one says too.
//!
//! In `Ann | gender | female; Ann | birthYear | 1982; Ann | birthDate | 1982-07-23`, Ann is a person
//! who is called "she", and the third fact implies the second.

mod calendar;
mod evidence;
mod identity;
mod implication;
mod message;
mod naming;
mod ranges;
mod referent;
mod units;

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use sentplan_english::value::{Convention, Date, Numeral};
use sentplan_triples::{Triple, TripleSet};

use super::predicate::Predicate;
use super::sort::Sorts;
use super::template::{Style, Template, Templates};
use super::term::Literal;
use super::value::{Kind, Value};
use super::vocabulary::{self, Entry};
use super::{cues, reading, word};
use calendar::Calendar;
use identity::Referents;
pub(super) use message::Message;
use message::Reading;
pub(super) use referent::{Form, Referent, Tense};

#[derive(Debug)]
pub(super) struct Analysis<'a> {
    pub(super) triples: &'a [Triple],
    /// One for each triple.
    pub(super) messages: Vec<Message>,
    pub(super) referents: Vec<Referent>,
    pub(super) convention: Convention,
    /// Whether the set has a question.
    pub(super) is_asked: bool,
}

impl<'a> Analysis<'a> {
    pub(super) fn new(
        set: &'a TripleSet,
        own: &Templates,
        convention: Convention,
        today: Option<&Date>,
    ) -> Self {
        let triples = set.triples();
        let mut referents = Referents::new(set, convention);
        let mut facts = read(set, &mut referents, convention);
        let mut referents = referents.finish();

        let templates = (triples.iter().zip(&facts))
            .map(|(triple, fact)| own.find(triple.predicate(), fact.value.truth()))
            .collect_vec();
        // A template of the caller's spells its unit itself, unless it asks for the amount.
        let takes_unit =
            |fact: usize| templates[fact].is_none_or(|own| own.has_style(Style::Amount));
        units::share(&mut facts, takes_unit, convention);
        for (_, fact) in facts.iter_mut().enumerate().filter(|&(fact, _)| !takes_unit(fact)) {
            fact.value.remove_unit();
        }

        // A day has a high and a low.
        ranges::join(&mut facts, |index, fact| {
            templates[index].is_none() && referents[fact.subject].form != Form::Time
        });
        let calendar = Calendar::new(today, &facts);
        for Reading { value, .. } in &mut facts {
            value.timing = value.as_date().map(|date| calendar.timing(&date)).unwrap_or_default();
        }
        for referent in &mut referents {
            referent.timing =
                referent.date().map(|date| calendar.timing(&date)).unwrap_or_default();
        }

        evidence::infer_sorts(&mut referents, &facts);
        let mut parsed = FxHashMap::default();
        let mut parse = |text: String| {
            Rc::clone(
                parsed.entry(text).or_insert_with_key(|text| Rc::new(Template::of_sound(text))),
            )
        };
        let mut messages = Vec::with_capacity(facts.len());
        for (fact, own) in facts.into_iter().zip(&templates) {
            let sorts = referents[fact.subject].sorts;
            let entry = vocabulary::find(&fact.predicate.keys, fact.usage(sorts));
            let ours =
                || cues::in_convention(template_for(&fact, entry.as_ref(), sorts), convention);
            let marks = entry.as_ref().map(|entry| entry.marks).unwrap_or_default();
            messages.push(Message {
                template: parse(own.map_or_else(ours, |own| own.text.clone())),
                is_guessed: own.is_none() && entry.is_none(),
                marks: if own.is_some() { marks.for_any_wording() } else { marks },
                fact,
            });
        }
        evidence::describe(&mut referents, &messages);
        // With no pronoun to say "its", each attribute would repeat its subject's name.
        let uses = messages.iter().map(|message| message.fact.subject).counts();
        for (message, _) in messages.iter_mut().zip(&templates).filter(|(_, own)| own.is_none()) {
            let Reading { subject, value, .. } = &message.fact;
            let is_repeated = uses[subject] > 2
                && referents[*subject].pronoun().is_none()
                && message.marks.description.is_none();
            if let Some(text) = message
                .template
                .attribute()
                .filter(|_| is_repeated)
                .and_then(|noun| reading::as_possession(noun, value))
            {
                message.template = parse(text);
            }
        }
        for index in totals(&messages).into_iter().filter(|&index| templates[index].is_none()) {
            messages[index].template = parse(format!("{} in total", messages[index].template.text));
        }
        implication::mark(&mut messages, &referents);
        Self { triples, messages, referents, convention, is_asked: !set.context().is_empty() }
    }
}

fn read(set: &TripleSet, referents: &mut Referents<'_>, convention: Convention) -> Vec<Reading> {
    let subjects = set.triples().iter().map(|triple| referents.subject(triple)).collect_vec();
    let mut predicates = FxHashMap::default();
    let facts = set.triples().iter().zip(subjects).enumerate().map(|(fact, (triple, subject))| {
        let literal = Literal::new(triple.object());
        let is_number = Numeral::parse(&literal.text).is_some();
        let predicate = predicates
            .entry((triple.predicate(), is_number))
            .or_insert_with(|| Rc::new(Predicate::new(triple.predicate(), is_number)));
        let mut value = Value::read(&literal, set.datatype(fact), predicate, convention);
        let object = referents.object(triple, predicate, &mut value);
        Reading {
            subject,
            predicate: Rc::clone(predicate),
            value,
            object,
            is_one_of_several: false,
            implied_by: None,
        }
    });
    let mut facts = facts.collect_vec();
    let values = facts.iter().map(|fact| ((fact.subject, fact.predicate.key()), &fact.value.text));
    let counts = values.unique().counts_by(|(property, _)| property);
    let are_several =
        facts.iter().map(|fact| counts[&(fact.subject, fact.predicate.key())] > 1).collect_vec();
    facts.iter_mut().zip(are_several).for_each(|(fact, is_one)| fact.is_one_of_several = is_one);
    facts
}

/// The counts that another count is part of. "180 units and 54 vacant units" would be 234.
fn totals(messages: &[Message]) -> Vec<usize> {
    let counts =
        messages.iter().enumerate().filter_map(|(index, Message { fact, template, .. })| {
            let things = template.text.strip_prefix("{subject} has {number object} ")?;
            Some((
                index,
                fact.subject,
                things,
                things.split(' ').find(|word| word::is_plural(word))?,
            ))
        });
    let (wholes, parts): (Vec<_>, Vec<_>) = counts.partition(|(_, _, things, noun)| things == noun);
    let parts: FxHashSet<_> =
        parts.into_iter().map(|(_, subject, _, noun)| (subject, noun)).collect();
    let totals =
        wholes.into_iter().filter(|&(_, subject, _, noun)| parts.contains(&(subject, noun)));
    totals.map(|(index, ..)| index).collect()
}

/// The built-in template, or else a guess.
fn template_for(fact: &Reading, entry: Option<&Entry>, subject: Sorts) -> String {
    let (Reading { predicate, value, .. }, usage) = (fact, fact.usage(subject));
    let filled = |entry: &Entry, words: &str| {
        let template = entry.template.replace("{predicate}", words);
        if entry.is_denied { reading::negated(&template) } else { Some(template) }
    };
    let known = |words: &str| filled(&vocabulary::find(&[words.into()], usage)?, words);
    let words = predicate.prose().join(" ");
    let template = entry
        .and_then(|entry| filled(entry, words.trim_start_matches("has ").trim_start_matches("is ")))
        .unwrap_or_else(|| reading::guess(predicate, usage, known));
    let is_none = value.text == "0" && !fact.is_one_of_several;
    let template = is_none.then(|| reading::with_none(&template)).flatten().unwrap_or(template);
    let template = match &predicate.note {
        Some(note) => format!("{template} ({note})"),
        None => template,
    };
    match value.kind {
        // As a template of the caller's, a reported guess would otherwise lose the unit.
        Kind::Measure if value.without_unit.is_some() => {
            ["{number object}", "{bare object}", "{object}"]
                .iter()
                .fold(template, |template, slot| template.replace(slot, "{amount object}"))
        }
        _ => template,
    }
}
