//! "A", "an" and "the".

use super::{is_among, noun, split_first_word};

/// Acronyms that are read as a word, though their first letter's name starts with a vowel.
const SPOKEN_AS_WORDS: &str = "FEMA FIFA LAN LASER LEGO MIDI NASA NASCAR NASDAQ NATO RADAR RAID \
    RAM REST ROM SARS SCUBA SIM SWAT";

const NAMES_WITH_THE: &str = "Alps Andes Antarctic Arctic Bahamas BBC Caribbean CIA Comoros Danube \
    EU FBI Gambia Ganges Himalayas Maldives Moon NBA Netherlands NFL NHL Nile Philippines Pyrenees \
    Rhine Sahara Seychelles Sun Thames U.K. U.S. UK UN US USA USSR";

/// Heads that bring "the" to any longer name: "the Baltic Sea".
const HEADS_WITH_THE: &str = "Academy Administration Agency Alliance Army Assembly Association \
    Authority Award Basin Bridge Canal Championship Coast Commission Committee Conference Congress \
    Corps Council Cup Delta Desert Dynasty Emirates Empire Federation Force Foundation Galaxy \
    Games Institute Islands Isles Kingdom League Library Medal Memorial Monument Mountains \
    Museum Navy Ocean Olympics Orchestra Organisation Organization Parliament Party Peninsula \
    Prize Region Republic River Sea Senate Service Society States System Union dollar language \
    people";

/// Heads that bring "the" only before "of": "the University of Norvik", but "Norvik University".
const HEADS_WITH_THE_BEFORE_OF: &str = "Bank Battle Bay Board Cabinet Chancellor Church City \
    College Commonwealth Community County Court Department District Duchy Faculty Government Governor Gulf \
    House Isle King Legion Mayor Minister Ministry Monarchy Office Order President Province Queen \
    School Secretary Siege State Strait Treaty University";

pub(crate) fn has_determiner(phrase: &str) -> bool {
    let (first, rest) = split_first_word(phrase);
    !rest.is_empty() && is_among(&first.to_lowercase(), "a an the no some any its this")
}

/// The phrase with "a" or "an", unless it is plural or has a determiner.
pub(crate) fn with_indefinite(phrase: &str) -> String {
    if has_determiner(phrase) || noun::is_plural(phrase) {
        return phrase.into();
    }
    format!("{} {phrase}", if starts_with_vowel_sound(phrase) { "an" } else { "a" })
}

fn starts_with_vowel_sound(phrase: &str) -> bool {
    let first = phrase.split(|c: char| !c.is_alphanumeric()).find(|word| !word.is_empty());
    let Some(first) = first else { return false };
    let digits = first.bytes().take_while(u8::is_ascii_digit).count();
    if digits > 0 {
        // "Eleven" and "eighteen" open 11, 11,000 and the year 1850, but not 110.
        let opens_with_two_digits = digits % 3 == 2 || digits == 4;
        let is_teen = first.starts_with("11") || first.starts_with("18");
        return first.starts_with('8') || is_teen && opens_with_two_digits;
    }
    if is_among(first, SPOKEN_AS_WORDS) {
        return false;
    }
    if first.len() == 1 || !first.chars().any(char::is_lowercase) {
        return first.starts_with(|c: char| "AEFHILMNORSX".contains(c.to_ascii_uppercase()));
    }
    in_definite::is_an(&first.to_lowercase()) == in_definite::Is::An
}

/// The name, with "the" if English puts one before it.
pub(crate) fn with_definite_if_needed(name: &str) -> String {
    if needs_the(name) { format!("the {name}") } else { name.into() }
}

fn needs_the(name: &str) -> bool {
    let is_possessed = name.contains("'s ") && !name.starts_with("People's");
    if !name.starts_with(|c: char| c.is_uppercase() || c.is_ascii_digit())
        || has_determiner(name)
        || is_possessed
    {
        return false;
    }
    let head = noun::head(name);
    is_among(name, NAMES_WITH_THE)
        || name.starts_with("United Nations")
        || name.starts_with("United States of ")
        || name.contains(' ') && is_among(head, HEADS_WITH_THE)
        || is_among(head, HEADS_WITH_THE_BEFORE_OF) && name.contains(&format!("{head} of "))
}
