//! Several sentences laid out so that one matrix product advances them all by a word.

use std::cmp::Reverse;
use std::ops::Range;

use itertools::Itertools;

use crate::parallel;

/// A sentence as a network sees it: for each word, some rows of the embedding table.
#[derive(Clone, Debug, Default)]
pub(crate) struct Input {
    features: Vec<u32>,
    ends: Vec<usize>,
}

impl Input {
    pub(crate) fn push(&mut self, features: impl IntoIterator<Item = u32>) {
        self.features.extend(features);
        self.ends.push(self.features.len());
    }

    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    fn word(&self, position: usize) -> &[u32] {
        let start = position.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.features[start..self.ends[position]]
    }
}

/// Sentences from the longest to the shortest. Every word has a row in the network's matrices:
/// first come the first words of all sentences, then the second words, and so on, with no padding.
pub(crate) struct Batch {
    sentences: Vec<Input>,
    steps: Vec<Range<usize>>,
}

impl Batch {
    pub(crate) fn new(sentences: Vec<Input>) -> Self {
        debug_assert!(sentences.is_sorted_by_key(|sentence| Reverse(sentence.len())));
        let mut end = 0;
        let steps = (0..sentences.first().map_or(0, Input::len)).map(|position| {
            let start = end;
            end += sentences.partition_point(|sentence| sentence.len() > position);
            start..end
        });
        Self { steps: steps.collect(), sentences }
    }

    /// The rows of the words at each position.
    pub(crate) fn steps(&self) -> &[Range<usize>] {
        &self.steps
    }

    pub(crate) fn word_count(&self) -> usize {
        self.steps.last().map_or(0, |step| step.end)
    }

    pub(crate) fn row(&self, sentence: usize, position: usize) -> usize {
        self.steps[position].start + sentence
    }

    /// The rows of one sentence's words.
    pub(crate) fn rows(&self, sentence: usize) -> impl ExactSizeIterator<Item = usize> {
        (0..self.sentences[sentence].len()).map(move |position| self.row(sentence, position))
    }

    /// The features of every word, in the order of the rows.
    pub(crate) fn words(&self) -> impl Iterator<Item = &[u32]> {
        self.steps.iter().enumerate().flat_map(|(position, step)| {
            self.sentences[..step.len()].iter().map(move |sentence| sentence.word(position))
        })
    }
}

/// Groups neighbouring sentences, closing each group when it has this many words.
pub(crate) fn fill<T>(
    sentences: impl Iterator<Item = T>,
    length: impl Fn(&T) -> usize,
    words: usize,
) -> Vec<Vec<T>> {
    let groups = sentences.batching(|sentences| {
        let mut total = 0;
        let group = sentences.take_while_inclusive(|sentence| {
            total += length(sentence);
            total < words
        });
        Some(group.collect_vec()).filter(|group| !group.is_empty())
    });
    groups.collect()
}

/// Runs `task` on batches of the indices of sentences with these lengths, and returns its result
/// for each sentence in their first order.
pub(crate) fn in_batches<R: Send>(
    lengths: &[usize],
    task: impl Fn(&[usize]) -> Vec<R> + Sync + Send,
) -> Vec<R> {
    /// Enough to fill the matrix kernels, and few enough to stay in the cache.
    const WORDS: usize = 400;
    let longest_first = (0..lengths.len()).sorted_by_key(|&index| Reverse(lengths[index]));
    let batches = fill(longest_first, |&index| lengths[index], WORDS);
    let results = parallel::map(&batches, |batch| task(batch));
    let indexed = batches.iter().flatten().zip(results.into_iter().flatten());
    indexed.sorted_unstable_by_key(|&(index, _)| index).map(|(_, result)| result).collect()
}
