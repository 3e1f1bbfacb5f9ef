//! Describes two groups of a document's sentences, in their places.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use sentplan_fragments::Fragment;

use crate::v2::{
    FEATURES, Junction, REACH, ShallowSentence, Vocabulary, opens_with_pronoun, unlike_predicates,
};

/// Groups of more distinct sentences than this are compared with nothing.
const LARGEST_COMPARED: usize = 32;

/// Computes [`FragmentFeatures::Prose`](crate::FragmentFeatures::Prose) for one document whose
/// fragments are in reading order. Only their text and order count.
///
/// ```
/// use sentplan_features::{Fragment, FragmentFeatures, ProseFeatures};
///
/// let fragments = ["Otters swim.", "Otters dive.", "Rye is hardy."].map(Fragment::from_text);
/// let features = ProseFeatures::new(&fragments.into_iter().collect::<Result<Vec<_>, _>>()?);
/// let [swim, dive, rye] = [0, 1, 2].map(|item| features.group([item]));
///
/// let values = features.values(&swim, &dive).unwrap();
/// let mut named = FragmentFeatures::Prose.names().into_iter().zip(values);
/// assert!(named.any(|(name, value)| name == "same_subject" && value == 1.0));
/// assert_eq!(features.values(&dive, &rye), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct ProseFeatures {
    /// One for each place. A fragment with no words has no place, and one that repeats the
    /// fragment before it shares that one's.
    sentences: Vec<ShallowSentence>,
    /// For each place, the number of its text.
    texts: Vec<usize>,
    /// For each fragment, its place.
    places: Vec<Option<usize>>,
}

/// Some of a document's fragments, as [`ProseFeatures`] compares them.
#[derive(Clone, Debug)]
pub struct ProseGroup {
    /// Where it first says each of its texts, ascending.
    places: Vec<usize>,
}

impl ProseGroup {
    /// How many different sentences it holds, counting no further than 33.
    pub fn distinct_count(&self) -> usize {
        self.places.len()
    }
}

impl ProseFeatures {
    /// Prepares the fragments of one document.
    pub fn new(fragments: &[Fragment]) -> Self {
        let (mut sentences, mut texts) = (Vec::new(), Vec::new());
        let (mut words, mut distinct) = (Vocabulary::default(), Vocabulary::default());
        let place = |fragment: &Fragment| {
            let text = fragment.to_string();
            let sentence = ShallowSentence::new(&text, &mut words)?;
            let number = distinct.number(text.to_lowercase().trim_end_matches('.'));
            if texts.last() != Some(&number) {
                sentences.push(sentence);
                texts.push(number);
            }
            Some(texts.len() - 1)
        };
        let places = fragments.iter().map(place).collect();
        Self { sentences, texts, places }
    }

    /// Whether a fragment's first word is "he", "she", "it" or "they".
    pub fn opens_with_pronoun(fragment: &Fragment) -> bool {
        opens_with_pronoun(&fragment.to_string())
    }

    /// The pairs worth scoring: those up to three sentences apart, and each repeat with the
    /// fragment that last said the same.
    pub fn related_pairs(&self) -> Vec<[usize; 2]> {
        let (mut pairs, mut firsts) = (Vec::new(), Vec::new());
        let mut last_said = FxHashMap::default();
        for (item, &place) in self.places.iter().enumerate() {
            let Some(place) = place else { continue };
            pairs.extend(last_said.insert(self.texts[place], item).map(|last| [last, item]));
            if place == firsts.len() {
                pairs.extend(firsts.iter().rev().take(REACH).map(|&near| [near, item]));
                firsts.push(item);
            }
        }
        pairs
    }

    /// The group of these fragments. An index that is out of range adds nothing.
    pub fn group(&self, items: impl IntoIterator<Item = usize>) -> ProseGroup {
        self.group_at(items.into_iter().filter_map(|item| *self.places.get(item)?).collect())
    }

    /// The group of the fragments of two of this document's groups.
    pub fn join(&self, a: &ProseGroup, b: &ProseGroup) -> ProseGroup {
        self.group_at([&a.places[..], &b.places].concat())
    }

    /// Whether all that one of the groups says, the other says too, word for word.
    pub fn is_repeat(&self, a: &ProseGroup, b: &ProseGroup) -> bool {
        let is_within = |part: &ProseGroup, whole: &ProseGroup| {
            let text = |place: &usize| self.texts.get(*place);
            let is_said = |place| whole.places.iter().map(text).contains(&text(place));
            self.is_comparable(part) && part.places.iter().all(is_said)
        };
        is_within(a, b) || is_within(b, a)
    }

    /// How many of the two groups' sentences say something new: they share neither their verb
    /// with an earlier one, nor a content word with its predicate.
    pub fn unlike_predicates(&self, a: &ProseGroup, b: &ProseGroup) -> usize {
        let places = a.places.iter().merge(&b.places);
        unlike_predicates(&places.filter_map(|&place| self.sentences.get(place)).collect_vec())
    }

    /// The values for two groups, in the order of [`names`](crate::FragmentFeatures::names).
    ///
    /// `None` if they are more than three sentences apart, or nothing ties them: a content word
    /// or, between neighbours, their subject, a word that points back, or a connective.
    pub fn values(&self, a: &ProseGroup, b: &ProseGroup) -> Option<Vec<f32>> {
        if !self.is_comparable(a) || !self.is_comparable(b) {
            return None;
        }
        let junction = Junction::new(&self.sentences, [&a.places, &b.places])?;
        Some(FEATURES.iter().map(|(_, value)| value(&junction)).collect())
    }

    fn is_comparable(&self, group: &ProseGroup) -> bool {
        let is_here = group.places.last().is_some_and(|&last| last < self.sentences.len());
        is_here && group.places.len() <= LARGEST_COMPARED
    }

    fn group_at(&self, mut places: Vec<usize>) -> ProseGroup {
        places.sort_unstable_by_key(|&place| (self.texts.get(place), place));
        places.dedup_by_key(|place| self.texts.get(*place));
        places.sort_unstable();
        places.truncate(LARGEST_COMPARED + 1);
        ProseGroup { places }
    }
}
