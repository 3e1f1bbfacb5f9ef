//! Short plain sentences with their trees, made from the clauses of a treebank.
//!
//! In a treebank, a run of three or four words is more often a heading than a sentence, and a
//! short sentence mostly starts with a pronoun. Users write "Otters hunt fish". So [`pruning`] cuts
//! "…, although they often chased the smaller boats in the bay" down to "they chased boats",
//! [`rewording`] gives that another tense, other words and one of the subjects in [`phrases`], and
//! sometimes [`coordinating`] adds a list or [`joining`] a second clause, as an aggregator would.
//!
//! The new words come from the treebank and from the lexicon, so the network meets verbs and nouns
//! that no tree has, and learns to read them from their place and their entry.

mod coordinating;
mod editing;
mod joining;
mod phrases;
mod pruning;
mod rewording;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use sentplan_syntax::Upos;

use super::example::Example;
use super::lexicon::Entry;
use crate::tagset::Tagset;
use phrases::Phrases;

pub(super) struct PlainSentences<'a> {
    tagset: &'a Tagset,
    /// Each clause of the treebank, as a sentence and the clause's head in it.
    predicates: Vec<(&'a Example, usize)>,
    phrases: Phrases<'a>,
}

impl<'a> PlainSentences<'a> {
    pub(super) fn new(sentences: &'a [Example], entries: &'a [Entry], tagset: &'a Tagset) -> Self {
        let predicates = sentences.iter().flat_map(|example| {
            pruning::predicates(example, tagset).into_iter().map(move |at| (example, at))
        });
        Self {
            tagset,
            predicates: predicates.collect(),
            phrases: Phrases::new(sentences, entries, tagset),
        }
    }

    /// `None` if the clause that was drawn is not plain, or the treebank lacks Penn's tags.
    pub(super) fn draw(&self, random: &mut impl Rng) -> Option<Example> {
        let mut sentence = self.clause(random)?;
        if joining::auxiliary(&sentence, self.tagset).is_some() && random.random_bool(0.2) {
            let share =
                |_| joining::share_auxiliary(sentence.clone(), self.clause(random)?, self.tagset);
            sentence = (0..40).find_map(share).unwrap_or(sentence);
        } else if random.random_bool(0.15) {
            let join =
                |_| joining::join(sentence.clone(), self.clause(random)?, self.tagset, random);
            sentence = (0..6).find_map(join).unwrap_or(sentence);
        }
        sentence[0].form = editing::capitalized(&sentence[0].form);
        if random.random_bool(0.7) {
            sentence.last_mut()?.touches_next = true;
            self.tagset.append(&mut sentence, self.tagset.word(".", Upos::Punct, ".")?, "punct")?;
        }
        Some(sentence)
    }

    fn clause(&self, random: &mut impl Rng) -> Option<Example> {
        let &(example, predicate) = self.predicates.choose(random)?;
        let clause = pruning::prune(example, predicate, self.tagset, random)?;
        let clause = rewording::reword(clause, &self.phrases, self.tagset, random)?;
        let list = random
            .random_bool(0.25)
            .then(|| coordinating::coordinate(clause.clone(), &self.phrases, self.tagset, random));
        Some(list.flatten().unwrap_or(clause))
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::train::{example, lexicon};

    #[test]
    fn every_plain_sentence_is_a_tree() {
        // Repeated, so that no tag is too rare to be kept.
        let text = include_str!("../../../tests/cases/sentences.txt").repeat(4);
        let treebank = crate::Parser::english().parse(&text);
        let tagset = example::tagset(&treebank);
        let examples = treebank.iter().map(|sentence| tagset.example(sentence)).collect_vec();
        let entries = lexicon::entries();
        let plain = PlainSentences::new(&examples, &entries, &tagset);
        let random = &mut ChaCha8Rng::seed_from_u64(0);
        let drawn = (0..3000).filter_map(|_| plain.draw(random)).collect_vec();
        assert!(drawn.len() > 1000);
        for sentence in drawn {
            let is_root = |at: usize| sentence[at].head == at;
            assert!(
                (0..sentence.len()).all(|at| is_root(at) == (sentence[at].label == Tagset::ROOT))
            );
            assert_eq!((0..sentence.len()).filter(|&at| is_root(at)).count(), 1);
            assert_eq!(editing::subtree(&sentence, editing::root(&sentence)).len(), sentence.len());
        }
    }
}
