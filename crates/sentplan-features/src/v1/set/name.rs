//! Feature names that cost nothing to make. Scoring needs only their keys; the text is put
//! together when a model is trained or explained.

use std::fmt;

use itertools::Itertools;

/// One piece of a name, with its hash.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Part<'a> {
    text: &'a str,
    hash: u64,
    is_lexical: bool,
}

impl<'a> Part<'a> {
    pub(crate) const fn new(text: &'a str) -> Self {
        // FNV-1a, which can run at compile time.
        let (bytes, mut hash, mut at) = (text.as_bytes(), 0xcbf2_9ce4_8422_2325_u64, 0);
        while at < bytes.len() {
            hash = (hash ^ bytes[at] as u64).wrapping_mul(0x0100_0000_01b3);
            at += 1;
        }
        Self { text, hash, is_lexical: false }
    }
}

/// A word or predicate from the input, hashed once.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Term {
    text: String,
    hash: u64,
}

impl Term {
    pub(crate) fn new(text: String) -> Self {
        Self { hash: Part::new(&text).hash, text }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn part(&self) -> Part<'_> {
        Part { text: &self.text, hash: self.hash, is_lexical: true }
    }
}

/// Parts for these literals, hashed at compile time.
macro_rules! parts {
    ($($text:literal),* $(,)?) => { const { [$($crate::v1::set::Part::new($text)),*] } };
}
pub(crate) use parts;

/// A count, exact up to 7 and in widening bins beyond.
pub(crate) fn count(count: usize) -> Part<'static> {
    const BINS: [Part<'_>; 12] =
        parts!["0", "1", "2", "3", "4", "5", "6", "7", "8-10", "11-15", "16-23", "24+"];
    BINS[if count < 8 { count } else { 8 + [11, 16, 24].partition_point(|&from| from <= count) }]
}

pub(crate) fn flag(value: bool) -> Part<'static> {
    parts!["no", "yes"][usize::from(value)]
}

/// The name of a feature of a set: a template and its arguments, joined by `|`.
#[derive(Clone, Copy, Debug)]
pub struct FeatureName<'a>(pub(super) &'a [Part<'a>]);

impl<'a> FeatureName<'a> {
    pub(crate) fn new(parts: &'a [Part<'a>]) -> Self {
        Self(parts)
    }

    /// A number that stands for the name.
    pub(crate) fn key(self) -> FeatureKey {
        FeatureKey::combine(self.0.iter().copied())
    }

    /// Whether the name holds a word of the input, so that it cannot carry to another domain.
    pub fn is_lexical(self) -> bool {
        self.0.iter().any(|part| part.is_lexical)
    }
}

impl fmt::Display for FeatureName<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.iter().map(|part| part.text).join("|"))
    }
}

/// A hash of a [`FeatureName`], for looking up its weight. Files hold the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FeatureKey(u64);

impl FeatureKey {
    /// The key of the feature whose name displays as `name`.
    pub(crate) fn of(name: &str) -> Self {
        Self::combine(name.split('|').map(Part::new))
    }

    fn combine<'a>(parts: impl Iterator<Item = Part<'a>>) -> Self {
        Self(parts.fold(0, |key: u64, part| {
            (key.rotate_left(23) ^ part.hash).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        }))
    }
}
