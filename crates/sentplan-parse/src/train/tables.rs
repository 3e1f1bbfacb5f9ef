//! The parts of a model that are counted rather than learnt by gradient.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use rustc_hash::FxHashMap;
use sentplan_syntax::Upos;

use super::example::{Example, forms};
use super::lexicon::{self, Entry};
use crate::key_map::KeyMap;
use crate::lemmatizer::{Lemmatizer, Rule, endings};
use crate::spelling;
use crate::tagset::{Tag, Tagset};
use crate::vocabulary::{Kind, Vocabulary};

/// The words that occur twice, and the other features that several words share.
pub(super) fn vocabulary(examples: &[Example], entries: &[Entry]) -> Vocabulary {
    let mut vocabulary =
        Vocabulary { features: KeyMap::from_iter([]), readings: lexicon::readings(entries) };
    let mut counts = FxHashMap::<u32, usize>::default();
    let (mut seen, mut kept) = (BTreeSet::new(), BTreeSet::new());
    for form in examples.iter().flat_map(|example| forms(example)) {
        let is_new = seen.insert(form.text.to_lowercase());
        for (kind, key) in vocabulary.keys(form) {
            let (weight, least) = match kind {
                Kind::Word | Kind::Reading | Kind::Spacing => (1, 2),
                Kind::Shape | Kind::Readings => (1, 5),
                Kind::Stem => (usize::from(is_new), 2),
                Kind::Prefix | Kind::Suffix => (usize::from(is_new), 5),
            };
            let count = counts.entry(key).or_default();
            *count += weight;
            kept.extend((*count >= least || kind == Kind::Spacing).then_some(key));
        }
    }
    vocabulary.features = kept.into_iter().map(|key| (key, ())).collect();
    vocabulary
}

fn rule(form: &str, lemma: &str) -> Rule {
    let same = |(a, b): &(char, char)| a.to_lowercase().eq(b.to_lowercase());
    let shared = form.chars().zip(lemma.chars()).take_while(same).count();
    Rule {
        keeps_case: shared > 0 && lemma.contains(char::is_uppercase),
        strip: form.chars().count() - shared,
        append: lemma.chars().skip(shared).collect(),
    }
}

/// The rule with the most votes.
fn winner(votes: BTreeMap<Rule, usize>) -> (Rule, usize) {
    votes.into_iter().rev().max_by_key(|&(_, count)| count).unwrap_or_default()
}

/// Gives each word its commonest lemma, and each ending the rule of most words that have it.
pub(super) fn lemmatizer(examples: &[Example], entries: &[Entry], tagset: &Tagset) -> Lemmatizer {
    let mut words = BTreeMap::<Vec<u32>, BTreeMap<Rule, usize>>::new();
    let mut vote = |form: &str, lemma: &str, tag: &Tag, weight| {
        let form = spelling::plain(form);
        let votes = words.entry(endings(&form.to_lowercase(), tag)).or_default();
        let rule = rule(&form, &spelling::plain(lemma));
        // A name's lemma is the name, even where one writer misspelt or shortened it.
        let is_name = tag.upos() == Upos::Propn && !tag.features.contains("Plur");
        *votes.entry(if is_name { Rule::default() } else { rule }).or_default() += weight;
    };
    for word in examples.iter().flatten().filter(|word| !word.lemma.is_empty()) {
        vote(&word.form, &word.lemma, &tagset.tags[word.tag], 2);
    }
    for Entry { form, lemma, xpos } in entries {
        tagset
            .tags
            .iter()
            .find(|tag| tag.xpos == *xpos)
            .into_iter()
            .for_each(|tag| vote(form, lemma, tag, 3));
    }

    let words = words.into_iter().map(|(endings, votes)| (endings, winner(votes).0)).collect_vec();
    let mut votes = BTreeMap::<u32, BTreeMap<Rule, usize>>::new();
    for (endings, rule) in &words {
        endings
            .iter()
            .for_each(|&key| *votes.entry(key).or_default().entry(rule.clone()).or_default() += 1);
    }
    let winners: BTreeMap<_, _> =
        votes.into_iter().map(|(key, votes)| (key, winner(votes))).collect();
    let (mut rules, default) = (BTreeMap::new(), Rule::default());
    for (endings, _) in &words {
        let mut inherited = &default;
        for (length, key) in endings.iter().enumerate() {
            let (rule, count) = &winners[key];
            // One irregular word says nothing about others that end like it.
            if rule != inherited && (*count > 2 || length + 1 == endings.len()) {
                rules.insert(*key, rule.clone());
                inherited = rule;
            }
        }
    }
    Lemmatizer { rules: rules.into_iter().collect() }
}
