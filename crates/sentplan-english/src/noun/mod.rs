//! Nouns: their number, and whether they are counted and name people.
//!
//! A word is looked up in `data/nouns.txt` first. One that is not there is judged by its last part
//! or its ending, and so a name is taken for a common noun: [`Agreement::of`] knows better.
//!
//! ```
//! use sentplan_english::{Animacy, noun};
//!
//! assert_eq!(noun::plural("Midwife"), "Midwives");
//! assert_eq!(noun::singular("retroviruses"), "retrovirus");
//! assert_eq!(noun::animacy("malacologists"), Some(Animacy::Person));
//! ```
//!
//! [`Agreement::of`]: crate::Agreement::of

mod guess;
mod lexicon;
mod phrase;

use crate::{Animacy, Countability, Number, case};
pub use phrase::head;
pub(crate) use phrase::is_numeral;

/// Whether the word is a listed noun, in either number.
///
/// ```
/// use sentplan_english::noun;
///
/// assert!(noun::is_known("mice") && !noun::is_known("quickly"));
/// ```
pub fn is_known(word: &str) -> bool {
    lexicon::find(&case::lower(word)).is_some()
}

/// Every listed noun, in byte order.
///
/// ```
/// assert!(sentplan_english::noun::lemmas().any(|lemma| lemma == "otter"));
/// ```
pub fn lemmas() -> impl Iterator<Item = &'static str> {
    lexicon::nouns().map(|noun| noun.lemma())
}

/// The plural. A mass noun, or a word that is plural already, is unchanged.
///
/// ```
/// use sentplan_english::noun::plural;
///
/// assert_eq!(["city", "CEO", "advice"].map(plural), ["cities", "CEOs", "advice"]);
/// ```
pub fn plural(singular: &str) -> String {
    let key = case::lower(singular);
    let noun = lexicon::by_singular(&key);
    if number(singular) != Some(Number::Singular) || !singular.ends_with(char::is_alphanumeric) {
        singular.into()
    } else if case::is_all_capitals(singular) && noun.is_none_or(|noun| noun.is_initialism()) {
        [singular, "s"].concat()
    } else {
        case::restore(singular, &noun.map_or_else(|| guess::plural(&key), |noun| noun.plural()))
    }
}

/// The singular. A word that is singular already, or has none, is unchanged.
///
/// ```
/// use sentplan_english::noun::singular;
///
/// assert_eq!(["leaves", "bus", "cattle"].map(singular), ["leaf", "bus", "cattle"]);
/// ```
pub fn singular(plural: &str) -> String {
    if number(plural) != Some(Number::Plural) {
        return plural.into();
    }
    if let Some(initials) = initials_of(plural) {
        return initials.into();
    }
    let key = case::lower(plural);
    match lexicon::by_plural(&key) {
        Some(noun) => case::restore(plural, noun.lemma()),
        None => case::restore(plural, &guess::singular(&key)),
    }
}

/// The number that the word shows, or `None` if it can be either.
///
/// ```
/// use sentplan_english::{Number, noun};
///
/// assert_eq!(noun::number("police"), Some(Number::Plural));
/// assert_eq!(noun::number("physics"), Some(Number::Singular));
/// assert_eq!(noun::number("sheep"), None);
/// ```
pub fn number(word: &str) -> Option<Number> {
    if initials_of(word).is_some() {
        return Some(Number::Plural);
    }
    let key = case::lower(word);
    match (lexicon::by_singular(&key), lexicon::by_plural(&key)) {
        (Some(_), Some(_)) => None,
        (Some(_), None) => Some(Number::Singular),
        (None, Some(_)) => Some(Number::Plural),
        // The last letter of "GPS" and "iOS" is no ending.
        (None, None) if word.ends_with('S') => Some(Number::Singular),
        (None, None) => guess::number(&key),
    }
}

/// "CPU" for "CPUs".
fn initials_of(plural: &str) -> Option<&str> {
    plural.strip_suffix('s').filter(|initials| case::is_all_capitals(initials))
}

/// Whether a listed noun is counted, or `None` if it is used both ways. A plural is counted.
///
/// ```
/// use sentplan_english::{Countability, noun};
///
/// assert_eq!(noun::countability("furniture"), Some(Countability::Mass));
/// assert_eq!(noun::countability("beer"), None);
/// ```
pub fn countability(word: &str) -> Option<Countability> {
    let key = case::lower(word);
    match lexicon::by_singular(&key) {
        Some(noun) => noun.countability(),
        None => lexicon::by_plural(&key).map(|_| Countability::Count),
    }
}

/// Whether the noun, in either number, names a person. It is `None` for one that can name either,
/// and for an unlisted one whose ending does not tell.
///
/// ```
/// use sentplan_english::{Animacy, noun};
///
/// assert_eq!(noun::animacy("nurses"), Some(Animacy::Person));
/// assert_eq!(noun::animacy("checklist"), Some(Animacy::Thing));
/// assert_eq!(noun::animacy("server"), None);
/// ```
pub fn animacy(word: &str) -> Option<Animacy> {
    let key = case::lower(word);
    lexicon::find(&key).map_or_else(|| guess::animacy(&key), |noun| noun.animacy())
}
