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
    let last_two = modifiers.last().map(|last| format!("{} {key}", case::lower(last)));
    let is_listed = PLURAL.contains(&*key) || last_two.is_some_and(|name| PLURAL.contains(&*name));
    let is_initialism = head.strip_suffix('s').is_some_and(case::is_all_capitals);
    is_listed || is_initialism || names_a_people(&key) || is_plural_alone(modifiers, head)
}

/// Whether the head is a plural by itself: "Otters", "the Mormons". In a longer name, such as
/// "Little Women", it names one thing.
fn is_plural_alone(modifiers: &[&str], head: &str) -> bool {
    const OPENERS: [Class; 3] = [Class::Determiner, Class::Possessive, Class::NumberWord];
    let is_opener = |word: &&str| Classes::of(word).has_any(&OPENERS);
    let is_name_part = |word: &&str| case::is_capitalized(word) && !is_opener(word);
    if noun::number(head) != Some(Number::Plural) || modifiers.iter().any(is_name_part) {
        return false;
    }
    // The "s" of a name shows nothing, but few names of one thing take "the" as "Thames" does.
    let is_described = modifiers.last().is_some_and(|last| last.eq_ignore_ascii_case("the"));
    let is_common = noun::is_known(head) || head.ends_with("ists");
    (is_common || is_described)
        && !Classes::of(head).has_any(&[Class::GivenName, Class::NameWithThe])
}

/// "Americans", "Iraqis".
fn names_a_people(key: &str) -> bool {
    key.strip_suffix('s').is_some_and(|one| {
        (one.ends_with("an") || one.ends_with('i')) && one.len() > 4 && adjective::is_known(one)
    })
}
