//! The listed nouns, found by either of their lower-case forms.

use std::borrow::Cow;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::entry::{Entry, entries};
use crate::{Animacy, Countability, spelling};

#[derive(Clone, Copy)]
pub(super) struct Noun(Entry);

pub(super) fn nouns() -> impl Iterator<Item = Noun> {
    entries(include_str!("../../data/nouns.txt")).map(Noun)
}

static SINGULARS: LazyLock<FxHashMap<&str, Noun>> = LazyLock::new(|| {
    nouns().filter(|noun| noun.has_singular()).map(|noun| (noun.lemma(), noun)).collect()
});

static PLURALS: LazyLock<FxHashMap<Cow<'static, str>, Noun>> = LazyLock::new(|| {
    let mut index = FxHashMap::with_capacity_and_hasher(SINGULARS.len(), Default::default());
    for noun in nouns() {
        if let Some(plurals) = noun.0.forms("plural") {
            // A listed plural comes before a regular one: "leaves" is of "leaf", not of "leave".
            index.extend(plurals.map(|plural| (plural.into(), noun)));
        } else if !noun.has_singular() {
            index.entry(noun.lemma().into()).or_insert(noun);
        } else {
            // Even a mass noun is read in the plural ("waters"), but "maths" is a noun itself.
            let plural = regular_plural(noun.lemma());
            if !SINGULARS.contains_key(&*plural) {
                index.entry(plural.into()).or_insert(noun);
            }
        }
    }
    index
});

pub(super) fn by_singular(word: &str) -> Option<Noun> {
    SINGULARS.get(word).copied()
}

pub(super) fn by_plural(word: &str) -> Option<Noun> {
    PLURALS.get(word).copied()
}

pub(super) fn find(word: &str) -> Option<Noun> {
    by_singular(word).or_else(|| by_plural(word))
}

/// The plural that needs no mark: "cities", "firemen", "crises".
pub(super) fn regular_plural(singular: &str) -> String {
    if let Some(stem) = singular.strip_suffix("man") {
        [stem, "men"].concat()
    } else if let Some(stem) = singular.strip_suffix("sis") {
        [stem, "ses"].concat()
    } else {
        spelling::add_s(singular)
    }
}

impl Noun {
    pub(super) fn lemma(self) -> &'static str {
        self.0.word
    }

    pub(super) fn plural(self) -> String {
        match self.0.forms("plural").and_then(|mut plurals| plurals.next()) {
            Some(plural) => plural.into(),
            None if self.countability() == Some(Countability::Mass) => self.lemma().into(),
            None => regular_plural(self.lemma()),
        }
    }

    pub(super) fn has_singular(self) -> bool {
        !self.0.has("plural")
    }

    pub(super) fn has_listed_plural(self) -> bool {
        self.0.forms("plural").is_some()
    }

    pub(super) fn is_initialism(self) -> bool {
        self.0.has("initialism")
    }

    pub(super) fn countability(self) -> Option<Countability> {
        self.0.choice(("count", Countability::Count), ("mass", Countability::Mass))
    }

    pub(super) fn animacy(self) -> Option<Animacy> {
        self.0.choice(("thing", Animacy::Thing), ("person", Animacy::Person))
    }
}
