//! The built-in templates of `data/predicates.txt`, and what their predicates imply about who takes part.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::phrases::{quantity, time};
use super::template::Style;
use super::wording::Wording;

/// What a predicate implies about its subject or object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Person,
    Thing,
    /// A work, a firm or the like, which is one thing even if it is called "Peanuts".
    One,
    /// A thing that stays in one place.
    Place,
}

struct Entry {
    kinds: [Option<Kind>; 2],
    wording: Wording,
}

static ENTRIES: LazyLock<HashMap<&str, Vec<Entry>>> = LazyLock::new(|| {
    let mut entries: HashMap<_, Vec<_>> = HashMap::new();
    for (names, kinds, wording) in lines().filter_map(parse) {
        for name in names.split(", ") {
            entries.entry(name).or_default().push(Entry { kinds, wording: wording.clone() });
        }
    }
    entries
});

fn lines() -> impl Iterator<Item = &'static str> {
    include_str!("../../data/predicates.txt")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn parse(line: &str) -> Option<(&str, [Option<Kind>; 2], Wording)> {
    let [kinds, names, template] = line.split(" | ").collect::<Vec<_>>()[..] else { return None };
    let kinds = <[u8; 2]>::try_from(kinds.as_bytes()).ok()?.map(|letter| match letter {
        b'p' => Some(Kind::Person),
        b't' => Some(Kind::Thing),
        b'o' => Some(Kind::One),
        b'l' => Some(Kind::Place),
        _ => None,
    });
    Some((names, kinds, Wording::parse(template).ok()?))
}

/// The first entry whose slot suits the object.
fn entry(key: &str, object: &str) -> Option<&'static Entry> {
    ENTRIES.get(key)?.iter().find(|entry| match entry.wording.frame() {
        Some(frame) if frame.style == Style::When => time::is_date(object),
        // Words after the slot are a unit, so the object must not bring its own.
        Some(frame) if frame.style == Style::Number => {
            quantity::is_number(object) || frame.after.is_empty() && quantity::is_amount(object)
        }
        _ => true,
    })
}

pub(super) fn wording(key: &str, object: &str) -> Option<Wording> {
    entry(key, object).map(|entry| entry.wording.clone())
}

/// The wording that suits only a place: a town "lies in" its country, but a dish does not.
pub(super) fn place_wording(key: &str, object: &str) -> Option<Wording> {
    wording(&format!("{key} of a place"), object)
}

/// What the subject and the object must be for the fact to make sense.
pub(super) fn kinds(key: &str, object: &str) -> [Option<Kind>; 2] {
    entry(key, object).map_or([None; 2], |entry| entry.kinds)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexicalize::predicate_name;

    #[test]
    fn every_line_has_keys_and_a_shape_that_merges() {
        for line in lines() {
            let (names, _, wording) = parse(line).expect(line);
            assert!(wording.frame().is_some(), "{line}");
            assert!(names.split(", ").all(|name| predicate_name::key(name) == name), "{line}");
        }
    }
}
