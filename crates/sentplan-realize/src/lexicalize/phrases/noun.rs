//! The number of noun phrases and names.

pub(crate) use sentplan_english::noun::head;
use sentplan_english::{Agreement, Animacy, Class, Number, Person, adjective, noun};

/// The most words in each part of a name such as "Ann Holt and Bob".
const MAX_CONJUNCT_WORDS: usize = 2;

/// Whether the head is plural. "Front and back matter" is not.
pub(crate) fn is_plural(phrase: &str) -> bool {
    let last_conjunct = phrase.rsplit(" and ").next().filter(|last| last.contains(head(phrase)));
    agreement_of_name(last_conjunct.unwrap_or(phrase)).number == Number::Plural
}

/// The agreement of a subject. Most names that only look plural are of works, teams and firms.
pub(crate) fn agreement_of_name(name: &str) -> Agreement {
    let agreement = Agreement::of(name);
    let is_title = || match name.split_once(" and ") {
        Some((first, second)) => ![first, second].into_iter().all(is_short_name),
        None if head(name) == name.trim_start_matches("The ") => {
            noun::animacy(head(name)) == Some(Animacy::Person) && name.ends_with('s')
        }
        None => {
            !name.ends_with(head(name))
                || head(name).starts_with(char::is_lowercase) && !noun::is_known(head(name))
        }
    };
    // As a subject, "us" can only be a name.
    let is_name = Class::Pronoun.contains(name) && !Class::SubjectPronoun.contains(name);
    if is_name || agreement.person == Person::Third && may_be_title(name) && is_title() {
        Agreement { person: Person::Third, number: Number::Singular }
    } else {
        agreement
    }
}

pub(crate) fn may_be_title(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}

fn is_short_name(name: &str) -> bool {
    let is_common = |word: &str| noun::is_known(word) || adjective::is_known(word);
    name.split(' ').count() <= MAX_CONJUNCT_WORDS
        && name
            .split(' ')
            .any(|word| may_be_title(word) && !is_common(word) || Class::GivenName.contains(word))
}

/// A common noun phrase in the plural: "heads of state".
pub(crate) fn plural(phrase: &str) -> String {
    if is_plural(phrase) { phrase.into() } else { with_head(phrase, noun::plural) }
}

/// A common noun phrase in the singular.
pub(crate) fn singular(phrase: &str) -> String {
    if is_plural(phrase) { with_head(phrase, noun::singular) } else { phrase.into() }
}

fn with_head(phrase: &str, inflect: fn(&str) -> String) -> String {
    let head = head(phrase);
    let inflected = inflect(head);
    let mut words: Vec<_> = phrase.split(' ').collect();
    if let Some(word) = words.iter_mut().find(|word| **word == head) {
        *word = &inflected;
    }
    words.join(" ")
}

pub(crate) fn possessive(name: &str) -> String {
    format!("{name}{}", if name.ends_with('s') { "'" } else { "'s" })
}
