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
const BASE_FORMS: &str = "absorb accept acquire activate add adjoin admire admit advise affect \
    agree allow announce appear apply approve arrive assist attend attract avoid become begin \
    believe belong bind border break breathe build buy call carry cause choose collaborate collect \
    come communicate compete compile conclude confirm connect consist consume contain contradict \
    contribute convert correspond cover create cross decide defend define deliver depend derive \
    describe destroy detect determine develop die differ disable discover discuss dislike \
    distribute drink drive earn eat educate eliminate emit employ enable encode enjoy enter \
    establish evolve examine exceed exclude execute exist expire explain extend fail feed flow fly \
    follow forbid generate get give go govern greet grow hate help hire hold hunt identify ignore \
    implement imply improve include induce infect inhabit inherit inhibit inspire install interact \
    introduce invent invest invite involve join keep kill know lack lay lead learn lie like listen \
    live lose love maintain make manage manufacture marry mean meet mention migrate modify need \
    obey observe occupy occur offer operate oppose orbit originate outrank overlap own participate \
    pay perform play pollinate possess precede predict prefer prescribe prevent produce promote \
    protect provide publish react read receive recommend reduce refer regulate reject relate \
    relieve remove replace represent reproduce require resemble reside respond retire run satisfy \
    secrete see seek sell send serve sing solve speak specialise specialize stimulate study \
    succeed suggest supersede supervise supply support suppress surround take teach threaten \
    transmit treat trust understand use validate verify visit want wear weigh win work write";

/// Verbs only in the -s form: alone, "cost" is a noun.
const NOUNS_TOO: &str = "attack beat bite block chase control cost cure cut defeat end export fear \
    fight finish guard handle host import influence last link mentor monitor power rule share ship \
    sponsor start store trigger watch";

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
    let base = noun::remove_s(word);
    word.ends_with('s') && (is_base_form(&base) || is_among(&base, NOUNS_TOO))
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
