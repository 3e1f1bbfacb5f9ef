//! Recognising verbs and making them agree.

use super::{is_among, noun, split_first_word};

/// Singular and plural.
const IRREGULAR: [(&str, &str); 8] = [
    ("is", "are"),
    ("was", "were"),
    ("has", "have"),
    ("does", "do"),
    ("isn't", "aren't"),
    ("wasn't", "weren't"),
    ("hasn't", "haven't"),
    ("doesn't", "don't"),
];

const INVARIABLE_AUXILIARIES: &str =
    "can can't cannot could did didn't had may might must shall should will won't would";

const ADVERBS: &str = "also always currently first formerly last mainly never now often once only rarely \
    sometimes still usually";

/// Verbs whose -s form, as a predicate, is more likely a verb than a plural noun.
const BASE_FORMS: &str = "absorb accept admire affect allow appear apply attend avoid become \
    believe belong border break breathe build buy call carry cause come compete connect consist \
    consume contain convert cover create cross depend describe destroy develop die dislike drink \
    drive eat emit employ enable encode enjoy exceed exclude extend feed flow fly follow give go \
    govern grow hate help hire hold hunt implement imply include infect inhabit inhibit join keep \
    kill know lack lay lead lie like live love make manage manufacture marry mean meet mention \
    need offer operate oppose orbit own pay perform play precede prefer prevent produce protect \
    provide publish read receive recommend regulate replace represent reproduce require resemble \
    run see sell send serve sing speak study supply support surround take teach treat trust use \
    visit want wear win work write";

const IRREGULAR_PASTS: &str = "ate became began bought built came drove flew fought found gave \
    grew held knew led left lost made met paid ran sang saw sent sold spoke taught took went won \
    wrote";

const IRREGULAR_PARTICIPLES: &str = "been born bought built chosen drawn driven eaten found given \
    grown held known led made paid seen sent shown sold spoken sung taken taught won written";

pub(crate) fn is_auxiliary(word: &str) -> bool {
    IRREGULAR.iter().any(|&(singular, plural)| word == singular || word == plural)
        || is_among(word, INVARIABLE_AUXILIARIES)
}

pub(crate) fn is_base_form(word: &str) -> bool {
    is_among(word, BASE_FORMS)
}

pub(crate) fn is_known_singular(word: &str) -> bool {
    word.ends_with('s') && is_base_form(&noun::remove_s(word))
}

pub(crate) fn looks_singular(word: &str) -> bool {
    word.ends_with('s') && !word.ends_with("ss") && word.bytes().all(|b| b.is_ascii_lowercase())
}

fn has_past_ending(word: &str) -> bool {
    word.len() > 3 && word.ends_with("ed") && !word.ends_with("eed")
}

pub(crate) fn is_past(word: &str) -> bool {
    has_past_ending(word) || is_among(word, IRREGULAR_PASTS)
}

pub(crate) fn is_participle(word: &str) -> bool {
    has_past_ending(word) || is_among(word, IRREGULAR_PARTICIPLES)
}

/// A verb phrase's opening adverb (with its space, or empty), its verb, and the rest.
pub(crate) fn split(phrase: &str) -> (&str, &str, &str) {
    let (first, _) = split_first_word(phrase);
    let start = if is_among(first, ADVERBS) { phrase.len().min(first.len() + 1) } else { 0 };
    let (adverb, phrase) = phrase.split_at(start);
    let (verb, rest) = phrase.split_at(split_first_word(phrase).0.len());
    (adverb, verb, rest)
}

/// The verb phrase for a singular subject: "like" becomes "likes".
pub(crate) fn singular(phrase: &str) -> String {
    let (adverb, verb, rest) = split(phrase);
    let verb = match IRREGULAR.iter().find(|&&(_, plural)| plural == verb) {
        Some(&(singular, _)) => singular.into(),
        None if verb == "go" => "goes".into(),
        None if is_base_form(verb) => noun::add_s(verb),
        None => verb.into(),
    };
    format!("{adverb}{verb}{rest}")
}

/// The verb phrase for a plural subject: "has its" becomes "have their".
pub(crate) fn plural(phrase: &str) -> String {
    let (adverb, verb, rest) = split(phrase);
    let verb = match IRREGULAR.iter().find(|&&(singular, _)| singular == verb) {
        Some(&(_, plural)) => plural.into(),
        None if looks_singular(verb) => noun::remove_s(verb),
        None => verb.into(),
    };
    format!("{adverb}{verb}{}", rest.replace(" its ", " their "))
}

/// The denial of a singular verb phrase, if it has a simple one.
pub(crate) fn negated(phrase: &str) -> Option<String> {
    let (verb, rest) = split_first_word(phrase);
    if verb == "has" && !is_participle(split_first_word(rest).0) {
        Some(format!("does not have {rest}"))
    } else if is_auxiliary(verb) {
        Some(format!("{verb} not {rest}"))
    } else {
        is_known_singular(verb).then(|| format!("does not {} {rest}", noun::remove_s(verb)))
    }
}
