//! The passages that a prose model learns from, made from documents whose sentences are known.
//!
//! A corpus has habits that give its answers away. Its facts imply each other, and its writers
//! switch between a name and a pronoun just where a sentence ended. And no corpus has a sentence
//! that is interrupted by another. So each document is also written without those habits, and the
//! sentences of all documents are dealt into new ones.

use std::collections::BTreeSet;

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use sentplan_cluster::Partition;
use sentplan_features::{Fragment, ProseFeatures};

use super::LabelledFragments;

/// The fragments of one sentence.
type Sentence = Vec<Fragment>;

/// The most sentences in an excerpt, and in a mixture.
const LONGEST_EXCERPT: usize = 6;
const LONGEST_MIXTURE: usize = 5;
/// Shorter words do not count when one fragment is looked for in another.
const LEAST_LETTERS: usize = 4;

pub(super) fn passages(
    documents: &[LabelledFragments],
    random: &mut ChaCha8Rng,
) -> Vec<LabelledFragments> {
    let (mut passages, mut pool) = (Vec::new(), Vec::new());
    for document in documents {
        let fragments = |group: &[usize]| {
            without_implied(&group.iter().map(|&item| &document.fragments[item]).collect_vec())
        };
        let sentences = document.gold.groups().map(fragments).collect_vec();
        if sentences.len() > 1 {
            passages.extend([document.clone(), document.clone()]);
            let named = with_one_name(&sentences);
            for version in [&sentences, &named, &named] {
                passages.extend(runs(version, 2, LONGEST_EXCERPT, random).into_iter().map(passage));
            }
            let lone = sentences.iter().filter_map(|sentence| sentence.choose(random).cloned());
            pool.extend(lone.map(|fragment| vec![fragment]));
        }
        pool.extend(sentences);
    }
    // A pronoun that follows a stranger's sentence would teach that pronouns point at nothing.
    pool.retain(|sentence| !sentence.first().is_some_and(ProseFeatures::opens_with_pronoun));
    pool.shuffle(random);
    for mixture in runs(&pool, 1, LONGEST_MIXTURE, random) {
        passages.push(interleaved(passage(mixture), random));
    }
    passages
}

fn passage(sentences: &[Sentence]) -> LabelledFragments {
    let labels =
        sentences.iter().enumerate().flat_map(|(label, all)| all.iter().map(move |_| label));
    LabelledFragments { fragments: sentences.concat(), gold: Partition::from_labels(labels) }
}

/// Cuts the sentences into runs of random lengths.
fn runs<'a>(
    mut sentences: &'a [Sentence],
    least: usize,
    most: usize,
    random: &mut ChaCha8Rng,
) -> Vec<&'a [Sentence]> {
    let next = || {
        let length = random.random_range(least..=most).min(sentences.len());
        sentences.split_off(..length).filter(|run| !run.is_empty())
    };
    std::iter::from_fn(next).collect()
}

/// Leaves out each fragment whose longer words are all in a longer one.
fn without_implied(fragments: &[&Fragment]) -> Sentence {
    let words = |fragment: &&Fragment| -> BTreeSet<String> {
        let forms = fragment.tokens().map(|token| token.form().to_lowercase());
        forms.filter(|form| form.len() >= LEAST_LETTERS).collect()
    };
    let words = fragments.iter().map(words).collect_vec();
    let is_implied = |own: &BTreeSet<String>| {
        words.iter().any(|other| own.len() < other.len() && own.is_subset(other))
    };
    let kept = fragments.iter().zip(&words).filter(|(_, own)| !is_implied(own));
    kept.map(|(&fragment, _)| fragment.clone()).collect()
}

/// Puts the name that opens the document in place of each opening pronoun or part of that name.
fn with_one_name(sentences: &[Sentence]) -> Vec<Sentence> {
    let first = sentences.iter().flatten().next().map(Fragment::to_string).unwrap_or_default();
    let name = capitalized_start(&first);
    let rename = |fragment: &Fragment| {
        let text = fragment.to_string();
        let own = capitalized_start(&text);
        let stands_for_name = ProseFeatures::opens_with_pronoun(fragment) || name.contains(own);
        let renamed = (stands_for_name && !own.is_empty() && !name.is_empty())
            .then(|| Fragment::from_text(&[name, &text[own.len()..]].concat()));
        renamed.and_then(Result::ok).unwrap_or_else(|| fragment.clone())
    };
    sentences.iter().map(|sentence| sentence.iter().map(rename).collect()).collect()
}

/// The capitalized words that the text starts with, and the space after them.
fn capitalized_start(text: &str) -> &str {
    let words = text.split_inclusive(' ').take_while(|word| word.starts_with(char::is_uppercase));
    &text[..words.map(str::len).sum()]
}

/// Moves some sentences' first fragments to before the last fragment of the sentence before.
fn interleaved(passage: LabelledFragments, random: &mut ChaCha8Rng) -> LabelledFragments {
    let (mut labels, mut fragments) = (passage.gold.labels().to_vec(), passage.fragments);
    for group in passage.gold.groups() {
        let Some(last) = group[0].checked_sub(1).filter(|&last| last > 0) else { continue };
        let can_move = labels[last - 1] == labels[last]
            && !ProseFeatures::opens_with_pronoun(&fragments[last]);
        if can_move && random.random() {
            labels.swap(last, last + 1);
            fragments.swap(last, last + 1);
        }
    }
    LabelledFragments { fragments, gold: Partition::from_labels(labels) }
}
