use sentplan_fragments::Fragment;

use super::vocabulary::{Vocabulary, WordId};
use super::{Profile, paper};

/// A list of named features. The meaning of a name never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FragmentFeatures {
    /// 27 features in the four categories of Chenal and Cheung (2016), table 2.
    Paper,
}

impl FragmentFeatures {
    /// The names, in the order of the values.
    pub fn names(self) -> Vec<&'static str> {
        paper::FEATURES.iter().map(|feature| feature.name).collect()
    }
}

/// Computes features for the pairs of one document's fragments.
///
/// Values are symmetric, and ignore case, punctuation and the order of the fragments.
#[derive(Clone, Debug)]
pub struct PairFeatures {
    set: FragmentFeatures,
    profiles: Vec<Profile>,
    /// For each word, ln(fragments / fragments that hold it).
    idf: Vec<f32>,
    holders: Vec<usize>,
}

impl PairFeatures {
    /// Prepares the fragments of one document.
    pub fn new(set: FragmentFeatures, fragments: &[Fragment]) -> Self {
        let mut vocabulary = Vocabulary::default();
        let profiles: Vec<_> = fragments.iter().map(|f| Profile::new(f, &mut vocabulary)).collect();
        let mut holders = vec![0_usize; vocabulary.len()];
        for word in profiles.iter().flat_map(|profile| &profile.words) {
            holders[word.id.index()] += 1;
        }
        let idf = |holders: usize| (fragments.len() as f32 / holders.max(1) as f32).ln();
        Self { set, profiles, idf: holders.iter().copied().map(idf).collect(), holders }
    }

    /// One profile for each fragment.
    pub fn profiles(&self) -> &[Profile] {
        &self.profiles
    }

    /// The values for a pair, in the order of [`FragmentFeatures::names`].
    pub fn values<'a>(&'a self, a: &'a Profile, b: &'a Profile) -> impl Iterator<Item = f32> + 'a {
        let FragmentFeatures::Paper = self.set;
        let pair = paper::Pair::new(a, b, self);
        paper::FEATURES.iter().map(move |feature| (feature.value)(&pair))
    }

    /// The chance that a given other holder of the word is the one: 1 if just two fragments hold it.
    pub(super) fn exclusivity(&self, word: WordId) -> f32 {
        self.holders.get(word.index()).map_or(0.0, |&holders| 1.0 / (holders.max(2) - 1) as f32)
    }

    pub(super) fn idf(&self, word: WordId) -> f32 {
        self.idf.get(word.index()).copied().unwrap_or_default()
    }
}
