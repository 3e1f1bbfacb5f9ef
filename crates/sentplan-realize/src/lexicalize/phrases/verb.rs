//! Recognises the verb that opens a phrase, and makes it agree.

use sentplan_english::{Agreement, Class, Number, Person, VerbForm, adjective, noun, verb};

use super::split_first_word;

pub(crate) const SINGULAR: Agreement =
    Agreement { person: Person::Third, number: Number::Singular };
pub(crate) const PLURAL: Agreement = Agreement { person: Person::Third, number: Number::Plural };

pub(crate) fn is_auxiliary(word: &str) -> bool {
    word.starts_with(char::is_lowercase) && Class::FiniteAuxiliary.contains(word)
}

/// Whether the word, with nothing to go by, is more likely a verb than anything else.
pub(crate) fn is_base_form(word: &str) -> bool {
    let is_only_verb =
        || !(noun::is_known(word) || adjective::is_known(word) || is_auxiliary(word));
    has_form(word, VerbForm::Base) && (Class::MainlyVerb.contains(word) || is_only_verb())
}

/// Whether the word is more likely a verb in -s than a plural noun.
pub(crate) fn is_known_singular(word: &str) -> bool {
    has_form(word, VerbForm::ThirdPerson) && !is_auxiliary(word) && {
        let base = verb::lemma_of(word, VerbForm::ThirdPerson);
        is_base_form(&base) || Class::VerbWithEnding.contains(&base) || !noun::is_known(word)
    }
}

pub(crate) fn looks_singular(word: &str) -> bool {
    word.ends_with('s') && !word.ends_with("ss") && word.bytes().all(|b| b.is_ascii_lowercase())
}

pub(crate) fn is_past(word: &str) -> bool {
    is_inflected(word, VerbForm::Past)
}

pub(crate) fn is_participle(word: &str) -> bool {
    is_inflected(word, VerbForm::PastParticiple)
}

/// "Cost" and "bore" could be past forms, and seldom are.
fn is_inflected(word: &str, form: VerbForm) -> bool {
    let has_past_ending = word.len() > 3 && word.ends_with("ed") && !word.ends_with("eed");
    let is_other_word = || noun::is_known(word) && verb::can_be(word, VerbForm::Base);
    has_past_ending
        || has_form(word, form)
            && verb::lemma_of(word, form) != word
            && (!is_other_word() || Class::ActivePast.contains(word))
}

/// A word with a capital is part of a name.
fn has_form(word: &str, form: VerbForm) -> bool {
    word.starts_with(char::is_lowercase) && verb::can_be(word, form)
}

/// A verb phrase's opening adverb (with its space, or empty), its verb, and the rest.
pub(crate) fn split(phrase: &str) -> (&str, &str, &str) {
    let (first, _) = split_first_word(phrase);
    let start =
        if Class::PreverbalAdverb.contains(first) { phrase.len().min(first.len() + 1) } else { 0 };
    let (adverb, phrase) = phrase.split_at(start);
    let (verb, rest) = phrase.split_at(split_first_word(phrase).0.len());
    (adverb, verb, rest)
}

/// The verb phrase for a singular subject: "like" becomes "likes".
pub(crate) fn singular(phrase: &str) -> String {
    let (adverb, verb, rest) = split(phrase);
    if is_auxiliary(verb) || is_base_form(verb) {
        format!("{adverb}{}{rest}", verb::agree(verb, SINGULAR))
    } else {
        phrase.into()
    }
}

/// The verb phrase for a plural subject.
pub(crate) fn plural(phrase: &str) -> String {
    after_subject(phrase, PLURAL)
}

/// A phrase that was written for a singular subject, for this one: "has its" becomes "have their".
pub(crate) fn after_subject(phrase: &str, agreement: Agreement) -> String {
    let (adverb, verb, rest) = split(phrase);
    if agreement == SINGULAR {
        return phrase.into();
    }
    let verb = if is_auxiliary(verb) || looks_singular(verb) {
        verb::agree(verb, agreement)
    } else {
        verb.into()
    };
    format!("{adverb}{verb}{}", with_possessives(rest, agreement))
}

/// The text with "its" made to agree.
pub(crate) fn with_possessives(text: &str, agreement: Agreement) -> String {
    text.replace(
        " its ",
        match (agreement.person, agreement.number) {
            (Person::First, Number::Singular) => " my ",
            (Person::First, _) => " our ",
            (Person::Second, _) => " your ",
            (_, Number::Singular) => " its ",
            _ => " their ",
        },
    )
}

/// The denial of a singular verb phrase, if it has a simple one.
pub(crate) fn negated(phrase: &str) -> Option<String> {
    let (verb, rest) = split_first_word(phrase);
    if verb == "has" && !is_participle(split_first_word(rest).0) {
        Some(format!("does not have {rest}"))
    } else if is_auxiliary(verb) {
        Some(format!("{verb} not {rest}"))
    } else {
        is_known_singular(verb).then(|| format!("does not {} {rest}", verb::agree(verb, PLURAL)))
    }
}
