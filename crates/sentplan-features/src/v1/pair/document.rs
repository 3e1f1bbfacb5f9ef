//! What the features know of a whole document: how rare each word is in it.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use sentplan_fragments::Fragment;

use super::profile::Word;
use super::vocabulary::{Vocabulary, WordId};
use super::{Lexicon, Profile, index, runs};

/// A word's weight trusts the lexicon as much as this many fragments of the document.
const PRIOR_FRAGMENTS: f32 = 50.0;

/// The profiles of a document's fragments, and the counts of their words.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    profiles: Vec<Profile>,
    words: Vec<Counts>,
    bigram_holders: FxHashMap<[WordId; 2], u32>,
    /// Found when first needed, which under the paper's features is seldom.
    related: OnceLock<Vec<[usize; 2]>>,
    /// Of the fragments, the percentage that are a noun with a modifier. It tells the styles apart.
    pub(super) bare_share: f32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Counts {
    holders: u32,
    rate: f32,
    weight: f32,
}

impl Document {
    pub(crate) fn new(fragments: &[Fragment], lexicon: &Lexicon) -> Self {
        let mut vocabulary = Vocabulary::new(lexicon);
        let profiles: Vec<_> = fragments.iter().map(|f| Profile::new(f, &mut vocabulary)).collect();
        let mut words = vec![Counts::default(); vocabulary.rates.len()];
        let mut bigram_holders = FxHashMap::default();
        for profile in &profiles {
            profile.words.iter().for_each(|word| words[word.id.index()].holders += 1);
            profile
                .bigrams
                .iter()
                .for_each(|&bigram| *bigram_holders.entry(bigram).or_default() += 1);
        }
        for (counts, rate) in words.iter_mut().zip(vocabulary.rates) {
            let share = (counts.holders.max(2) as f32 - 1.5 + PRIOR_FRAGMENTS * rate)
                / (fragments.len() as f32 + PRIOR_FRAGMENTS);
            (counts.rate, counts.weight) = (rate, -share.ln());
        }
        let is_bare = |profile: &&Profile| {
            profile.roots.iter().any(|root| {
                root.word.phrase.has_extracted_modifier && root.word.phrase.modifiers == 0
            })
        };
        let bare_share = 100.0 * profiles.iter().filter(is_bare).count() as f32
            / (profiles.len() as f32 + PRIOR_FRAGMENTS);
        Self { bare_share, profiles, words, bigram_holders, related: OnceLock::new() }
    }

    /// One profile for each fragment.
    pub(crate) fn profiles(&self) -> &[Profile] {
        &self.profiles
    }

    /// The pairs that an index of words finds worth scoring: a few for each fragment.
    pub(crate) fn related_pairs(&self) -> &[[usize; 2]] {
        self.related.get_or_init(|| index::related_pairs(&self.profiles, |word| self.weight(word)))
    }

    /// Gives each profile its best matches, which the full features need.
    pub(crate) fn find_rivals(&mut self) {
        let enter = |top: &mut [f32; 2], score: f32| {
            *top = [top[0].max(score), top[1].max(top[0].min(score))]
        };
        for index in 0..self.related_pairs().len() {
            let [a, b] = self.related_pairs()[index];
            let overlap = self.profiles[a]
                .common_words(&self.profiles[b])
                .map(|word| self.weight(word.id))
                .sum();
            for (own, other) in [(a, b), (b, a)] {
                let words = &self.profiles[own].sequence;
                let opening = self.total_weight(
                    &words[..runs::opening_in(words, &self.profiles[other].sequence).0],
                );
                enter(&mut self.profiles[own].rivals.overlap, overlap);
                enter(&mut self.profiles[own].rivals.opening, opening);
            }
        }
    }

    fn counts(&self, word: WordId) -> Counts {
        self.words.get(word.index()).copied().unwrap_or_default()
    }

    /// ln(fragments / fragments that hold the word).
    pub(super) fn idf(&self, word: WordId) -> f32 {
        (self.profiles.len() as f32 / self.counts(word).holders.max(1) as f32).ln()
    }

    /// How surprising it is to share the word, by the document and the lexicon together.
    pub(super) fn weight(&self, word: WordId) -> f32 {
        self.counts(word).weight
    }

    /// In how many of 100 fragments of the language the word occurs.
    pub(super) fn rate(&self, word: WordId) -> f32 {
        100.0 * self.counts(word).rate
    }

    pub(super) fn total_weight(&self, words: &[Word]) -> f32 {
        words.iter().map(|word| self.weight(word.id)).sum()
    }

    /// The chance that a given other holder of the word is the one: 1 if just two fragments hold it.
    pub(super) fn exclusivity(&self, word: WordId) -> f32 {
        exclusivity(self.counts(word).holders)
    }

    /// The exclusivity of the phrase's rarest word or bigram.
    pub(super) fn phrase_exclusivity(&self, phrase: &[Word]) -> f32 {
        let bigrams =
            phrase.windows(2).filter_map(|pair| self.bigram_holders.get(&[pair[0].id, pair[1].id]));
        let holders =
            phrase.iter().map(|word| self.counts(word.id).holders).chain(bigrams.copied());
        holders.min().map_or(0.0, exclusivity)
    }
}

fn exclusivity(holders: u32) -> f32 {
    1.0 / (holders.max(2) - 1) as f32
}
