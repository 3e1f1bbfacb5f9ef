//! A word of a tree: its spelling, its tags, its arc and where it came from.

use std::borrow::Cow;
use std::ops::Range;

use sentplan_english::{Classes, expand_contraction};

use super::mark::Mark;
use super::{Inflection, Place, Relation, Source};
use crate::Upos;
use crate::sentence::attribute;

/// A word or a punctuation mark of a [`Tree`](crate::Tree).
///
/// ```
/// use sentplan_syntax::{Node, Upos};
///
/// let node = Node::new("’ll", Upos::Aux);
/// assert!(node.is("will") && node.is_supplied());
/// ```
#[derive(Clone, Debug)]
pub struct Node<'a> {
    /// The dictionary form, if it is known.
    pub lemma: Option<&'a str>,
    /// The part of speech.
    pub upos: Upos,
    /// The treebank's own tag, or nothing.
    pub xpos: &'a str,
    /// Features such as `Number=Plur|Person=3`, or nothing.
    pub features: &'a str,
    /// Its form, from the tags or else from the spelling.
    pub inflection: Inflection,
    /// The index of its head. The root has none.
    pub head: Option<usize>,
    /// How likely its arc is to be right, if a parser said.
    pub confidence: Option<f32>,
    /// For the head of a noun phrase, a number for what it names. Phrases with the same number
    /// name the same thing.
    pub entity: Option<usize>,
    /// Whether it only repeats a noun phrase that another tree has.
    pub copied: Option<Copied>,
    /// Whether it has a capital only for opening its sentence, and so loses it anywhere else.
    pub has_opening_capital: bool,
    /// Whether it is a code or the like, which takes no capital for opening a sentence.
    pub is_verbatim: bool,
    /// Whether it is a whole date or time, such as "2 April 1991", that was made from data.
    pub is_whole_date: bool,
    form: Cow<'a, str>,
    key: Cow<'a, str>,
    pub(super) classes: Classes,
    label: &'a str,
    relation: Relation,
    pub(crate) mark: Option<Mark>,
    pub(crate) original: Original,
}

/// How a word stood in the sentence that its tree was made from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Original {
    pub(crate) place: Option<Place>,
    pub(crate) bytes: Option<Range<usize>>,
    /// Whether no space stood before it.
    pub(crate) joins_previous: bool,
    /// Whether no space stood after it.
    pub(crate) joins_next: bool,
    /// The token of the bracket or quotation mark that paired with it.
    pub(crate) counterpart: Option<usize>,
    pub(crate) is_last: bool,
}

/// The part that a word has in a repeated noun phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Copied {
    /// The noun or name itself.
    Head,
    /// A determiner or modifier of it.
    Modifier,
}

impl<'a> Node<'a> {
    /// A supplied word, with no head yet.
    pub fn new(form: &'a str, upos: Upos) -> Self {
        Self::with_lemma(form, None, upos)
    }

    /// A word, or a name of several, that was made from data and owns its spelling. It is no
    /// punctuation mark, however it is spelled.
    pub fn from_data(form: String, upos: Upos, source: Source) -> Self {
        let mut node = Self { mark: None, ..Self::new("", upos) };
        node.set_form(form);
        // All such words have one place, so that none is taken to have followed another.
        node.original.place = Some(Place { item: source.item, token: 1 });
        node.original.bytes = Some(source.bytes);
        node
    }

    /// A supplied word with its dictionary form.
    pub fn with_lemma(form: &'a str, lemma: Option<&'a str>, upos: Upos) -> Self {
        let mut node = Self {
            lemma,
            upos,
            xpos: "",
            features: "",
            inflection: Inflection::None,
            head: None,
            confidence: None,
            entity: None,
            copied: None,
            has_opening_capital: false,
            is_verbatim: false,
            is_whole_date: false,
            form: Cow::default(),
            key: Cow::default(),
            classes: Classes::default(),
            label: Relation::Other.label(),
            relation: Relation::Other,
            mark: Mark::of(form),
            original: Original::default(),
        };
        node.set_form(form);
        node
    }

    /// The word as it is written.
    pub fn form(&self) -> &str {
        &self.form
    }

    /// Spells it anew. Its source stays.
    pub fn set_form(&mut self, form: impl Into<Cow<'a, str>>) {
        let form = form.into();
        // A contraction that is spelled out no longer leans on the word before it.
        self.original.joins_previous &= !self.form.starts_with(['\'', '’']) || form == self.form;
        self.form = form;
        let is_folded = !self.form.contains(|c: char| c.is_uppercase() || c == '’');
        self.key = if is_folded {
            self.form.clone()
        } else {
            self.form.to_lowercase().replace('’', "'").into()
        };
        self.classes = Classes::of(&self.form);
        if let Some(full) = expand_contraction(&self.key, self.lemma) {
            (self.key, self.classes) = (full.into(), Classes::of(full));
        } else if self.key == "an" {
            self.key = "a".into();
        }
    }

    /// What words are compared by: lower case, not contracted, and "a" for "an".
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Whether this is its [key](Self::key).
    pub fn is(&self, key: &str) -> bool {
        self.key == key
    }

    /// Whether it has a feature, such as `Mood`, with this value.
    pub fn has_feature(&self, name: &str, value: &str) -> bool {
        attribute(self.features, name).is_some_and(|values| values.split(',').any(|v| v == value))
    }

    /// What it is to its head.
    pub fn relation(&self) -> Relation {
        self.relation
    }

    /// The same with its subtype, as in `nsubj:pass`.
    pub fn label(&self) -> &'a str {
        self.label
    }

    /// Sets its label, and so its relation.
    pub fn relabel(&mut self, label: &'a str) {
        (self.label, self.relation) = (label, Relation::parse(label));
    }

    /// Makes it depend on `head`.
    pub fn attach(&mut self, head: usize, relation: Relation) {
        (self.head, self.label, self.relation) = (Some(head), relation.label(), relation);
    }

    /// Gives it the head and the label of `other`.
    pub fn attach_like(&mut self, other: &Self) {
        (self.head, self.label, self.relation) = (other.head, other.label, other.relation);
    }

    pub(crate) fn make_root(&mut self) {
        (self.head, self.label, self.relation) = (None, Relation::Root.label(), Relation::Root);
    }

    /// The input that it stands for. `None` if it was supplied, now or at an earlier stage.
    pub fn source(&self) -> Option<Source> {
        Some(Source { item: self.original.place?.item, bytes: self.original.bytes.clone()? })
    }

    /// Its index in the sentence that its tree was made from.
    pub fn token(&self) -> Option<usize> {
        self.original.place.map(|place| place.token)
    }

    /// Whether an edit added it.
    pub fn is_supplied(&self) -> bool {
        self.original.place.is_none()
    }

    /// Whether it stood right after `other` in their sentence.
    pub fn followed(&self, other: &Self) -> bool {
        let places = other.original.place.zip(self.original.place);
        places.is_some_and(|(left, right)| left.item == right.item && left.token + 1 == right.token)
    }
}
