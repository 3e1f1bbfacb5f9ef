//! Reads a noun whose class says how its value stands to the subject, in any domain.
//!
//! An `inspector` inspects it, a `rack` holds it, a `tool` is used by it, and a `subscriber` is who
//! it is for. That gives a verb where "its inspector is" would read out the field.

use super::Clues;
use crate::lexicalize::cues::Cue;
use crate::lexicalize::sort::Sort;
use crate::lexicalize::value::{Kind, Value};
use crate::lexicalize::word;

pub(super) fn read(clues: Clues<'_>) -> Option<String> {
    let (&head, modifiers) = clues.words.split_last()?;
    let value = clues.value;
    // In "assigned user" and "lead inspector", the first word adds little.
    let is_bare = modifiers.iter().all(|word| Cue::Vague.has(word) || clues.own_noun == Some(word));
    let predicate = if value.denies() || modifiers.iter().any(|word| word::is_function_word(word)) {
        None
    } else {
        (is_label(value).then(|| of_label(head, clues)).flatten())
            .or_else(|| (is_bare && is_name(value)).then(|| of_name(head, clues)).flatten())
            .or_else(|| value.is_nominal().then(|| of_class(head, is_bare, clues)).flatten())
    };
    Some(format!("{{subject}} {}", predicate?))
}

/// "12", "R12", "B"
fn is_label(value: &Value) -> bool {
    let is_token = !value.text.contains([' ', '/']);
    let has_digit = value.text.contains(|c: char| c.is_ascii_digit());
    match value.kind {
        Kind::Number(_) => value.is_count(),
        Kind::Code | Kind::Name | Kind::Measure => is_token && (has_digit || value.text.len() <= 2),
        _ => false,
    }
}

/// "Ann Holt", "aholt"
fn is_name(value: &Value) -> bool {
    value.kind == Kind::Name
        || value.is_nominal() && !value.text.contains(' ') && !word::is_known(&value.text)
}

fn of_label(head: &str, clues: Clues<'_>) -> Option<String> {
    let phrase = clues.words.join(" ");
    let opening = match head {
        "locker" if clues.subject.has(Sort::Person) => "has",
        // A cell line is no line to be on.
        "line" if phrase != head => return None,
        _ if Cue::Container.has(head) => "is in",
        _ if Cue::Post.has(head) => "is at",
        _ if Cue::Support.has(head) => "is on",
        _ => return None,
    };
    Some(format!("{opening} {phrase} {{bare object}}"))
}

fn of_name(head: &str, Clues { subject, own_noun, .. }: Clues<'_>) -> Option<String> {
    let root = own_noun.and_then(word::root);
    let verbs = match Cue::Agent.paired_with(head) {
        _ if !subject.has(Sort::Thing) => return None,
        // Not "the appraisal was appraised".
        Some(verbs) if root.is_some_and(|root| verbs.contains(root)) => "was made by".into(),
        Some(verbs) => format!("{} by", verbs.replace('_', " ")),
        None if Cue::Party.has(head) && !subject.has_any_of(&[Sort::Place, Sort::Organisation]) => {
            "is for".into()
        }
        // The `store_name` of Store 2.
        None if Cue::Site.has(head) && own_noun == Some(head) => "is called".into(),
        None => Cue::Site.has(head).then(|| "is at".into())?,
    };
    Some(format!("{verbs} {{object}}"))
}

fn of_class(head: &str, is_bare: bool, clues: Clues<'_>) -> Option<String> {
    let Value { kind, text, .. } = clues.value;
    if Cue::Grouping.has(head) && clues.words.len() <= 2 && *kind != Kind::Code && text.len() > 1 {
        Some(format!("is in the {{bare object}} {}", clues.words.join(" ")))
    } else if !is_bare {
        None
    } else if head == "room" && word::is_count_noun(text) {
        Some("is in the {bare object}".into())
    } else if Cue::Tool.has_noun(head) && *kind != Kind::Adjective {
        Some("uses {object}".into())
    } else {
        let is_stuff =
            matches!(kind, Kind::Common | Kind::Adjective) && clues.subject.has(Sort::Thing);
        (Cue::Supply.has(head) && is_stuff).then(|| format!("uses {{common object}} {head}"))
    }
}
