//! The paper's features. It lists eight of its 27; the rest are ours, in its four categories.
//!
//! Its example gives a weight of 0 to a word that both of two fragments hold, so idf is taken
//! over the fragments of the document.

use super::class::Class;
use super::profile::{Root, Word, count_common, ratio};
use super::vocabulary::WordId;
use super::{Document, Profile};

struct Feature {
    name: &'static str,
    value: fn(&Pair<'_>) -> f32,
}

const fn feature(name: &'static str, value: fn(&Pair<'_>) -> f32) -> Feature {
    Feature { name, value }
}

pub(crate) fn names() -> Vec<String> {
    FEATURES.iter().map(|feature| feature.name.into()).collect()
}

pub(crate) fn values(document: &Document, a: &Profile, b: &Profile) -> Vec<f32> {
    let pair = Pair::new(a, b, document);
    FEATURES.iter().map(|feature| (feature.value)(&pair)).collect()
}

const FEATURES: [Feature; 27] = [
    // Words in common
    feature("common_words", |p| p.count(|_| true)),
    feature("common_content_words", |p| p.count(Class::is_content)),
    feature("common_nouns", |p| p.count(Class::is_noun)),
    feature("common_bigrams", |p| p.common_bigrams()),
    feature("any_common_noun", |p| p.count(Class::is_noun).min(1.0)),
    feature("common_word_weight", |p| p.weights(|_| true).sum()),
    feature("common_noun_weight", |p| p.weights(Class::is_noun).sum()),
    feature("common_noun_exclusivity", |p| p.common_noun_exclusivity()),
    feature("opening_in_other", |p| p.shared_openings().count().min(1) as f32),
    feature("opening_in_other_length", |p| p.longest_shared_opening().ln_1p()),
    feature("opening_in_other_exclusivity", |p| p.opening_exclusivity()),
    feature("same_opening", |p| p.same_opening()),
    feature("common_share_of_longer", |p| ratio(p.count(|_| true), p.longer())),
    feature("common_share_of_shorter", |p| ratio(p.count(|_| true), p.shorter())),
    feature("common_share_of_weight", |p| ratio(p.weights(|_| true).sum(), p.lighter_weight())),
    // Verb presence
    feature("share_with_verb", |p| p.share_with(|class| class == Class::Verb)),
    feature("share_with_be", |p| p.share_with(|class| class == Class::Be)),
    feature("share_with_any_verb", |p| p.share_with(|c| matches!(c, Class::Verb | Class::Be))),
    // Length
    feature("length_difference", |p| p.longer() - p.shorter()),
    feature("length_ratio", |p| ratio(p.shorter(), p.longer())),
    feature("log_shorter_length", |p| p.shorter().ln_1p()),
    // Semantic roots
    feature("share_of_verb_roots", |p| p.share_of_roots(|root, _| root.word.class == Class::Verb)),
    feature("share_of_noun_roots", |p| p.share_of_roots(|root, _| root.word.class.is_noun())),
    feature("share_of_roots_in_other", |p| {
        p.share_of_roots(|root, other| other.has_word(root.word.id))
    }),
    feature("same_root", |p| p.any_roots(|a, b| a.word.id == b.word.id)),
    feature("same_root_lemma", |p| p.any_roots(|a, b| a.lemma == b.lemma)),
    feature("root_in_other_exclusivity", |p| p.root_exclusivity()),
];

struct Pair<'a> {
    sides: [&'a Profile; 2],
    document: &'a Document,
    common: Vec<Word>,
}

impl<'a> Pair<'a> {
    fn new(a: &'a Profile, b: &'a Profile, document: &'a Document) -> Self {
        Self { sides: [a, b], document, common: a.common_words(b).collect() }
    }

    fn weights(&self, wanted: fn(Class) -> bool) -> impl Iterator<Item = f32> {
        let words = self.common.iter().filter(move |word| wanted(word.class));
        words.map(|word| self.document.idf(word.id))
    }

    fn count(&self, wanted: fn(Class) -> bool) -> f32 {
        self.weights(wanted).count() as f32
    }

    fn common_bigrams(&self) -> f32 {
        let [a, b] = self.sides;
        count_common(&a.bigrams, &b.bigrams)
    }

    fn lighter_weight(&self) -> f32 {
        let [a, b] =
            self.sides.map(|side| side.words.iter().map(|w| self.document.idf(w.id)).sum());
        f32::min(a, b)
    }

    fn longer(&self) -> f32 {
        self.sides[0].sequence.len().max(self.sides[1].sequence.len()) as f32
    }

    fn shorter(&self) -> f32 {
        self.sides[0].sequence.len().min(self.sides[1].sequence.len()) as f32
    }

    fn share_with(&self, wanted: fn(Class) -> bool) -> f32 {
        let sides =
            self.sides.iter().filter(|side| side.words.iter().any(|word| wanted(word.class)));
        sides.count() as f32 / 2.0
    }

    /// Each root, with the profile that it does not belong to.
    fn roots(&self) -> impl Iterator<Item = (&Root, &Profile)> {
        let [a, b] = self.sides;
        a.roots.iter().map(move |root| (root, b)).chain(b.roots.iter().map(move |root| (root, a)))
    }

    fn share_of_roots(&self, test: fn(&Root, &Profile) -> bool) -> f32 {
        let passing = self.roots().filter(|(root, other)| test(root, other));
        ratio(passing.count() as f32, self.roots().count() as f32)
    }

    fn any_roots(&self, test: fn(&Root, &Root) -> bool) -> f32 {
        let [a, b] = self.sides;
        a.roots.iter().any(|first| b.roots.iter().any(|second| test(first, second))).into()
    }

    fn root_exclusivity(&self) -> f32 {
        let found = self.roots().filter(|(root, other)| other.has_word(root.word.id));
        self.most_exclusive(found.map(|(root, _)| root.word.id))
    }

    fn common_noun_exclusivity(&self) -> f32 {
        self.most_exclusive(self.common.iter().filter(|w| w.class.is_noun()).map(|w| w.id))
    }

    /// The openings of either side that occur in the other.
    fn shared_openings(&self) -> impl Iterator<Item = &[WordId]> {
        let [a, b] = self.sides;
        [(a, b), (b, a)].into_iter().flat_map(|(side, other)| {
            side.openings.iter().map(Vec::as_slice).filter(|opening| other.has_phrase(opening))
        })
    }

    fn longest_shared_opening(&self) -> f32 {
        self.shared_openings().map(<[WordId]>::len).max().unwrap_or_default() as f32
    }

    fn opening_exclusivity(&self) -> f32 {
        self.most_exclusive(self.shared_openings().flatten().copied())
    }

    fn same_opening(&self) -> f32 {
        let [a, b] = self.sides;
        a.openings.iter().any(|opening| b.openings.contains(opening)).into()
    }

    fn most_exclusive(&self, words: impl Iterator<Item = WordId>) -> f32 {
        words.map(|word| self.document.exclusivity(word)).fold(0.0, f32::max)
    }
}
