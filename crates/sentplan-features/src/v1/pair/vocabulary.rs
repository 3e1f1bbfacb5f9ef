//! Numbers for the words of one document, so that comparing them is cheap.

use rustc_hash::FxHashMap;

use super::Lexicon;
use super::class::Class;
use super::folding::fold;

/// A word's number within one document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct WordId(u32);

impl WordId {
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// Numbers words, regardless of their case and Unicode normal form.
pub(super) struct Vocabulary<'a> {
    lexicon: &'a Lexicon,
    ids: FxHashMap<String, WordId>,
    /// For each word, its class where it has no tag.
    pub(super) classes: Vec<Class>,
    /// For each word, the share of fragments that hold it in the language at large.
    pub(super) rates: Vec<f32>,
}

impl<'a> Vocabulary<'a> {
    pub(super) fn new(lexicon: &'a Lexicon) -> Self {
        Self { lexicon, ids: FxHashMap::default(), classes: Vec::new(), rates: Vec::new() }
    }

    pub(super) fn id(&mut self, word: &str) -> WordId {
        *self.ids.entry(fold(word)).or_insert_with_key(|word| {
            self.classes.push(self.lexicon.class(word));
            self.rates.push(self.lexicon.rate(word));
            WordId(self.rates.len() as u32 - 1)
        })
    }
}
