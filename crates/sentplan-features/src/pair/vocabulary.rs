use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

/// A word's number within one document.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct WordId(u32);

impl WordId {
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// Numbers words, regardless of their case and Unicode normal form.
#[derive(Debug, Default)]
pub(super) struct Vocabulary {
    ids: FxHashMap<String, WordId>,
}

impl Vocabulary {
    pub(super) fn id(&mut self, word: &str) -> WordId {
        let next = WordId(self.ids.len() as u32);
        *self.ids.entry(fold(word)).or_insert(next)
    }

    pub(super) fn len(&self) -> usize {
        self.ids.len()
    }
}

pub(super) fn fold(word: &str) -> String {
    if word.is_ascii() {
        word.to_ascii_lowercase()
    } else {
        word.to_lowercase().replace('’', "'").nfc().collect()
    }
}
