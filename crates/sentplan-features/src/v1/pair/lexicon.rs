//! The words and endings that a model learns from its training text, and keeps in its file.

use std::collections::{BTreeMap, BTreeSet};

use sentplan_fragments::Fragment;
use serde::{Deserialize, Serialize};

use super::class::Class;
use super::folding::fold;

const MAX_WORDS: usize = 1_500;
/// A word or ending is listed if this many documents have it, so that none is one text's own.
const MIN_DOCUMENTS: usize = 8;
const ENDING_LETTERS: usize = 3;

/// What a model knows of a language: its common words, and what word endings suggest.
///
/// It stands in for a tagger on plain text, and for word counts on a document too short to
/// have telling counts of its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lexicon {
    /// Each word's commonest class, and in how many of 10,000 fragments it occurs.
    words: BTreeMap<String, (Class, Rate)>,
    endings: BTreeMap<String, Class>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u16")]
struct Rate(u16);

impl TryFrom<u16> for Rate {
    type Error = &'static str;

    fn try_from(rate: u16) -> Result<Self, Self::Error> {
        (rate <= 10_000).then_some(Self(rate)).ok_or("a word's rate is above 10000")
    }
}

#[derive(Default)]
struct Uses {
    classes: BTreeMap<Class, usize>,
    documents: BTreeSet<usize>,
}

impl Uses {
    fn add(&mut self, class: Class, document: usize) {
        *self.classes.entry(class).or_default() += 1;
        self.documents.insert(document);
    }

    fn commonest(&self) -> Option<Class> {
        let (&class, _) = self.classes.iter().max_by_key(|&(_, count)| count)?;
        (self.documents.len() >= MIN_DOCUMENTS).then_some(class)
    }
}

impl Lexicon {
    /// Counts the words of these documents' tagged fragments.
    pub fn learn<'a>(documents: impl IntoIterator<Item = &'a [Fragment]>) -> Self {
        let mut uses: BTreeMap<String, Uses> = BTreeMap::new();
        let mut fragment_count = 0;
        for (document, fragments) in documents.into_iter().enumerate() {
            fragment_count += fragments.len();
            for token in fragments
                .iter()
                .flat_map(Fragment::tokens)
                .filter(|token| token.form().contains(char::is_alphabetic))
            {
                Class::of(token).into_iter().for_each(|class| {
                    uses.entry(fold(token.form())).or_default().add(class, document)
                });
            }
        }
        let mut ranked: Vec<_> = uses.iter().collect();
        ranked.sort_by_key(|(_, uses)| std::cmp::Reverse(uses.documents.len()));

        let mut lexicon = Self::default();
        let mut endings: BTreeMap<&str, Uses> = BTreeMap::new();
        for (rank, (word, uses)) in ranked.into_iter().enumerate() {
            if let Some(class) = uses.commonest().filter(|_| rank < MAX_WORDS) {
                let rate = 10_000 * uses.classes.values().sum::<usize>() / fragment_count;
                lexicon.words.insert(word.clone(), (class, Rate(rate.min(10_000) as u16)));
            } else {
                let merged = uses.classes.keys().map(|&class| class.max(Class::Noun));
                merged.zip(uses.documents.iter().cycle()).for_each(|(class, &document)| {
                    endings.entry(ending(word)).or_default().add(class, document)
                });
            }
        }
        // Noun is the guess anyway.
        let telling = |uses: &Uses| uses.commonest().filter(|&class| class != Class::Noun);
        lexicon.endings = endings
            .iter()
            .filter_map(|(&ending, uses)| Some((ending.into(), telling(uses)?)))
            .collect();
        lexicon
    }

    /// The likeliest class of a folded word.
    pub(super) fn class(&self, word: &str) -> Class {
        let listed = self.words.get(word).map(|&(class, _)| class);
        let is_number = word.starts_with(char::is_numeric).then_some(Class::OtherContent);
        listed
            .or(is_number)
            .or_else(|| self.endings.get(ending(word)).copied())
            .unwrap_or(Class::Noun)
    }

    /// The share of all fragments that hold a folded word; 0 for one that is not listed.
    pub(super) fn rate(&self, word: &str) -> f32 {
        self.words.get(word).map_or(0.0, |&(_, Rate(rate))| f32::from(rate) / 10_000.0)
    }
}

fn ending(word: &str) -> &str {
    &word[word.char_indices().nth_back(ENDING_LETTERS - 1).map_or(0, |(at, _)| at)..]
}
