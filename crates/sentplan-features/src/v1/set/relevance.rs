//! How far facts answer the context.
//!
//! The context's concepts are its words that name some fact's object, and its entries that are
//! some fact's subject.

use rustc_hash::FxHashSet;
use sentplan_triples::{Context, words};

use super::facts::{Entity, Facts};
use super::name::Term;
use crate::v1::words::{FUNCTION_WORDS, paraphrases};

/// Question words past this many are not features. It bounds the cost of a very long context.
const MAX_QUESTION_WORDS: usize = 16;

#[derive(Clone, Debug, Default)]
pub(super) struct Relevance {
    /// The first words of the context.
    pub(super) question: Vec<Term>,
    /// For each fact, the concepts of the context that it names, as bits.
    covered: Vec<u64>,
    concept_count: usize,
    /// For each fact, whether the context picks it out from the other facts.
    pub(super) is_asked: Vec<bool>,
    pub(super) asked_count: usize,
}

impl Relevance {
    pub(super) fn new(facts: &Facts, context: &Context) -> Self {
        let question: Vec<String> = context.entries().flat_map(words).collect();
        let count = facts.facts.len();
        let mut seen = FxHashSet::default();
        let is_content = |word: &&String| !FUNCTION_WORDS.contains(&word.as_str());
        let mut is_asked = vec![false; count];
        // For each concept, the facts that name it.
        let mut concepts: Vec<Vec<usize>> = Vec::new();
        for word in question.iter().filter(is_content).filter(|&word| seen.insert(word)) {
            let paraphrases = paraphrases(word);
            let names = |entity: &Entity| entity.words.iter().any(|own| matches(own, word));
            for (fact, is_asked) in is_asked.iter_mut().enumerate() {
                let in_predicate = facts.facts[fact]
                    .predicate_words
                    .iter()
                    .any(|own| matches(own.text(), word) || paraphrases.contains(&own.text()));
                // A subject only says whom the question is about. What is said of it answers.
                *is_asked |=
                    (in_predicate || names(facts.object(fact))) && !names(facts.subject(fact));
            }
            concepts.push((0..count).filter(|&fact| names(facts.object(fact))).collect());
        }
        for name in context.entries().map(words) {
            concepts.push((0..count).filter(|&fact| facts.subject(fact).words == name).collect());
        }

        concepts.retain(|naming| !naming.is_empty());
        concepts.truncate(u64::BITS as usize);
        let mut covered = vec![0; count];
        for (bit, naming) in concepts.iter().enumerate() {
            naming.iter().for_each(|&fact| covered[fact] |= 1 << bit);
        }
        Self {
            question: question.iter().take(MAX_QUESTION_WORDS).cloned().map(Term::new).collect(),
            covered,
            concept_count: concepts.len(),
            asked_count: is_asked.iter().filter(|&&is_asked| is_asked).count(),
            is_asked,
        }
    }

    /// Of the context's concepts that any fact names, the share that `group` names.
    pub(super) fn cover(&self, group: &[usize]) -> Option<f32> {
        let named = group.iter().fold(0, |bits, &fact| bits | self.covered[fact]);
        (self.concept_count > 0).then(|| named.count_ones() as f32 / self.concept_count as f32)
    }
}

/// Whether two words are one, endings aside: "rain" and "raining", "fungus" and "fungi".
fn matches(a: &str, b: &str) -> bool {
    let shared = a.chars().zip(b.chars()).take_while(|(x, y)| x == y).count();
    let shorter = a.chars().count().min(b.chars().count());
    a == b
        || shared >= 4 && shared + 1 >= shorter
        || shared == 3 && shorter == 3 && a.len().abs_diff(b.len()) <= 1
}
