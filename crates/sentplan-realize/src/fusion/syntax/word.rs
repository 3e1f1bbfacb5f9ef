use std::borrow::Cow;

use sentplan_fragments::Upos;

use super::{Relation, WordList};
use crate::english::is_among;

static NEGATORS: WordList =
    WordList::new("not never no neither nor none nobody nothing nowhere cannot without");

static CALENDAR_WORDS: WordList = WordList::new(
    "monday tuesday wednesday thursday friday saturday sunday january february march april may \
     june july august september october november december century decade",
);

static TIME_NOUNS: WordList = WordList::new(
    "minute hour day week weekend month year morning noon afternoon evening night midnight dawn \
     dusk summer autumn winter",
);

/// Contracted words in full. "'s" and "'d" go by their lemma.
const CONTRACTIONS: [(&str, Option<&str>, &str); 12] = [
    ("n't", None, "not"),
    ("'m", None, "am"),
    ("'re", None, "are"),
    ("'ve", None, "have"),
    ("'ll", None, "will"),
    ("'s", Some("be"), "is"),
    ("'s", Some("have"), "has"),
    ("'d", Some("have"), "had"),
    ("'d", Some("would"), "would"),
    ("wo", Some("will"), "will"),
    ("ca", Some("can"), "can"),
    ("an", None, "a"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Inflection {
    Singular,
    Plural,
    /// "likes"
    ThirdPerson,
    /// "like", after "I" or a plural
    Present,
    Past,
    Modal,
    Base,
    Gerund,
    Participle,
    None,
}

#[derive(Clone, Debug)]
pub(crate) struct Word<'a> {
    /// As it is written in the middle of a sentence.
    pub(crate) form: Cow<'a, str>,
    /// What words are compared by: lower case, and not contracted.
    pub(crate) key: String,
    pub(crate) lemma: Option<&'a str>,
    pub(crate) upos: Upos,
    pub(crate) inflection: Inflection,
    pub(crate) head: Option<usize>,
    pub(crate) relation: Relation,
    pub(crate) space_before: bool,
    /// Whether fusion added it.
    pub(crate) is_supplied: bool,
}

impl<'a> Word<'a> {
    pub(crate) fn new(form: impl Into<Cow<'a, str>>, lemma: Option<&'a str>, upos: Upos) -> Self {
        let form = form.into();
        let mut key = form.to_lowercase();
        if key.contains('’') {
            key = key.replace('’', "'");
        }
        let fits = |wanted: Option<&str>| wanted.is_none() || wanted == lemma;
        if let Some((.., full)) = CONTRACTIONS.iter().find(|c| c.0 == key && fits(c.1)) {
            key = (*full).into();
        }
        Self {
            form,
            key,
            lemma,
            upos,
            inflection: Inflection::None,
            head: None,
            relation: Relation::Other,
            space_before: true,
            is_supplied: false,
        }
    }

    /// Whether it is one of these space-separated words.
    pub(crate) fn is(&self, words: &str) -> bool {
        is_among(&self.key, words)
    }

    /// Whether it or its lemma is listed. With no lemma, regular endings are tried.
    pub(crate) fn is_in(&self, list: &WordList) -> bool {
        let endings: &[&str] = if self.is_verb() { &["s", "es", "d", "ed"] } else { &["s"] };
        let mut stems = endings.iter().filter_map(|ending| self.key.strip_suffix(ending));
        list.contains(&self.key)
            || match self.lemma {
                Some(lemma) => list.contains(&lemma.to_lowercase()),
                None => stems.any(|stem| list.contains(stem)),
            }
    }

    pub(crate) fn is_punctuation(&self) -> bool {
        self.upos == Upos::Punct && !self.form.contains(char::is_alphanumeric)
    }

    pub(crate) fn is_noun(&self) -> bool {
        matches!(self.upos, Upos::Noun | Upos::Propn)
    }

    pub(crate) fn is_verb(&self) -> bool {
        matches!(self.upos, Upos::Verb | Upos::Aux)
    }

    pub(crate) fn is_finite(&self) -> bool {
        use Inflection::{Modal, Past, Present, ThirdPerson};
        matches!(self.inflection, ThirdPerson | Present | Past | Modal)
    }

    pub(crate) fn is_plural(&self) -> bool {
        self.inflection == Inflection::Plural
    }

    pub(crate) fn is_article(&self) -> bool {
        self.relation == Relation::Determiner && self.is("a the")
    }

    pub(crate) fn is_negator(&self) -> bool {
        self.upos != Upos::Intj && (NEGATORS.contains(&self.key) || self.key.ends_with("n't"))
    }

    pub(crate) fn is_date(&self) -> bool {
        self.key.parse().is_ok_and(|year: u16| (1000..2100).contains(&year))
            || !self.is_verb() && CALENDAR_WORDS.contains(&self.key)
    }

    /// A date, a time of day or a length of time.
    pub(crate) fn is_time(&self) -> bool {
        let is_clock = self.key.split_once(':').is_some_and(|(hour, _)| hour.parse::<u8>().is_ok());
        self.is_date() || is_clock || self.is_in(&TIME_NOUNS)
    }

    pub(crate) fn is_capitalized(&self) -> bool {
        self.form.starts_with(char::is_uppercase)
    }

    pub(crate) fn is_acronym(&self) -> bool {
        self.form.len() > 1 && self.is_capitalized() && !self.form.contains(char::is_lowercase)
    }

    pub(crate) fn attach(&mut self, head: usize, relation: Relation) {
        (self.head, self.relation) = (Some(head), relation);
    }

    /// Takes away the capital that it only has for opening a sentence.
    pub(crate) fn decapitalize(&mut self) {
        let has_own_capitals = self.form.chars().skip(1).any(char::is_uppercase);
        if !has_own_capitals && self.key != "i" && !self.key.starts_with("i'") {
            self.form = self.form.to_lowercase().into();
        }
    }

    /// Parts it from the word before it. Fails for a contraction whose full form is not known.
    pub(crate) fn detach(&mut self) -> Option<()> {
        if self.is_verb() && self.form.starts_with(['\'', '’']) {
            self.form = Some(self.key.clone()).filter(|key| !key.starts_with('\''))?.into();
        }
        self.space_before = true;
        Some(())
    }
}
