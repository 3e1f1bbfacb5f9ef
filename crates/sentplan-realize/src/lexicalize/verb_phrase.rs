//! Writes out what statements say after their subject.

use sentplan_english::{Agreement, Class};

use super::entities::Entities;
use super::phrases::negation::Polarity;
use super::phrases::{article, list, noun, split_first_word, verb};
use super::structuring::Statement;
use super::template::Style;
use super::term;
use super::wording::{Frame, Wording};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subjects {
    One(Agreement),
    /// The statements hold of each.
    Several,
}

impl Subjects {
    fn agreement(self) -> Agreement {
        match self {
            Self::One(agreement) => agreement,
            Self::Several => verb::PLURAL,
        }
    }
}

/// The frame's objects, and the words after them.
pub(super) fn objects(statement: &Statement, frame: &Frame, entities: &Entities) -> String {
    let names: Vec<_> =
        statement.objects.iter().map(|&id| term::styled(&entities[id].name, frame.style)).collect();
    let is_denied = statement.wording.polarity() == Polarity::Negative;
    let objects = list::join_names(&names, if is_denied { "or" } else { "and" });
    if frame.style == Style::Number && objects == "1" {
        return objects + &noun::singular(&frame.after);
    }
    let closes_comma =
        frame.after.starts_with(' ') && names.last().is_some_and(|name| name.contains(", "));
    objects + if closes_comma { "," } else { "" } + &frame.after
}

/// An attribute's noun and what is said of it: "capitals" and "are A and B".
pub(super) fn attribute(statement: &Statement, entities: &Entities) -> Option<(String, String)> {
    let Wording::Attribute { noun, frame } = statement.wording else { return None };
    let rest = objects(statement, frame, entities);
    Some(if statement.objects.len() > 1 && statement.wording.polarity() == Polarity::Positive {
        (noun::plural(noun), verb::plural(&frame.before) + &rest)
    } else {
        (noun.clone(), frame.before.clone() + &rest)
    })
}

/// "the colour red and the sizes 4 and 5", if every attribute is a plain "is".
pub(super) fn possessions(statements: &[Statement], entities: &Entities) -> Option<String> {
    let mut owned = Vec::new();
    for statement in statements {
        let Wording::Attribute { noun, frame } = statement.wording else { continue };
        if frame.before != "is " || !statement.is_positive(entities) {
            return None;
        }
        let noun = if statement.objects.len() > 1 { noun::plural(noun) } else { noun.clone() };
        let style = if frame.style == Style::Name { Style::Bare } else { frame.style };
        owned.push(format!(
            "the {noun} {}",
            objects(statement, &Frame { style, ..frame.clone() }, entities)
        ));
    }
    Some(list::join(&owned, "and"))
}

/// The verb statements as one list, which ends with the last of them if `keeps_last`.
pub(super) fn verbs(
    statements: &[Statement],
    subjects: Subjects,
    keeps_last: bool,
    entities: &Entities,
) -> String {
    let mut phrases: Vec<VerbPhrase> = Vec::new();
    for (place, statement) in statements.iter().enumerate() {
        let Wording::Verb(frame) = statement.wording else { continue };
        let phrase = VerbPhrase {
            frame,
            objects: if subjects.agreement() == verb::SINGULAR {
                objects(statement, frame, entities)
            } else {
                let after = verb::with_possessives(&frame.after, subjects.agreement());
                objects(statement, &Frame { after, ..frame.clone() }, entities)
            },
            further: Vec::new(),
            can_merge: statement.is_positive(entities)
                && !(keeps_last && place + 1 == statements.len()),
            is_single: statement.objects.len() == 1,
        };
        // Looking only a few phrases back keeps the time linear.
        if !phrases.iter_mut().rev().take(4).any(|earlier| earlier.absorb(&phrase)) {
            phrases.push(phrase);
        }
    }
    let phrases: Vec<_> = phrases.into_iter().map(|phrase| phrase.write(subjects)).collect();
    if statements.iter().filter(|statement| statement.is_denial(entities)).count() > 1 {
        return list::join_with(&phrases, ", ", ", and ");
    }
    list::join(&phrases, "and")
}

struct VerbPhrase<'a> {
    frame: &'a Frame,
    objects: String,
    /// Other things that the subject "has".
    further: Vec<String>,
    can_merge: bool,
    is_single: bool,
}

impl VerbPhrase<'_> {
    /// Takes in a phrase with the same verb, if the two say the same together as apart.
    fn absorb(&mut self, other: &Self) -> bool {
        if !self.can_merge || !other.can_merge {
            return false;
        }
        if let (Some(_), Some(owned)) = (self.possession(), other.possession()) {
            self.further.push(format!("{owned}{}", other.objects));
        } else if self.shares_event_with(other) {
            let comma = if self.objects.contains(", ") { "," } else { "" };
            self.objects = format!("{}{comma} {}", self.objects, other.objects);
            self.is_single = false;
        } else if other.shares_event_with(self) {
            let preposition = other.frame.before.strip_prefix(&self.frame.before).unwrap_or("");
            self.objects = format!("{} {preposition}{}", self.objects, other.objects);
            self.is_single = false;
        } else {
            return false;
        }
        true
    }

    /// What follows "has", unless that is an auxiliary as in "has played for".
    fn possession(&self) -> Option<&str> {
        let owned = self.frame.before.strip_prefix("has ")?;
        (owned.is_empty() || article::has_determiner(owned)).then_some(owned)
    }

    /// Whether the two give the place or agent, and the time, of an event that happens only once.
    fn shares_event_with(&self, time: &Self) -> bool {
        let event = time.frame.before.as_str();
        self.is_single
            && time.is_single
            && time.frame.style == Style::When
            && Class::SingleEvent.contains(event.strip_prefix("was ").unwrap_or(event).trim_end())
            && matches!(self.frame.before.strip_prefix(event), Some("in " | "by "))
    }

    fn write(self, subjects: Subjects) -> String {
        let mut items = vec![self.objects];
        items.extend(self.further);
        let rest = list::join(&items, "and");
        let phrase = verb::after_subject(&self.frame.before, subjects.agreement()) + &rest;
        // "Ann and Bob have 3 cats" could mean between them, and "are a pilot" does not agree.
        let (verb, complement) = split_first_word(&phrase);
        let is_counted = complement.starts_with(|c: char| c.is_ascii_digit());
        if subjects != Subjects::Several || !(is_counted || article::has_determiner(complement)) {
            phrase
        } else if Class::FiniteBe.contains(verb) {
            format!("{verb} each {complement}")
        } else {
            format!("each {phrase}")
        }
    }
}
