//! Finds the facts that others say too: a repeat, a year beside its date, a label that is the name.

use rustc_hash::FxHashMap;

use super::message::Message;
use super::naming;
use super::referent::Referent;
use crate::lexicalize::value::Kind;
use crate::lexicalize::vocabulary::Description;
use crate::lexicalize::word;

/// A fact is compared with this many dates of the same event. The bound keeps the cost linear.
const MAX_DATES: usize = 8;

/// Afterwards, no fact that implies another is implied itself.
pub(super) fn mark(messages: &mut [Message], referents: &[Referent]) {
    let found = [
        repeats(messages),
        vaguer_dates(messages),
        vaguer_flags(messages),
        labels(messages, referents),
        general_kinds(messages, referents),
    ];
    for (fact, by) in found.into_iter().flatten() {
        messages[fact].fact.implied_by.get_or_insert(by);
    }
    for fact in 0..messages.len() {
        let steps = std::iter::successors(Some(fact), |&fact| messages[fact].fact.implied_by);
        // A unit or label leads to a repeat, that to a date, and that to ever finer ones.
        let last = steps.take(MAX_DATES).last().filter(|&last| last != fact);
        messages[fact].fact.implied_by = last;
    }
}

fn repeats(messages: &[Message]) -> Vec<(usize, usize)> {
    let mut firsts = FxHashMap::default();
    let pairs = messages.iter().enumerate().map(|(index, Message { fact, template, .. })| {
        let text = match fact.value.kind {
            Kind::Name | Kind::Common | Kind::Adjective if fact.value.text.len() > 2 => {
                fact.value.text.to_lowercase()
            }
            _ => fact.value.text.clone(),
        };
        let said = template.object().map(|_| text);
        (index, *firsts.entry((fact.subject, &template.text, said)).or_insert(index))
    });
    pairs.filter(|(index, first)| index != first).collect()
}

/// "Born in 1982", beside "born on 23 July 1982". Things that recur may have two dates in a year.
fn vaguer_dates(messages: &[Message]) -> Vec<(usize, usize)> {
    let mut events: FxHashMap<_, Vec<_>> = FxHashMap::default();
    for (index, message) in messages.iter().enumerate() {
        let once = message.template.single_event().filter(|_| message.template.says_when());
        if let Some((event, date)) = once.zip(message.fact.value.as_date()) {
            events.entry((message.fact.subject, event)).or_default().push((index, date));
        }
    }
    let pairs = events.values().flat_map(|dates| {
        dates.iter().filter_map(|(index, date)| {
            let mut others = dates.iter().take(MAX_DATES);
            Some((*index, others.find(|(_, other)| other != date && date.contains(other))?.0))
        })
    });
    pairs.collect()
}

/// "Is delayed", beside "is delayed by 40 minutes".
fn vaguer_flags(messages: &[Message]) -> Vec<(usize, usize)> {
    let (flags, others): (Vec<_>, Vec<_>) = (messages.iter().enumerate())
        .filter(|(_, message)| !message.template.is_negative())
        .partition(|(_, message)| message.fact.value.truth().is_some());
    let mut openings = FxHashMap::default();
    // An amount of nothing says the opposite: "is delayed by 0 minutes".
    for (index, Message { fact, template, .. }) in
        others.into_iter().filter(|(_, message)| !message.fact.value.text.starts_with('0'))
    {
        let opening =
            template.text.split_once(" {").map(|(words, _)| match words.rsplit_once(' ') {
                Some((start, last)) if word::is_preposition(last) => start,
                _ => words,
            });
        openings.entry((fact.subject, opening)).or_insert(index);
    }
    let pairs = flags.into_iter().filter_map(|(index, Message { fact, template, .. })| {
        // "Has been recalled", beside "was recalled on".
        let past = template.text.replacen(" has been ", " was ", 1);
        let mut said = [&*template.text, &past]
            .into_iter()
            .filter_map(|text| openings.get(&(fact.subject, Some(text))).copied());
        Some((index, said.next()?))
    });
    pairs.collect()
}

/// A composer is a human.
fn general_kinds(messages: &[Message], referents: &[Referent]) -> Vec<(usize, usize)> {
    let kinds = messages
        .iter()
        .enumerate()
        .filter(|(_, message)| message.marks.description == Some(Description::Kind));
    let general = kinds.filter(|(_, message)| naming::says_little(&message.fact.value.text));
    general
        .filter_map(|(index, message)| Some((index, referents[message.fact.subject].kind?)))
        .collect()
}

/// A label that serves as the name is said wherever its subject is.
fn labels(messages: &[Message], referents: &[Referent]) -> Vec<(usize, usize)> {
    let is_label = |index: usize| {
        referents[messages[index].fact.subject].label.is_some_and(|label| {
            messages[index].marks.description == messages[label].marks.description
                && messages[index].fact.value.text == messages[label].fact.value.text
        })
    };
    let (labels, others): (Vec<_>, Vec<_>) =
        (0..messages.len()).partition(|&index| is_label(index));
    let others = others.into_iter().filter(|&index| messages[index].fact.implied_by.is_none());
    let others = Vec::from_iter(others);
    let mut mentions = FxHashMap::default();
    for &index in &others {
        mentions.entry(messages[index].fact.subject).or_insert(index);
    }
    for &index in &others {
        mentions.extend(
            messages[index]
                .fact
                .object
                .filter(|object| !mentions.contains_key(object))
                .map(|object| (object, index)),
        );
    }
    labels
        .into_iter()
        .filter_map(|index| Some((index, *mentions.get(&messages[index].fact.subject)?)))
        .collect()
}
