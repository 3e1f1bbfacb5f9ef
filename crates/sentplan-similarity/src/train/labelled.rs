//! A document whose sentences are known, and the training examples made from it.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use sentplan_cluster::Partition;
use sentplan_features::Fragment;

use super::TrainError;

/// Excerpts of up to this many sentences teach the model what counts mean in a short input.
const LONGEST_EXCERPT: usize = 16;

/// A document's fragments in reading order, with the sentences that they belong to.
#[derive(Clone, Debug, PartialEq)]
pub struct LabelledFragments {
    pub(super) fragments: Vec<Fragment>,
    pub(super) gold: Partition,
}

impl LabelledFragments {
    /// Pairs fragments with their gold groups.
    ///
    /// # Errors
    /// If the partition has another number of items.
    pub fn new(fragments: Vec<Fragment>, gold: Partition) -> Result<Self, TrainError> {
        let (items, partitioned) = (fragments.len(), gold.item_count());
        if items == partitioned {
            Ok(Self { fragments, gold })
        } else {
            Err(TrainError::PartitionMismatch { items, partitioned })
        }
    }

    fn plain(&self) -> Self {
        Self {
            fragments: self.fragments.iter().map(Fragment::to_plain).collect(),
            gold: self.gold.clone(),
        }
    }

    /// Each fragment cut to its first and last word. Treebanks have few fragments so short.
    pub(super) fn clipped(&self) -> Self {
        let clip = |fragment: &Fragment| {
            let mut words = fragment
                .tokens()
                .map(|token| token.form())
                .filter(|form| form.contains(char::is_alphanumeric));
            let ends = [words.next(), words.next_back()].map(Option::unwrap_or_default);
            Fragment::from_text(&ends.join(" ")).unwrap_or_else(|_| fragment.clone())
        };
        Self { fragments: self.fragments.iter().map(clip).collect(), gold: self.gold.clone() }
    }

    fn shuffled(&self, mut items: Vec<usize>, random: &mut ChaCha8Rng) -> Self {
        items.shuffle(random);
        let gold = Partition::from_labels(items.iter().map(|&item| self.gold.labels()[item]));
        Self { fragments: items.iter().map(|&item| self.fragments[item].clone()).collect(), gold }
    }

    /// Shuffled runs of consecutive sentences that together cover the document.
    pub(super) fn excerpts(&self, random: &mut ChaCha8Rng) -> Vec<Self> {
        let mut sentences = self.gold.groups();
        let mut excerpts = Vec::new();
        while sentences.len() > 0 {
            let length = random
                .random_range(2..=LONGEST_EXCERPT)
                .min(random.random_range(2..=LONGEST_EXCERPT));
            excerpts.push(
                self.shuffled(sentences.by_ref().take(length).flatten().copied().collect(), random),
            );
        }
        excerpts
    }
}

pub(super) fn shuffle_all(
    documents: &[LabelledFragments],
    random: &mut ChaCha8Rng,
) -> Vec<LabelledFragments> {
    documents
        .iter()
        .map(|document| document.shuffled((0..document.fragments.len()).collect(), random))
        .collect()
}

pub(super) fn plain_all(documents: &[LabelledFragments]) -> Vec<LabelledFragments> {
    documents.iter().map(LabelledFragments::plain).collect()
}
