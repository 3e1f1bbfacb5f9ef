//! The name of a field, a column or a predicate, and what it shows.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::words;

static LISTS: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let (mut lists, mut entry) = (HashMap::<_, Vec<_>>::new(), "");
    for line in include_str!("../data/keys.txt").lines().filter(|line| !line.starts_with('#')) {
        let names;
        (entry, names) = line.split_once(':').unwrap_or((entry, line));
        let names = names.split(',').map(str::trim).filter(|name| !name.is_empty());
        lists.entry(entry).or_default().extend(names);
    }
    lists
});

/// An entry of `data/keys.txt`, which says what each is for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cue(&'static str);

macro_rules! cues {
    ($($cue:ident = $entry:literal),* $(,)?) => {
        #[allow(dead_code, reason = "some serve only readers that a feature turns on")]
        impl Cue {
            $(pub(crate) const $cue: Self = Self($entry);)*
        }

        #[test]
        fn every_cue_has_names() {
            $(assert!(!Cue::$cue.names().is_empty(), $entry);)*
        }
    };
}

cues! {
    ADDRESS = "address",
    AMOUNT = "amount",
    ATTRIBUTE = "attribute",
    COLUMN_TYPE = "column type",
    FACET = "facet",
    FAMILY_NAME = "family name",
    FILE_ENDING = "file ending",
    GENERIC_NOUN = "generic noun",
    GIVEN_NAME = "given name",
    HEADING_ENDING = "heading ending",
    HOLDER = "holder",
    HONORIFIC = "honorific",
    IDENTIFIER = "identifier",
    LOGIN = "login",
    NAME = "name",
    OBJECT = "object",
    OCCASION = "occasion",
    ORDINAL = "ordinal",
    PLACE = "place",
    PREDICATE = "predicate",
    PREPOSITION = "preposition",
    PROPER = "proper",
    QUALIFIER = "qualifier",
    SUBJECT = "subject",
    TITLE = "title",
    TOP_CLASS = "top class",
    TOTAL = "total",
    UNIT = "unit",
    VERB = "verb",
    WRAPPER = "wrapper",
}

impl Cue {
    pub(crate) fn names(self) -> &'static [&'static str] {
        LISTS.get(self.0).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn has(self, words: &str) -> bool {
        self.names().contains(&words)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Key {
    /// As it was written.
    pub(crate) name: String,
    /// In lower case, with single spaces.
    pub(crate) words: String,
}

impl Key {
    pub(crate) fn new(name: impl Into<String>) -> Self {
        let name = name.into();
        Self { words: words(&name).join(" "), name }
    }

    pub(crate) fn is(&self, cue: Cue) -> bool {
        cue.has(&self.words)
    }

    /// The words before the last, and the last.
    pub(crate) fn split_head(&self) -> (&str, &str) {
        self.words.rsplit_once(' ').unwrap_or(("", &self.words))
    }

    /// Whether it says what its subject does, as `knows` and `worksFor` do, and is no noun.
    pub(crate) fn is_verbal(&self) -> bool {
        let (modifier, head) = self.split_head();
        let is_past = modifier.is_empty() && head.ends_with("ed") && !head.ends_with("eed");
        let first = self.without_has().split(' ').next().unwrap_or(head);
        Cue::PREPOSITION.has(head) || Cue::VERB.has(first) || is_past && head.len() > "shed".len()
    }

    pub(crate) fn is_plural(&self) -> bool {
        self.noun() != self.without_has()
    }

    /// What one of its values is: "part" for `hasParts`.
    pub(crate) fn noun(&self) -> String {
        let words = self.without_has();
        let ends_in = |endings: &[&str]| endings.iter().any(|ending| words.ends_with(ending));
        let stem = |letters: usize| &words[..words.len() - letters];
        match words {
            "children" => "child".into(),
            "people" => "person".into(),
            _ if ends_in(&["ss", "us", "is", "series", "species", "news", "gas"]) => words.into(),
            _ if ends_in(&["sses", "shes", "tches", "nches", "xes", "buses"]) => stem(2).into(),
            _ if ends_in(&["ies"]) && !ends_in(&["movies", "cookies"]) => format!("{}y", stem(3)),
            _ if ends_in(&["s"]) && words.len() > 2 => stem(1).into(),
            _ => words.into(),
        }
    }

    fn without_has(&self) -> &str {
        self.words.strip_prefix("has ").unwrap_or(&self.words)
    }
}

/// The noun in a type's or a field's name, if it has a telling one: "user" for `UserDto`.
pub(crate) fn telling_noun(words: &str) -> Option<String> {
    let mut words = Vec::from_iter(words.split_whitespace());
    while words.pop_if(|last| Cue::GENERIC_NOUN.has(last)).is_some() {}
    (!words.is_empty()).then(|| words.join(" "))
}
