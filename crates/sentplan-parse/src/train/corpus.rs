//! What the networks are shown in one pass over the treebank, which is new each time.

use std::cmp::Reverse;

use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};
use rustc_hash::FxHashMap;

use super::example::{Example, Gold, forms};
use super::gradient::{Break, Trees};
use super::lexicon::Entry;
use super::plain::PlainSentences;
use crate::network::{Batch, Input};
use crate::tagset::Tagset;
use crate::tokenize::tokenize;
use crate::vocabulary::{self, Form, Kind, Vocabulary};

/// For each sentence of the treebank, a pass tries this many plain sentences, and takes this many
/// fragments.
const PLAIN: f32 = 1.1;
const FRAGMENTS: f32 = 0.08;

pub(super) struct Corpus<'a> {
    sentences: &'a [Example],
    fragments: &'a [Example],
    vocabulary: &'a Vocabulary,
    tagset: &'a Tagset,
    plain: PlainSentences<'a>,
    counts: FxHashMap<String, usize>,
}

impl<'a> Corpus<'a> {
    pub(super) fn new(
        sentences: &'a [Example],
        fragments: &'a [Example],
        entries: &'a [Entry],
        vocabulary: &'a Vocabulary,
        tagset: &'a Tagset,
    ) -> Self {
        Self {
            sentences,
            fragments,
            vocabulary,
            tagset,
            plain: PlainSentences::new(sentences, entries, tagset),
            counts: sentences
                .iter()
                .flatten()
                .map(|word| word.form.to_lowercase())
                .counts()
                .into_iter()
                .collect(),
        }
    }

    /// Short sentences that the treebank does not have.
    fn additions(&self, random: &mut impl Rng) -> Vec<Example> {
        let share = |share: f32| (self.sentences.len() as f32 * share) as usize;
        let mut additions = self.fragments.sample(random, share(FRAGMENTS)).cloned().collect_vec();
        additions.extend((0..share(PLAIN)).filter_map(|_| self.plain.draw(random)));
        additions
    }

    /// The forms with some features hidden, so that the network learns to do without them. A rare
    /// word is hidden more often, since it is most like those that training lacks.
    fn input(&self, forms: &[Form<'_>], random: &mut impl Rng) -> Input {
        let mut input = Input::default();
        let hides_spacing = random.random_bool(0.1);
        for &form in forms {
            let count = self.counts.get(&form.text.to_lowercase()).copied().unwrap_or(0);
            let chance: f32 = random.random();
            let hides_word = chance < 0.12 + 1.0 / (1.5 + count as f32);
            let (hides_affixes, hides_entry) = (chance < 0.05, random.random_bool(0.05));
            input.push(self.vocabulary.rows(form, |kind| match kind {
                Kind::Word => !hides_word,
                Kind::Stem => chance >= 0.12,
                Kind::Prefix | Kind::Suffix => !hides_affixes,
                Kind::Readings | Kind::Reading => !hides_entry,
                Kind::Spacing => !hides_spacing,
                Kind::Shape => true,
            }));
        }
        input
    }

    /// Batches of sentences with their trees.
    pub(super) fn trees(&self, random: &mut impl Rng) -> Vec<(Batch, Trees)> {
        let additions = self.additions(random);
        let mut items = Vec::new();
        for example in self.sentences.iter().chain(&additions) {
            let words = if random.random_bool(0.1) { without_stop(example) } else { example };
            items.push((self.input(&forms(words), random), words));
        }
        let trees = |examples: Vec<&[Gold]>| {
            let column = |of: fn(&Gold) -> usize| {
                examples.iter().map(|words| words.iter().map(of).collect()).collect()
            };
            Trees {
                tags: column(|word| word.tag),
                heads: column(|word| word.head),
                labels: column(|word| word.label),
            }
        };
        batches(items, random)
            .into_iter()
            .map(|(batch, examples)| (batch, trees(examples)))
            .collect()
    }

    /// Batches of paragraphs with their breaks. A paragraph is a run of neighbouring sentences.
    pub(super) fn breaks(&self, random: &mut impl Rng) -> Vec<(Batch, Vec<Vec<Break>>)> {
        let mut additions = self.additions(random);
        additions.retain(|example| without_stop(example).len() < example.len());
        additions.shuffle(random);
        additions.truncate(self.sentences.len() / 5);
        let mut items = Vec::new();
        for mut rest in [self.sentences, &additions] {
            while !rest.is_empty() {
                let length = if random.random_bool(0.5) { 1 } else { random.random_range(2..8) };
                let (run, later) = rest.split_at(length.min(rest.len()));
                items.push(self.paragraph(run, random));
                rest = later;
            }
        }
        batches(items, random)
    }

    /// The sentences as one text, in the tokens that the parser's own tokenizer finds there.
    fn paragraph(&self, run: &[Example], random: &mut impl Rng) -> (Input, Vec<Break>) {
        let (mut text, mut answers) = (String::new(), FxHashMap::default());
        for (position, word) in run.iter().flat_map(|example| example.iter().with_position()) {
            let part_of_speech = Some(self.tagset.tags[word.tag].part_of_speech);
            let ends_sentence = position.is_last();
            text.push_str(&word.form);
            answers.insert(text.len(), Break { ends_sentence, part_of_speech });
            text.extend((ends_sentence || !word.touches_next).then_some(' '));
        }
        let tokens = tokenize(&text);
        let inside_word = Break { ends_sentence: false, part_of_speech: None };
        let answers =
            tokens.iter().map(|token| answers.get(&token.end).copied().unwrap_or(inside_word));
        (self.input(&vocabulary::forms(&text, &tokens), random), answers.collect())
    }
}

fn without_stop(example: &[Gold]) -> &[Gold] {
    match example.split_last() {
        Some((last, rest))
            if last.form == "." && example.iter().all(|word| word.head != rest.len()) =>
        {
            rest
        }
        _ => example,
    }
}

/// Deals items into random batches. Their lengths are only loosely alike, since a batch of one
/// length would pull the network towards one kind of sentence.
fn batches<A>(mut items: Vec<(Input, A)>, random: &mut impl Rng) -> Vec<(Batch, Vec<A>)> {
    const WORDS: usize = 2000;
    items.sort_by_cached_key(|(input, _)| input.len().max(20) * random.random_range(100..400));
    let groups = crate::network::fill(items.into_iter(), |(input, _)| input.len(), WORDS);
    let batch = |group: Vec<(Input, A)>| {
        let (inputs, answers) =
            group.into_iter().sorted_by_key(|(input, _)| Reverse(input.len())).unzip();
        (Batch::new(inputs), answers)
    };
    let mut batches = groups.into_iter().map(batch).collect_vec();
    batches.shuffle(random);
    batches
}
