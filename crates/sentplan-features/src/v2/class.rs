//! The classes of English function words. `classes.txt` is frozen with the features.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// A word's class. Its number is a feature's value, so the order is frozen too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Person,
    Thing,
    Plural,
    Speaker,
    Possessive,
    Definite,
    Demonstrative,
    Indefinite,
    Connective,
    Question,
    Preposition,
    Object,
    Be,
    Was,
    Auxiliary,
    Had,
    Particle,
    Content,
}

/// The classes of the lines of `classes.txt`.
const LISTED: [Class; 17] = {
    use Class::*;
    [
        Person,
        Thing,
        Plural,
        Speaker,
        Possessive,
        Definite,
        Demonstrative,
        Indefinite,
        Connective,
        Question,
        Preposition,
        Object,
        Be,
        Was,
        Auxiliary,
        Had,
        Particle,
    ]
};

static CLASSES: LazyLock<FxHashMap<&str, Class>> = LazyLock::new(|| {
    let lines = include_str!("classes.txt").lines().zip(LISTED);
    let entries = lines
        .flat_map(|(line, class)| line.split_whitespace().skip(1).map(move |word| (word, class)));
    entries.collect()
});

impl Class {
    /// The class of a word in lower case.
    pub(super) fn of(word: &str) -> Self {
        CLASSES.get(word).copied().unwrap_or(Self::Content)
    }

    pub(super) fn is_third_person(self) -> bool {
        matches!(self, Self::Person | Self::Thing | Self::Plural)
    }

    pub(super) fn is_auxiliary(self) -> bool {
        matches!(self, Self::Be | Self::Was | Self::Auxiliary | Self::Had)
    }

    /// Whether such a word usually points at something said before.
    pub(super) fn is_anaphor(self) -> bool {
        self.is_third_person()
            || matches!(self, Self::Possessive | Self::Demonstrative | Self::Object)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_is_named_as_its_class_is() {
        let names = include_str!("classes.txt").lines().flat_map(|line| line.split(':').next());
        assert!(names.eq(LISTED.map(|class| format!("{class:?}").to_lowercase())));
    }
}
