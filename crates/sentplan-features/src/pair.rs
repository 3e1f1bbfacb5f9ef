//! Describes pairs of fragments, with the features that a model asks for.

use sentplan_fragments::Fragment;
use serde::{Deserialize, Serialize};

use crate::v1::pair::{Document, Lexicon, Profile, full, paper};
use crate::v2;

/// Which features describe a pair of fragments. The meaning of a name never changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FragmentFeatures {
    /// 27 features in the four categories of Chenal and Cheung (2016), table 2.
    Paper,
    /// 141 features of how each fragment's words sit in the other, for trees and plain text.
    #[default]
    Full,
    /// 70 features of two groups of sentences in reading order, from their words and places.
    /// [`ProseFeatures`](crate::ProseFeatures) computes them.
    Prose,
}

impl FragmentFeatures {
    /// The names, in the order of the values.
    pub fn names(self) -> Vec<String> {
        match self {
            Self::Paper => paper::names(),
            Self::Full => full::names(),
            Self::Prose => v2::FEATURES.iter().map(|&(name, _)| name.into()).collect(),
        }
    }
}

/// Computes features for the pairs of one document's fragments.
///
/// Values are symmetric, and ignore case, punctuation and a fragment's place in the document.
#[derive(Clone, Debug)]
pub struct PairFeatures {
    kind: FragmentFeatures,
    document: Document,
}

impl PairFeatures {
    /// Prepares the fragments of one document. The paper's features can do with an empty lexicon.
    pub fn new(kind: FragmentFeatures, fragments: &[Fragment], lexicon: &Lexicon) -> Self {
        let mut document = Document::new(fragments, lexicon);
        if kind == FragmentFeatures::Full {
            document.find_rivals();
        }
        Self { kind, document }
    }

    /// One profile for each fragment.
    pub fn profiles(&self) -> &[Profile] {
        self.document.profiles()
    }

    /// The pairs that an index of words finds worth scoring: a few for each fragment.
    pub fn related_pairs(&self) -> &[[usize; 2]] {
        self.document.related_pairs()
    }

    /// The values for a pair, in the order of [`FragmentFeatures::names`]. There are none for
    /// [`FragmentFeatures::Prose`], as a profile does not know its place.
    pub fn values(&self, a: &Profile, b: &Profile) -> Vec<f32> {
        match self.kind {
            FragmentFeatures::Paper => paper::values(&self.document, a, b),
            FragmentFeatures::Full => full::values(&self.document, a, b),
            FragmentFeatures::Prose => Vec::new(),
        }
    }
}
