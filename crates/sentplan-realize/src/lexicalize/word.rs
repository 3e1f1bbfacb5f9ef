//! What a word can be, by the lexicon or else by its ending.

use sentplan_english::{
    Animacy, Class, Classes, Countability, Number, VerbForm, adjective, adverb, noun, verb,
};

use super::cues::Cue;

const ADJECTIVE_ENDINGS: [&str; 21] = [
    "genic", "ile", "ive", "al", "able", "ible", "less", "proof", "ical", "otic", "ous", "ular",
    "free", "escent", "philic", "phobic", "trophic", "istic", "ful", "dgy", "chy",
];
const ABSTRACT_ENDINGS: [&str; 6] = ["ness", "tion", "tions", "ances", "ility", "ment"];
const ROOT_LETTERS: usize = 5;
const NATIONALITY_ENDINGS: [&str; 5] = ["an", "ese", "ish", "i", "ic"];

/// Whether the lexicon has the word, in any class.
pub(super) fn is_known(word: &str) -> bool {
    let word = word.to_lowercase();
    noun::is_known(&word)
        || verb::is_known(&word)
        || adjective::is_known(&word)
        || adverb::is_known(&word)
        || Classes::of(&word).has_any(&[Class::Preposition, Class::Determiner, Class::Conjunction])
}

pub(super) fn is_lower_case(word: &str) -> bool {
    word.starts_with(char::is_lowercase) && !word.contains(char::is_uppercase)
}

pub(super) fn is_preposition(word: &str) -> bool {
    is_lower_case(word) && Class::Preposition.contains(word)
}

/// A preposition or a particle.
pub(super) fn is_link(word: &str) -> bool {
    is_preposition(word) || Cue::Particle.has(word)
}

pub(super) fn is_auxiliary(word: &str) -> bool {
    is_lower_case(word) && Class::FiniteAuxiliary.contains(word)
}

pub(super) fn is_function_word(word: &str) -> bool {
    is_preposition(word)
        || is_auxiliary(word)
        || is_negator(word)
        || Class::Conjunction.contains(word)
}

pub(super) fn is_negator(word: &str) -> bool {
    Class::Negator.contains(word) || word.ends_with("n't")
}

/// An adverb that can stand before a verb.
pub(super) fn is_adverb(word: &str) -> bool {
    Class::PreverbalAdverb.contains(word)
        || matches!(word, "first" | "last" | "also" | "never")
        || word.ends_with("ly")
            && adverb::is_known(word)
            && !adjective::is_known(word)
            && !noun::is_known(word)
}

pub(super) fn is_plural(word: &str) -> bool {
    let is_of_acronym = word
        .strip_suffix('s')
        .is_some_and(|one| one.len() > 1 && one.chars().all(char::is_uppercase));
    is_of_acronym || noun::number(word) == Some(Number::Plural)
}

/// A singular noun that needs an article.
pub(super) fn is_count_noun(word: &str) -> bool {
    is_lower_case(word) && noun::countability(word) == Some(Countability::Count) && !is_plural(word)
}

pub(super) fn is_mass_noun(word: &str) -> bool {
    noun::countability(word) == Some(Countability::Mass)
}

/// A verb that the lexicon lacks is known by its "-ed".
pub(super) fn is_verb_form(word: &str, form: VerbForm) -> bool {
    if !is_lower_case(word) {
        false
    } else if verb::is_known(word) {
        verb::can_be(word, form)
    } else {
        matches!(form, VerbForm::Past | VerbForm::PastParticiple)
            && word.len() > 5
            && word.ends_with("ed")
            && !noun::is_known(word)
    }
}

pub(super) fn is_past_form(word: &str) -> bool {
    is_participle(word) || is_verb_form(word, VerbForm::Past)
}

pub(super) fn is_participle(word: &str) -> bool {
    is_verb_form(word, VerbForm::PastParticiple)
}

/// "Prep", "resting", "fermentation".
pub(super) fn is_activity(word: &str) -> bool {
    is_verb_form(word, VerbForm::Base)
        && !Cue::Amount.has(word)
        && !Cue::Span.has(word)
        && noun::animacy(word) != Some(Animacy::Person)
        || ["ing", "tion", "ment"].iter().any(|ending| word.ends_with(ending))
            && !Cue::Span.has(word)
            && !Cue::Amount.has(word)
}

/// Whether the word can describe a subject after "is".
pub(super) fn can_be_adjective(word: &str) -> bool {
    let last = word.rsplit('-').next().unwrap_or(word);
    adjective::is_known(word)
        || word
            .strip_prefix("non")
            .is_some_and(|rest| adjective::is_known(rest) || Cue::Quality.has(rest))
        || Cue::Quality.has(last)
        || !noun::is_known(last)
            && (adjective::is_known(last)
                || is_participle(last)
                || is_verb_form(last, VerbForm::PresentParticiple)
                || ADJECTIVE_ENDINGS.iter().any(|ending| last.ends_with(ending)))
}

/// Whether it is far likelier an adjective than a noun.
pub(super) fn is_adjective(word: &str) -> bool {
    can_be_adjective(word) && (!noun::is_known(word) || Cue::Quality.has(word))
}

/// Whether it ends as no name does: "richness", "aeration".
pub(super) fn is_derived(word: &str) -> bool {
    ABSTRACT_ENDINGS.iter().any(|ending| word.ends_with(ending))
}

/// "Italian", "Dutch".
pub(super) fn is_nationality(word: &str) -> bool {
    let lower = word.to_lowercase();
    word.starts_with(char::is_uppercase)
        && (Class::Nationality.contains(&lower)
            || adjective::is_known(&lower)
                && NATIONALITY_ENDINGS.iter().any(|ending| lower.ends_with(ending))
                && !Cue::Quality.has(&lower))
}

/// The opening letters that words of one root share: "compl", for "compliance" and "compliant".
pub(super) fn root(word: &str) -> Option<&str> {
    word.get(..ROOT_LETTERS)
}

/// The noun phrase with another word for its head.
pub(super) fn with_head(phrase: &str, head: &str) -> String {
    let old = noun::head(phrase);
    let mut words: Vec<&str> = phrase.split(' ').collect();
    words.iter_mut().find(|word| **word == old).into_iter().for_each(|word| *word = head);
    words.join(" ")
}

/// Cuts `HTTPStatusCode` into "HTTP", "Status" and "Code".
pub(super) fn split_camel_case(token: &str) -> Vec<&str> {
    let letters: Vec<(usize, char)> = token.char_indices().collect();
    let mut parts = Vec::new();
    let mut start = 0;
    for (place, pair) in letters.windows(2).enumerate() {
        let ((_, before), (at, letter)) = (pair[0], pair[1]);
        // One small letter only makes a plural: "URLs".
        let opens_word =
            letters[place + 2..].iter().take(2).filter(|(_, c)| c.is_lowercase()).count() == 2;
        if letter.is_uppercase()
            && (before.is_lowercase() || before.is_alphanumeric() && opens_word)
        {
            parts.push(&token[start..at]);
            start = at;
        }
    }
    parts.push(&token[start..]);
    parts
}
