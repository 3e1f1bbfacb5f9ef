//! The person and number of a noun phrase that comes as a string, with no tree.
//!
//! A coordination is plural, unless it only looks like one ("Trinidad and Tobago"). Any other
//! phrase has the number of its head, unless that is part of a name ("Little Women").

mod coordination;
mod name;

use std::sync::LazyLock;

use itertools::Itertools;

use crate::{Agreement, Class, Classes, Number, Person, case, entry, noun};

static PARTITIVES: LazyLock<Vec<&str>> =
    LazyLock::new(|| entry::lines(include_str!("../../data/partitives.txt")).collect());

impl Agreement {
    /// What a noun phrase, as a subject, asks of its verb. In doubt it is the third person
    /// singular. "You" is plural, as its verbs are.
    ///
    /// ```
    /// use sentplan_english::{Agreement, Number, Person};
    ///
    /// let number = |phrase| Agreement::of(phrase).number;
    /// assert_eq!(["Ann and Bob", "the heads of state", "Otters"].map(number), [Number::Plural; 3]);
    /// assert_eq!(["Athens", "Little Women", "rock and roll"].map(number), [Number::Singular; 3]);
    /// assert_eq!(Agreement::of("Ann and I").person, Person::First);
    /// ```
    pub fn of(noun_phrase: &str) -> Self {
        let phrase = without_partitive(noun_phrase.trim());
        let third = |number| Self { person: Person::Third, number };
        if name::is_one_thing(phrase) {
            return third(Number::Singular);
        }
        let words = coordination::words_before_comment(phrase);
        if coordination::is_coordination(&words) {
            // The first person outranks the second, and that the third: "you and I" is "we".
            let alone = words.split(|&word| word == "and").filter_map(|conjunct| match conjunct {
                [word] => pronoun(word),
                _ => None,
            });
            let person = alone.map(|conjunct| conjunct.person).min_by_key(|&person| person as u8);
            return Self { person: person.unwrap_or(Person::Third), number: Number::Plural };
        }
        // The "I" of "Elizabeth I" is no pronoun.
        let pronoun = match words[..] {
            [word] | [.., "or" | "nor", word] => pronoun(word),
            _ => None,
        };
        let pronoun = pronoun.filter(|_| phrase.len() == noun_phrase.trim().len());
        pronoun.unwrap_or_else(|| third(number_of_head(phrase)))
    }
}

/// "The cells" for "most of the cells".
fn without_partitive(phrase: &str) -> &str {
    let Some((quantity, whole)) = phrase.split_once(" of ") else { return phrase };
    // In a title, such as "The Rest of Us", the whole has a capital too.
    let last = quantity.rsplit(' ').next().unwrap_or(quantity);
    let is_partitive = PARTITIVES.contains(&&*case::lower(last))
        || last.ends_with('%')
        || last == "number" && case::lower(quantity).starts_with("a ");
    let is_title = case::is_capitalized(last) && case::is_capitalized(whole);
    if is_partitive && !is_title { whole } else { phrase }
}

fn pronoun(word: &str) -> Option<Agreement> {
    let (person, number) = match word {
        "I" | "i" | "me" | "Me" => (Person::First, Number::Singular),
        "we" | "We" | "us" => (Person::First, Number::Plural),
        "you" | "You" => (Person::Second, Number::Plural),
        _ => return None,
    };
    Some(Agreement { person, number })
}

fn number_of_head(phrase: &str) -> Number {
    let written = noun::head(phrase);
    let head = written.trim_matches(|c: char| !c.is_alphanumeric());
    let words = phrase.split_whitespace();
    let modifiers = words.take_while(|word| word.trim_end_matches(',') != written).collect_vec();
    let is_plural = if case::is_all_capitals(head) {
        false
    } else if head.starts_with(|c: char| c.is_ascii_digit()) && noun::is_numeral(head) {
        // "42" is a number, and "Apollo 11" a name, but "3 of the mills" are three.
        modifiers.is_empty() && phrase.contains(" of ") && counts_several(head)
    } else if case::is_capitalized(head) && !modifiers.is_empty() {
        name::is_plural(&modifiers, head)
    } else if counts_several(head) || Class::PluralPronoun.contains(head) {
        true
    } else if Classes::of(head).has_any(&[Class::Pronoun, Class::Determiner, Class::Possessive]) {
        false
    } else if case::is_capitalized(head) {
        name::is_plural(&[], head)
    } else {
        match noun::number(head) {
            Some(number) => number == Number::Plural,
            None => modifiers.iter().any(|word| counts_several(word)),
        }
    };
    if is_plural { Number::Plural } else { Number::Singular }
}

/// "These", "two", "14".
fn counts_several(word: &str) -> bool {
    Class::PluralDeterminer.contains(word)
        || noun::is_numeral(word) && word != "1" && !word.eq_ignore_ascii_case("one")
}
