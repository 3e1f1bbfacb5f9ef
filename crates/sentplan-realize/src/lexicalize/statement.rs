//! Decides which facts of a group share a clause before any merging: the values of one property,
//! the parts of one address and the circumstances of one event.

use std::collections::HashMap;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::analysis::{Analysis, Message};
use super::sort::Sort;
use super::tree::{Placed, Statement};
use super::value::Kind;
use super::vocabulary::Extent;

/// The most values in one clause.
const MAX_LISTED: usize = 24;

/// The order of an event's circumstances, by their prepositions. Any other comes first.
const CIRCUMSTANCES: [&str; 10] =
    ["as", "by", "from", "to", "via", "at", "in", "with", "when", "for"];

/// In the order of their first facts. A fact that another of the group says is in none.
pub(super) fn statements(analysis: &Analysis<'_>, group: &[usize]) -> Vec<Statement> {
    let messages = &analysis.messages;
    let members: FxHashSet<usize> = group.iter().copied().collect();
    let is_said =
        |&fact: &usize| messages[fact].fact.implied_by.is_some_and(|by| members.contains(&by));
    // Repeats of a fact in another group are still said only once in this one.
    let facts = group.iter().copied().filter(|fact| !is_said(fact)).unique_by(|&fact| {
        let message = &messages[fact];
        (message.fact.subject, &message.template.text, &message.fact.value.text)
    });

    let mut statements: Vec<Statement> = Vec::new();
    let mut places = FxHashMap::default();
    for placed in with_addresses(analysis, &facts.collect_vec()) {
        let message = &messages[placed.fact];
        let has_list = message.template.frame().is_some()
            && message.template.object().is_some()
            && message.fact.value.can_be_listed()
            && !analysis.referents[message.fact.subject].is_quantified();
        let own = (!has_list).then_some(placed.fact);
        let place = places
            .entry((message.fact.subject, &message.template.text, own))
            .or_insert(statements.len());
        match statements.get_mut(*place).filter(|statement| statement.facts.len() < MAX_LISTED) {
            Some(statement) => statement.facts.push(placed),
            None => {
                *place = statements.len();
                statements.push(Statement::new(placed));
            }
        }
    }
    let mut statements = with_adjuncts(analysis, with_circumstances(analysis, statements));
    mark_settings(analysis, &mut statements);
    statements
}

/// Makes one statement of those that give different circumstances of one event.
fn with_circumstances(analysis: &Analysis<'_>, statements: Vec<Statement>) -> Vec<Statement> {
    let circumstance = |placed: &Placed| analysis.messages[placed.fact].circumstance();
    let link = |placed: &Placed| circumstance(placed).map(|(_, phrase)| phrase.link());
    let (mut joined, mut places) = (Vec::<Statement>::new(), FxHashMap::default());
    for mut statement in statements {
        let subject = analysis.messages[statement.fact()].fact.subject;
        let event = statement.facts.iter().exactly_one().ok().and_then(circumstance);
        let place = event.map(|(event, _)| *places.entry((subject, event)).or_insert(joined.len()));
        let is_new = |host: &&mut Statement| {
            host.facts
                .iter()
                .chain(&host.circumstances)
                .all(|own| link(own) != link(&statement.facts[0]))
        };
        let Some(host) = place.and_then(|place| joined.get_mut(place)).filter(is_new) else {
            joined.push(statement);
            continue;
        };
        let all = &mut statement.facts;
        all.extend(host.facts.drain(..).chain(host.circumstances.drain(..)));
        all.sort_by_key(|placed| {
            CIRCUMSTANCES.iter().position(|&known| Some(known) == link(placed))
        });
        (host.circumstances, host.facts) = (all.split_off(1), statement.facts);
    }
    joined
}

/// A fact that has an adjunct needs no clause of its own if its host is here.
fn with_adjuncts(analysis: &Analysis<'_>, statements: Vec<Statement>) -> Vec<Statement> {
    let adjunct = |statement: &Statement| analysis.messages[statement.fact()].adjunct.as_ref();
    let hosts = statements.iter().filter(|statement| statement.facts.len() == 1);
    let hosts: FxHashSet<usize> =
        hosts.filter(|host| adjunct(host).is_none()).map(Statement::fact).collect();
    let host = |statement: &Statement| {
        let is_alone = statement.all_facts().count() == 1;
        adjunct(statement)
            .map(|adjunct| adjunct.host)
            .filter(|host| is_alone && hosts.contains(host))
    };
    let mut guests =
        statements.iter().filter_map(|guest| Some((host(guest)?, guest.fact()))).into_group_map();
    let own = statements.into_iter().filter(|statement| host(statement).is_none());
    own.map(|statement| Statement {
        adjuncts: guests.remove(&statement.fact()).unwrap_or_default(),
        ..statement
    })
    .collect()
}

/// An attribute of the place that a clause ends in can follow "where".
fn mark_settings(analysis: &Analysis<'_>, statements: &mut [Statement]) {
    let mut place = None;
    for statement in statements {
        let Some(Placed { fact, within }) = statement.facts.last() else { continue };
        let Message { fact, template, .. } = &analysis.messages[*fact];
        statement.is_in_setting = template.is_attribute() && place == Some(fact.subject);
        if !statement.is_in_setting {
            let is_reached = statement.facts.len() == 1
                && statement.circumstances.is_empty()
                && statement.adjuncts.is_empty()
                && template.ends_in_place();
            place = fact.object.filter(|&object| {
                is_reached && within.is_empty() && analysis.referents[object].sorts.has(Sort::Place)
            });
        }
    }
}

/// Gives each place the facts that say where it is, so that it reads "Norvik, Norland".
fn with_addresses(analysis: &Analysis<'_>, facts: &[usize]) -> Vec<Placed> {
    let messages = &analysis.messages;
    let about = facts.iter().copied().into_group_map_by(|&fact| messages[fact].fact.subject);
    let mut addresses: FxHashMap<usize, Vec<usize>> = about
        .iter()
        .filter_map(|(&subject, own)| Some((subject, address(messages, own, &about)?)))
        .collect();
    // A place whose only facts are its region and country needs no clause of its own.
    let (mut within, mut inside) = (FxHashMap::default(), FxHashSet::default());
    for &fact in facts {
        let Message { fact: reading, template, marks, .. } = &messages[fact];
        let is_part = addresses
            .get(&reading.subject)
            .is_some_and(|parts| parts.len() > 1 && parts.contains(&fact));
        let is_free = !is_part
            && !inside.contains(&fact)
            && template.ends_in_place()
            && marks.sorts[1] == Some(Sort::Place);
        let Some(place) = reading.object.filter(|&place| is_free && place != reading.subject)
        else {
            continue;
        };
        let is_larger = |part: &usize| {
            messages[*part].marks.within >= Some(Extent::Region) && !within.contains_key(part)
        };
        if addresses
            .get(&place)
            .is_some_and(|parts| parts.len() == about[&place].len() && parts.iter().all(is_larger))
        {
            let parts = addresses.remove(&place).unwrap_or_default();
            inside.extend(parts.iter().copied());
            within.insert(fact, parts);
        }
    }
    for mut parts in addresses.into_values().filter(|parts| parts.len() > 1) {
        let smallest = parts.remove(0);
        inside.extend(parts.iter().copied());
        within.insert(smallest, parts);
    }
    let outer = facts.iter().copied().filter(|fact| !inside.contains(fact));
    outer
        .map(|fact| Placed {
            fact,
            within: unsaid(analysis, fact, within.remove(&fact).unwrap_or_default()),
        })
        .collect()
}

/// Those of one subject's facts that make its address, from the smallest place up.
fn address(
    messages: &[Message],
    own: &[usize],
    about: &HashMap<usize, Vec<usize>>,
) -> Option<Vec<usize>> {
    let extent = |&fact: &usize| {
        messages[fact].marks.within.filter(|_| messages[fact].fact.value.kind == Kind::Name)
    };
    let parts = own
        .iter()
        .copied()
        .filter(|fact| extent(fact).is_some())
        .sorted_by_key(extent)
        .collect_vec();
    // Two cities are two addresses, and what is said of a town could not follow "Norvik, Norland".
    let is_described =
        |&fact: &usize| messages[fact].fact.object.is_some_and(|place| about.contains_key(&place));
    let is_one =
        parts.iter().map(extent).all_unique() && !parts.split_last()?.1.iter().any(is_described);
    is_one.then_some(parts)
}

/// "Norvik, Norland" has its country already.
fn unsaid(analysis: &Analysis<'_>, fact: usize, mut parts: Vec<usize>) -> Vec<usize> {
    let text = |fact: usize| &*analysis.messages[fact].fact.value.text;
    let mut said: FxHashSet<&str> = text(fact).split(", ").collect();
    parts.retain(|&part| text(part).split(", ").filter(|name| said.insert(name)).count() > 0);
    parts
}
