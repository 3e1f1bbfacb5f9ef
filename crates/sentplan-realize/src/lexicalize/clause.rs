//! Writes out chains of clauses as one sentence.

use super::entities::{Entities, EntityId};
use super::phrases::{list, negation, noun, spelling, time, verb};
use super::structuring::{Chain, MAX_WHOSE, Statement, Topic};
use super::template::{Piece, Style};
use super::term;
use super::verb_phrase::{self, Subjects};
use super::wording::Wording;

/// The sentence. It may open with a pronoun for `in_focus`.
pub(super) fn sentence(
    chains: &[Chain],
    in_focus: Option<EntityId>,
    entities: &Entities,
) -> String {
    let mut clauses = Vec::new();
    for (place, Chain { main, relatives }) in chains.iter().enumerate() {
        if !main.shares_subject(entities) {
            clauses.extend(
                main.statements.iter().flat_map(|s| whole_clauses(main.subject, s, entities)),
            );
            continue;
        }
        let is_in_focus =
            place == 0 && in_focus == Some(main.subject) && main.co_subjects.is_empty();
        if let Some(mut clause) = main_clause(main, is_in_focus, !relatives.is_empty(), entities) {
            for (depth, topic) in relatives.iter().enumerate() {
                clause += ", ";
                clause += &relative_clause(topic, depth + 1 < relatives.len(), entities);
            }
            clauses.push(clause);
        }
        clauses.extend(setting_clause(main, entities));
        let whole = main.statements.iter().filter(|s| matches!(s.wording, Wording::Clause(_)));
        clauses
            .extend(whole.flat_map(|statement| whole_clauses(main.subject, statement, entities)));
    }
    // A semicolon closes a relative clause or a denial that a comma might leave open.
    let needs_semicolons = list::has_comma(&clauses)
        || clauses.iter().any(|clause| clause.contains(" that ") && !negation::is_positive(clause))
        || clauses.iter().any(|clause| clause.contains("; "));
    spelling::sentence(&if needs_semicolons {
        clauses.join("; ")
    } else {
        list::join_with(&clauses, ", ", ", and ")
    })
}

/// The subject that a pronoun opening the next sentence would be taken to mean.
pub(super) fn focus(chains: &[Chain], entities: &Entities) -> Option<EntityId> {
    let [Chain { main, relatives }] = chains else { return None };
    // After "The capital of A is B", "it" could as well be B.
    let is_sole_subject = relatives.is_empty()
        && main.co_subjects.is_empty()
        && main.shares_subject(entities)
        && main.statements.iter().any(Statement::is_verb)
        && main.has_only_verbs_and_attributes();
    is_sole_subject.then_some(main.subject)
}

fn subjects_of(topic: &Topic, entities: &Entities) -> Subjects {
    if topic.co_subjects.is_empty() {
        Subjects::One(entities[topic.subject].agreement)
    } else {
        Subjects::Several
    }
}

fn attributes(topic: &Topic, entities: &Entities) -> Vec<(String, String)> {
    topic
        .statements
        .iter()
        .filter_map(|statement| verb_phrase::attribute(statement, entities))
        .collect()
}

/// "its capital is A", "whose currency is B"
fn possessed(possessive: &str, attributes: &[(String, String)]) -> Vec<String> {
    attributes.iter().map(|(noun, value)| format!("{possessive} {noun} {value}")).collect()
}

/// The topic's verbs and attributes. If it `has_relative`, its last statement ends the clause.
fn main_clause(
    topic: &Topic,
    is_in_focus: bool,
    has_relative: bool,
    entities: &Entities,
) -> Option<String> {
    let subjects = [&topic.subject].into_iter().chain(&topic.co_subjects);
    let names: Vec<_> = subjects.map(|&id| term::styled(&entities[id].name, Style::Name)).collect();
    let name = list::join_names(&names, "and");
    let pronouns = entities[topic.subject].pronouns();
    let opening = pronouns.filter(|_| is_in_focus);
    let verbs =
        verb_phrase::verbs(&topic.statements, subjects_of(topic, entities), has_relative, entities);
    let attributes = attributes(topic, entities);
    // "Norvik, Maine, is ..."
    let closed = if names.len() == 1 && name.matches(", ").count() == 1 {
        format!("{name},")
    } else {
        name.clone()
    };

    // Without a pronoun, "has" saves repeating the name or "whose".
    let is_long = attributes.len() > if verbs.is_empty() { 1 } else { MAX_WHOSE };
    if let Some(owned) = verb_phrase::possessions(&topic.statements, entities)
        .filter(|_| is_long && pronouns.is_none())
    {
        let rest = if verbs.is_empty() { verbs } else { format!(", and {verbs}") };
        return Some(format!("{closed} has {owned}{rest}"));
    }
    let ends_in_verb = has_relative && topic.statements.last().is_some_and(Statement::is_verb);
    let needs_whose = pronouns.is_none() || ends_in_verb;
    if verbs.is_empty() || needs_whose && attributes.len() > MAX_WHOSE {
        let ((noun, value), others) = attributes.split_first()?;
        let mut parts = vec![match opening {
            Some((_, its)) => format!("{its} {noun} {value}"),
            None => format!("the {noun} of {closed} {value}"),
        }];
        match pronouns {
            Some((_, its)) => parts.extend(possessed(its, others)),
            None => parts.extend(possessed(&noun::possessive(&name), others)),
        }
        let rest = if verbs.is_empty() { verbs } else { format!("; {closed} {verbs}") };
        return Some(list::join(&parts, "and") + &rest);
    }
    let subject = opening.map_or(closed.as_str(), |(it, _)| it);
    Some(match pronouns {
        _ if attributes.is_empty() => format!("{subject} {verbs}"),
        // A list of verbs has had its "and", so a comma after it would splice two clauses.
        Some((_, its))
            if !ends_in_verb
                && verbs.contains(if attributes.len() > 1 { " and " } else { ", and " }) =>
        {
            format!("{subject} {verbs}; {}", list::join(&possessed(its, &attributes), "and"))
        }
        Some((_, its)) if !ends_in_verb => {
            let mut parts = vec![format!("{subject} {verbs}")];
            parts.extend(possessed(its, &attributes));
            list::join_with(&parts, ", ", ", and ")
        }
        _ => format!("{name}, {}, {verbs}", possessed("whose", &attributes).join(" and ")),
    })
}

fn relative_clause(topic: &Topic, has_relative: bool, entities: &Entities) -> String {
    let mut parts = possessed("whose", &attributes(topic, entities));
    let verbs =
        verb_phrase::verbs(&topic.statements, subjects_of(topic, entities), has_relative, entities);
    if let Some(pronoun) = entities[topic.subject].relative_pronoun().filter(|_| !verbs.is_empty())
    {
        let ends_in_verb = has_relative && topic.statements.last().is_some_and(Statement::is_verb);
        parts.insert(if ends_in_verb { parts.len() } else { 0 }, format!("{pronoun} {verbs}"));
    }
    // After a mere comma, "whose" would attach to the name before it.
    parts.join(" and ")
}

/// "On Monday, the high is 9 and the low is 2"
fn setting_clause(topic: &Topic, entities: &Entities) -> Option<String> {
    let readings: Vec<_> = (topic.statements.iter())
        .filter_map(|statement| match statement.wording {
            Wording::Setting(frame) => {
                Some(frame.before.clone() + &verb_phrase::objects(statement, frame, entities))
            }
            _ => None,
        })
        .collect();
    if readings.is_empty() {
        return None;
    }
    let name = &entities[topic.subject].name;
    let setting =
        time::adverbial(name).unwrap_or_else(|| format!("for {}", term::styled(name, Style::Name)));
    Some(format!("{setting}, {}", list::join(&readings, "and")))
}

/// A clause for each object, sharing nothing.
fn whole_clauses(subject: EntityId, statement: &Statement, entities: &Entities) -> Vec<String> {
    let mut wording = statement.wording.clone();
    if let Wording::Verb(frame) = &mut wording {
        frame.before = verb::after_subject(&frame.before, entities[subject].agreement);
    }
    let pieces = wording.into_pieces();
    let fill = |piece: &Piece, object: EntityId| match piece {
        Piece::Text(text) => text.clone(),
        Piece::Subject(style) => term::styled(&entities[subject].name, *style),
        Piece::Object(style) => term::styled(&entities[object].name, *style),
    };
    statement
        .objects
        .iter()
        .map(|&object| pieces.iter().map(|piece| fill(piece, object)).collect())
        .collect()
}
