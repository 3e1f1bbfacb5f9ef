//! Adjectives and their degrees, from `data/adjectives.txt`.

use std::borrow::Cow;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::entry::entries;
use crate::{case, spelling};

const FILE: &str = include_str!("../data/adjectives.txt");

/// The lemma of each form.
static LEMMAS: LazyLock<FxHashMap<Cow<'static, str>, &str>> = LazyLock::new(|| {
    let mut index: FxHashMap<_, _> = lemmas().map(|lemma| (lemma.into(), lemma)).collect();
    for entry in entries(FILE) {
        let lemma = entry.word;
        index.extend(entry.forms("degrees").into_iter().flatten().map(|form| (form.into(), lemma)));
        if entry.has("graded") {
            let doubles = spelling::is_short_syllable(lemma);
            let degree = |ending| (spelling::add_e_ending(lemma, ending, doubles).into(), lemma);
            index.extend(["er", "est"].map(degree));
        }
    }
    index
});

/// Whether the word is a listed adjective, in any degree.
///
/// ```
/// use sentplan_english::adjective;
///
/// assert!(adjective::is_known("hottest") && !adjective::is_known("forest"));
/// ```
pub fn is_known(word: &str) -> bool {
    lemma(word).is_some()
}

/// The plain degree of a listed adjective, in lower case.
///
/// ```
/// assert_eq!(sentplan_english::adjective::lemma("Better"), Some("good"));
/// ```
pub fn lemma(word: &str) -> Option<&'static str> {
    LEMMAS.get(&*case::lower(word)).copied()
}

/// Every listed adjective, in byte order.
///
/// ```
/// assert!(sentplan_english::adjective::lemmas().any(|lemma| lemma == "unicellular"));
/// ```
pub fn lemmas() -> impl Iterator<Item = &'static str> {
    entries(FILE).map(|entry| entry.word)
}
