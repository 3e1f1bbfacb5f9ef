//! The number of nouns and names.

use super::{is_among, is_preposition};

const IRREGULAR: [(&str, &str); 16] = [
    ("alga", "algae"),
    ("alumnus", "alumni"),
    ("archaeon", "archaea"),
    ("bacterium", "bacteria"),
    ("chairman", "chairmen"),
    ("child", "children"),
    ("criterion", "criteria"),
    ("foot", "feet"),
    ("fungus", "fungi"),
    ("genus", "genera"),
    ("man", "men"),
    ("mitochondrion", "mitochondria"),
    ("mouse", "mice"),
    ("nucleus", "nuclei"),
    ("person", "people"),
    ("woman", "women"),
];

/// Plurals that are still plural with a capital, unlike "Athens" and "Jones".
const CAPITALIZED_PLURALS: &str = "alps americans amphibians andes animals ants apples arabs \
    bananas bats bears beavers bees birds butterflies carrots cats cells chickens cows crocodiles \
    dogs dolphins ducks elephants eukaryotes ferns foxes frogs goats himalayas horses humans \
    insects islands lions lizards mammals monkeys mosses mountains olympics oranges otters owls \
    penguins pigs plants potatoes primates prokaryotes proteins rabbits rats reptiles rodents \
    sharks snakes spiders they tigers tomatoes trees turtles vegetables viruses we whales wolves \
    you";

const SINGULARS_IN_S: &str = "diabetes herpes lens mars measles news rabies series species";

/// The word that the rest of a noun phrase modifies: "Bank" in "Royal Bank of Norvik".
pub(crate) fn head(phrase: &str) -> &str {
    let unquoted = phrase.rsplit_once("” ").map_or(phrase, |(_, rest)| rest);
    let core = unquoted.split([',', '(']).next().unwrap_or(unquoted);
    let mut words = core.split_whitespace();
    let first = words.next().unwrap_or("");
    words.take_while(|word| !is_preposition(word)).last().unwrap_or(first)
}

pub(crate) fn is_plural(phrase: &str) -> bool {
    let head = head(phrase);
    let lower = head.to_lowercase();
    let is_regular = head == lower && head.len() > 3 && has_plural_ending(head);
    let is_irregular = IRREGULAR.iter().any(|&(_, plural)| plural == lower);
    // In a longer title such as "Little Women", a plural word names one thing.
    let is_title = head != lower && phrase.contains(' ');
    let is_listed = is_irregular || is_among(&lower, CAPITALIZED_PLURALS);
    is_regular || is_listed && (!is_title || is_among(head, "Americans Islands Mountains"))
}

/// "italian", "french": a word that keeps its capital though it is no name.
pub(crate) fn looks_like_nationality(word: &str) -> bool {
    const ENDINGS: [&str; 6] = ["ian", "can", "ean", "ese", "ish", "man"];
    let has_ending = word.len() > 5 && ENDINGS.iter().any(|end| word.ends_with(end));
    has_ending && !word.ends_with("fish")
        || is_among(word, "french greek dutch swiss thai roman irish")
}

fn has_plural_ending(word: &str) -> bool {
    word.ends_with('s')
        && !["ss", "us", "is", "as", "os", "ics", "'s"].iter().any(|end| word.ends_with(end))
        && !is_among(word, SINGULARS_IN_S)
}

/// A common noun phrase in the plural: "heads of state".
pub(crate) fn plural(phrase: &str) -> String {
    if is_plural(phrase) || is_among(head(phrase), SINGULARS_IN_S) {
        return phrase.into();
    }
    let head = head(phrase);
    let irregular = IRREGULAR.iter().find(|&&(singular, _)| singular == head);
    replace_word(phrase, head, &irregular.map_or_else(|| add_s(head), |pair| pair.1.into()))
}

/// A common noun phrase in the singular.
pub(crate) fn singular(phrase: &str) -> String {
    if !is_plural(phrase) {
        return phrase.into();
    }
    let head = head(phrase);
    let irregular = IRREGULAR.iter().find(|&&(_, plural)| plural == head);
    replace_word(phrase, head, &irregular.map_or_else(|| remove_s(head), |pair| pair.0.into()))
}

fn replace_word(phrase: &str, old: &str, new: &str) -> String {
    let mut words: Vec<_> = phrase.split(' ').collect();
    if let Some(word) = words.iter_mut().find(|word| **word == old) {
        *word = new;
    }
    words.join(" ")
}

/// Adds the ending that plural nouns and singular verbs share.
pub(super) fn add_s(word: &str) -> String {
    match word.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
        _ if ["s", "x", "z", "ch", "sh"].iter().any(|end| word.ends_with(end)) => {
            format!("{word}es")
        }
        _ => format!("{word}s"),
    }
}

pub(super) fn remove_s(word: &str) -> String {
    let has_added_e =
        ["sses", "xes", "zzes", "ches", "shes", "oes"].iter().any(|end| word.ends_with(end));
    match word.strip_suffix("ies") {
        Some(stem) if stem.len() > 1 => format!("{stem}y"),
        _ => word.strip_suffix(if has_added_e { "es" } else { "s" }).unwrap_or(word).into(),
    }
}

pub(crate) fn possessive(name: &str) -> String {
    format!("{name}{}", if name.ends_with('s') { "'" } else { "'s" })
}
