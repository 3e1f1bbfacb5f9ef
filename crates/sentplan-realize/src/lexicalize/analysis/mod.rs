//! Reads a whole set of facts, since one fact's wording depends on the others.
//!
//! `identity` finds the *referents* that the facts are about, and `evidence` what each of them is.
//! `units` lets one fact lend its unit to another. Each fact then gets a template, and is a
//! *message*. Last, `implication` marks the messages that another one says too.
//!
//! In `Ann | gender | female; Ann | birthYear | 1982; Ann | birthDate | 1982-07-23`, Ann is a person
//! who is called "she", and the third fact implies the second.

mod evidence;
mod identity;
mod implication;
mod message;
mod naming;
mod referent;
mod units;

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use sentplan_english::value::{Convention, Numeral};
use sentplan_triples::{Triple, TripleSet};

use super::predicate::Predicate;
use super::sort::Sorts;
use super::template::{Style, Template, Templates};
use super::term::Literal;
use super::value::{Kind, Value};
use super::vocabulary::{self, Entry};
use super::{cues, reading};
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
}

impl<'a> Analysis<'a> {
    pub(super) fn new(set: &'a TripleSet, own: &Templates, convention: Convention) -> Self {
        let triples = set.triples();
        let mut referents = Referents::new(set);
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
            let entry = vocabulary::find(&fact.predicate.key, sorts, &fact.value);
            let ours = || cues::in_convention(template_for(&fact, entry, sorts), convention);
            let marks = entry.map(|entry| entry.marks).unwrap_or_default();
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
        implication::mark(&mut messages, &referents);
        Self { triples, messages, referents }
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
        Reading { subject, predicate: Rc::clone(predicate), value, object, implied_by: None }
    });
    facts.collect()
}

/// The built-in template, or else a guess.
fn template_for(fact: &Reading, entry: Option<Entry>, subject: Sorts) -> String {
    let Reading { predicate, value, .. } = fact;
    let filled = |entry: Entry, words: &str| entry.template.replace("{predicate}", words);
    let known = |words: &str| Some(filled(vocabulary::find(words, subject, value)?, words));
    let template = match entry {
        Some(entry) => filled(entry, predicate.prose().join(" ").trim_start_matches("has ")),
        None => reading::guess(predicate, value, subject, known),
    };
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
