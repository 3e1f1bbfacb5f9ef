//! Finds the classes of a word.

use std::fmt;
use std::ops::BitOr;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::names::{Class, NAMED};

const FILES: [&str; 9] = [
    include_str!("../../data/classes/connectives.txt"),
    include_str!("../../data/classes/determiners.txt"),
    include_str!("../../data/classes/evaluation.txt"),
    include_str!("../../data/classes/names.txt"),
    include_str!("../../data/classes/negation.txt"),
    include_str!("../../data/classes/nouns.txt"),
    include_str!("../../data/classes/pronouns.txt"),
    include_str!("../../data/classes/time.txt"),
    include_str!("../../data/classes/verbs.txt"),
];

static INDEX: LazyLock<FxHashMap<&str, Classes>> = LazyLock::new(|| {
    let mut index = FxHashMap::<_, Classes>::default();
    for &(class, _) in NAMED {
        for word in class.words() {
            index.entry(word).or_default().insert(class);
        }
    }
    index
});

static SECTIONS: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| sections().collect());

/// Each heading, with the lines below it.
fn sections() -> impl Iterator<Item = (&'static str, &'static str)> {
    FILES.iter().flat_map(|file| file.split("\n[").skip(1)).filter_map(|part| part.split_once(']'))
}

impl Class {
    /// Whether the word is in this class. Curly apostrophes count as straight ones.
    ///
    /// ```
    /// use sentplan_english::Class;
    ///
    /// assert!(Class::Modal.contains("Won’t"));
    /// assert!(Class::NameWithThe.contains("US") && !Class::NameWithThe.contains("us"));
    /// ```
    pub fn contains(self, word: &str) -> bool {
        Classes::of(word).has(self)
    }

    /// Its words, in the order of their file.
    ///
    /// ```
    /// assert_eq!(sentplan_english::Class::Month.words().nth(2), Some("march"));
    /// ```
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        let section = SECTIONS.get(NAMED[self as usize].1).copied().unwrap_or_default();
        section.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
    }
}

/// A set of classes.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Classes([u64; NAMED.len().div_ceil(64)]);

impl Classes {
    /// The classes of a word as it stands. Its lemma may have others.
    pub fn of(word: &str) -> Self {
        let listed = |word: &str| INDEX.get(word).copied().unwrap_or_default();
        if word.contains(|c: char| c.is_uppercase() || c == '’') {
            listed(word) | listed(&word.to_lowercase().replace('’', "'"))
        } else {
            listed(word)
        }
    }

    /// Whether `class` is one of them.
    pub fn has(self, class: Class) -> bool {
        self.0[class as usize / 64] & (1 << (class as usize % 64)) != 0
    }

    /// Whether one of `classes` is.
    pub fn has_any(self, classes: &[Class]) -> bool {
        classes.iter().any(|&class| self.has(class))
    }

    fn insert(&mut self, class: Class) {
        self.0[class as usize / 64] |= 1 << (class as usize % 64);
    }
}

impl BitOr for Classes {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|part| self.0[part] | other.0[part]))
    }
}

impl fmt::Debug for Classes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let classes = NAMED.iter().map(|&(class, _)| class);
        f.debug_set().entries(classes.filter(|&class| self.has(class))).finish()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_class_heads_one_section() {
        let mut headings: Vec<_> = sections().map(|(heading, _)| heading).collect();
        let mut names: Vec<_> = NAMED.iter().map(|&(_, name)| name).collect();
        headings.sort_unstable();
        names.sort_unstable();
        assert_eq!(headings, names);
    }

    #[test]
    fn each_class_has_words_and_none_twice() {
        for &(class, _) in NAMED {
            let mut seen = HashSet::new();
            for word in class.words() {
                assert!(seen.insert(word) && class.contains(word), "{class:?}: {word}");
            }
            assert!(!seen.is_empty(), "{class:?}");
        }
    }
}
