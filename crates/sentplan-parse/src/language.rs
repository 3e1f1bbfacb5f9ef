//! Tells English from other languages, by a vote of the words.

use itertools::Itertools;
use sentplan_english::{Class, Classes, adjective, adverb, noun, verb};
use unicode_normalization::UnicodeNormalization;

use crate::spelling;
use crate::word_list::{WordList, word_list};

static FOREIGN: WordList = word_list!("foreign-words.txt");
static PARTICLES: WordList = word_list!("name-particles.txt");
static ENDINGS: WordList = word_list!("english-endings.txt");

/// Other languages borrow English nouns, but hardly ever these.
const FUNCTION_WORDS: [Class; 6] = [
    Class::Be,
    Class::Conjunction,
    Class::Determiner,
    Class::Possessive,
    Class::Preposition,
    Class::Pronoun,
];

/// Only the start of a longer text is read.
const SAMPLE_CHARS: usize = 4000;

/// Whether the text is in English, as far as its first 4,000 characters show. It needs no model.
///
/// Names, numbers and addresses count for no language, and text with no other words is taken for
/// English. Two or three words are usually enough, but judge a whole document where there is one.
///
/// ```
/// use sentplan_parse::is_english;
///
/// assert!(is_english("Orla hired Bea."));
/// assert!(!is_english("Der Hund schläft.") && !is_english("猫在睡觉。"));
/// ```
pub fn is_english(text: &str) -> bool {
    let end = text.char_indices().nth(SAMPLE_CHARS).map_or(text.len(), |(at, _)| at);
    let sample = spelling::plain(&text[..end]);
    let is_code = |chunk: &&str| {
        chunk.is_ascii() && chunk.contains(|c: char| c.is_ascii_digit() || "/@_=".contains(c))
    };
    let chunks = sample.split_whitespace().filter(|chunk| !is_code(chunk));
    let words = chunks.flat_map(|chunk| chunk.split(|c: char| !c.is_alphabetic() && c != '\''));
    let words = words.map(|word| word.trim_matches('\'')).filter(|word| !word.is_empty());
    let votes = words
        .chain([""])
        .tuple_windows()
        .enumerate()
        .map(|(at, (word, next))| vote(word, next, at == 0));
    votes.sum::<i32>() >= 0
}

/// Above zero for English.
fn vote(word: &str, next: &str, is_first: bool) -> i32 {
    let foreign_letters = word.chars().filter(|&c| !is_latin(c)).count();
    if foreign_letters > 0 {
        // Chinese, Japanese and Thai have no spaces, so a long run is many words.
        let has_case = word.contains(|c: char| c.is_lowercase() || c.is_uppercase());
        return -(if has_case { 1 } else { foreign_letters.div_ceil(2) as i32 });
    }
    let lower = word.to_lowercase();
    let is_name_like = word.starts_with(char::is_uppercase);
    let is_in_name = PARTICLES.contains(&*lower)
        && (next.starts_with(char::is_uppercase) || PARTICLES.contains(next));
    if is_in_name || is_name_like && !is_first {
        return 0;
    }
    let stem = lower.strip_suffix("'s").unwrap_or(&lower);
    match (is_in_lexicon(stem), FOREIGN.contains(&*lower)) {
        // "Is" is Dutch and "a" is French, but "is a" is neither.
        (true, true) if is_function_word(stem) && is_function_word(next) => 3,
        (true, true) => 0,
        (false, true) => -3,
        (true, false) if is_function_word(stem) => 3,
        (true, false) if is_name_like => {
            (verb::lemma(stem).is_some() && !Class::GivenName.contains(stem)).into()
        }
        (true, false) => 2,
        _ if is_name_like || stem.len() == 1 => 0,
        // English borrows "café", and its lexicon has "cafe".
        _ if !stem.is_ascii() && is_in_lexicon(&without_accents(stem)) => -1,
        _ if !stem.is_ascii() => -2,
        _ if (0..stem.len()).tail(4).any(|start| ENDINGS.contains(&stem[start..])) => 1,
        _ => -1,
    }
}

fn is_function_word(word: &str) -> bool {
    Classes::of(word).has_any(&FUNCTION_WORDS)
}

fn without_accents(word: &str) -> String {
    word.nfd().filter(char::is_ascii).collect()
}

fn is_latin(c: char) -> bool {
    c < '\u{370}' || ('\u{1e00}'..'\u{1f00}').contains(&c)
}

fn is_in_lexicon(word: &str) -> bool {
    word.char_indices().tail(3).any(|(start, _)| spelling::is_clitic(&word[start..]))
        || Classes::of(word) != Classes::default()
        || noun::is_known(word)
        || verb::lemma(word).is_some()
        || adjective::lemma(word).is_some()
        || adverb::is_known(word)
}
