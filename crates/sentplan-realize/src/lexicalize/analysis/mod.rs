//! Reads a whole set of facts, since one fact's wording depends on the others.
//!
//! `identity` finds the *referents* that the facts are about, and `evidence` what each of them is.
//! `units` lets one fact lend its unit to another, `ranges` joins a minimum to its maximum,
//! `pairs` the halves of a score, and `calendar` tells which dates are over. Each fact
//! then gets a template from `wording`, and is a *message*. Last, `implication` marks the messages that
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
mod pairs;
mod ranges;
mod referent;
mod totals;
mod units;
mod wording;

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use sentplan_english::value::{Convention, Date, Numeral};
use sentplan_triples::{Triple, TripleSet};

use super::predicate::Predicate;
use super::template::{Style, Template, Templates};
use super::term::Literal;
use super::value::{Kind, Value};
use super::vocabulary::{self, Bearer};
use super::{cues, noun_phrase, reading, spelling, word};
use calendar::Calendar;
use identity::Referents;
use message::Reading;
pub(super) use message::{Adjunct, Message};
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
        pairs::join(&mut facts, |index| templates[index].is_none());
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
        let bearers = bearers(&referents, &facts, |fact| templates[fact].is_none());
        // A relative clause must come straight after its noun.
        let leads_on =
            |fact: &Reading| fact.object.is_some_and(|object| referents[object].is_subject);
        let leads_on = facts.iter().map(leads_on).collect_vec();
        let mut messages = Vec::with_capacity(facts.len());
        for (fact, own) in facts.into_iter().zip(&templates) {
            let usage = fact.usage(&bearers[&fact.subject]);
            let entry = vocabulary::find(&fact.predicate.keys, usage);
            let ours =
                || cues::in_convention(wording::template(&fact, entry.as_ref(), usage), convention);
            let adjunct = vocabulary::find_adjunct(&fact.predicate.keys, usage)
                .filter(|&(host, _)| {
                    own.is_none() && fact.predicate.note.is_none() && !leads_on[host]
                })
                .map(|(host, text)| Adjunct {
                    host,
                    template: parse(wording::fitted(text, &fact)),
                });
            let marks = entry.as_ref().map(|entry| entry.marks).unwrap_or_default();
            messages.push(Message {
                template: parse(own.map_or_else(ours, |own| own.text.clone())),
                is_guessed: own.is_none() && entry.is_none(),
                marks: if own.is_some() { marks.for_any_wording() } else { marks },
                adjunct,
                fact,
            });
        }
        evidence::describe(&mut referents, &messages);
        // With no pronoun to say "its", each attribute would repeat its subject's name.
        let uses = messages.iter().map(|message| message.fact.subject).counts();
        let attributes = messages.iter().filter(|message| message.template.is_attribute());
        let attributes = attributes.map(|message| message.fact.subject).counts();
        for (message, _) in messages.iter_mut().zip(&templates).filter(|(_, own)| own.is_none()) {
            let Reading { subject, value, .. } = &message.fact;
            let is_person = referents[*subject].sorts.may_be_person();
            let is_repeated = uses[subject] > 2
                && referents[*subject].pronoun().is_none()
                && message.marks.description.is_none();
            if let Some(text) =
                message.template.attribute().filter(|_| is_repeated).and_then(|noun| {
                    reading::as_possession(noun, value, attributes[subject] == 1 || !is_person)
                })
            {
                message.template = parse(text);
            }
        }
        totals::mark(&mut messages, |fact| templates[fact].is_none(), &mut parse);
        implication::mark(&mut messages, &referents);
        Self { triples, messages, referents, convention, is_asked: !set.context().is_empty() }
    }
}

fn read(set: &TripleSet, referents: &mut Referents<'_>, convention: Convention) -> Vec<Reading> {
    let subjects = set.triples().iter().map(|triple| referents.subject(triple)).collect_vec();
    let mut predicates = FxHashMap::default();
    let facts = set.triples().iter().zip(subjects).enumerate().map(|(fact, (triple, subject))| {
        let literal = Literal::new(triple.object());
        let is_number =
            Numeral::parse(&literal.text).is_some() || spelling::range(&literal.text).is_some();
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
    // Beside "prawns", "galangal" is a noun, whatever its ending.
    let property = |fact: &Reading| (fact.subject, Rc::as_ptr(&fact.predicate));
    let of_nouns = facts.iter().filter(|fact| fact.value.kind == Kind::Common).map(property);
    let of_nouns: FxHashSet<_> = of_nouns.collect();
    for fact in facts.iter_mut().filter(|fact| of_nouns.contains(&property(fact))) {
        if fact.value.kind == Kind::Adjective && !word::is_known(&fact.value.text) {
            fact.value.kind = Kind::Common;
        }
    }
    facts
}

/// Each subject, with those of its facts that the wording of another may go by.
fn bearers(
    referents: &[Referent],
    facts: &[Reading],
    is_ours: impl Fn(usize) -> bool,
) -> FxHashMap<usize, Bearer> {
    let mut bearers = FxHashMap::default();
    for (index, fact) in facts.iter().enumerate() {
        let Referent { sorts, name, form, .. } = &referents[fact.subject];
        let bearer = bearers.entry(fact.subject).or_insert_with(|| {
            let is_generic = *form != Form::Code
                && word::is_lower_case(name)
                && !noun_phrase::lacks_article(name);
            Bearer::new(*sorts, naming::own_noun(name).filter(|_| !is_generic), is_generic)
        });
        if is_ours(index) && fact.implied_by.is_none() {
            bearer.add(index, &fact.predicate, &fact.value);
        }
    }
    bearers
}
