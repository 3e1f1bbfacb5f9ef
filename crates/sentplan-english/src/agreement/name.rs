//! The number of names, which their last letter does not show: "Athens is", "the Alps are".

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use crate::{Class, Classes, Number, adjective, case, entry, noun};

static SINGULAR: LazyLock<FxHashSet<&str>> =
    LazyLock::new(|| entry::lines(include_str!("../../data/singular-phrases.txt")).collect());

static PLURAL: LazyLock<FxHashSet<&str>> =
    LazyLock::new(|| entry::lines(include_str!("../../data/plural-names.txt")).collect());

/// Whether the phrase is one title in quotes, or is listed as singular.
pub(super) fn is_one_thing(phrase: &str) -> bool {
    const QUOTES: [char; 3] = ['"', '“', '”'];
    let quoted = phrase.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES));
    if quoted.is_some_and(|title| !title.contains(QUOTES)) {
        return true;
    }
    // A town may stand before its country: "Sarajevo, Bosnia and Herzegovina".
    let last = phrase.split_once(", ").map_or(phrase, |(_, last)| last);
    let key = case::lower(last);
    let is_listed = SINGULAR.contains(key.strip_prefix("the ").unwrap_or(&key));
    is_listed && (key.contains(" and ") || last == phrase && is_name(last))
}

fn is_name(phrase: &str) -> bool {
    phrase.split(' ').all(case::is_capitalized)
}

/// Whether a capitalised head, after these words, is plural.
pub(super) fn is_plural(modifiers: &[&str], head: &str) -> bool {
    let key = case::lower(head);
    let is_listed = PLURAL.contains(&*key)
        || modifiers
            .last()
            .is_some_and(|last| PLURAL.contains(&*format!("{} {key}", case::lower(last))));
    // In a longer name, such as "Little Women", a plural noun names one thing.
    let is_name_part = |word: &&str| {
        case::is_capitalized(word)
            && !Classes::of(word).has_any(&[
                Class::Determiner,
                Class::Possessive,
                Class::NumberWord,
            ])
    };
    let is_initialism = head.strip_suffix('s').is_some_and(case::is_all_capitals);
    let is_common_plural = noun::is_known(head)
        && noun::number(head) == Some(Number::Plural)
        && !Class::GivenName.contains(head)
        && !modifiers.iter().any(is_name_part);
    is_listed || is_initialism || is_common_plural || names_a_people(&key)
}

/// "Americans", "Iraqis".
fn names_a_people(key: &str) -> bool {
    key.strip_suffix('s').is_some_and(|one| {
        (one.ends_with("an") || one.ends_with('i')) && one.len() > 4 && adjective::is_known(one)
    })
}
