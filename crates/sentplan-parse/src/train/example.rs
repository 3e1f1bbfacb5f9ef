//! Training sentences in a form that is easy to edit, and the tagset that they use.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use sentplan_syntax::{Head, Sentence, Token, Upos};

use crate::tagset::{Label, PARTS_OF_SPEECH, Tag, Tagset};
use crate::vocabulary::Form;

/// The morphological features that are learnt, in CoNLL-U's order.
const FEATURES: [&str; 11] = [
    "Degree", "Mood", "Number", "NumType", "Person", "Polarity", "Poss", "PronType", "Tense",
    "VerbForm", "Voice",
];

/// A rarer tag is taken for a slip of the annotators, as is a rarer pair of label and tag.
const LEAST_COUNT: usize = 4;

#[derive(Clone)]
pub(super) struct Gold {
    pub(super) form: String,
    pub(super) lemma: String,
    pub(super) tag: usize,
    /// The root is its own head.
    pub(super) head: usize,
    pub(super) label: usize,
    pub(super) touches_next: bool,
}

pub(super) type Example = Vec<Gold>;

pub(super) fn forms(example: &[Gold]) -> Vec<Form<'_>> {
    let touches_next = |at: usize| example[at].touches_next && at + 1 < example.len();
    let touches = |at: usize| Some([at > 0 && touches_next(at - 1), touches_next(at)]);
    example
        .iter()
        .enumerate()
        .map(|(at, word)| Form { text: &word.form, touches: touches(at) })
        .collect()
}

fn tag_of(token: Token<'_>) -> Tag {
    let upos = token.upos().unwrap_or(Upos::X);
    let mut features =
        FEATURES.iter().filter_map(|name| Some(format!("{name}={}", token.feature(name)?)));
    Tag {
        part_of_speech: PARTS_OF_SPEECH.iter().position(|&part| part == upos).unwrap_or(0),
        xpos: token.xpos().unwrap_or_default().into(),
        features: features.join("|"),
    }
}

fn label_of(token: Token<'_>) -> &str {
    if token.head() == Head::Root { "root" } else { token.relation().unwrap_or("dep") }
}

/// The tags and labels of a treebank. The commoner tags come first.
pub(super) fn tagset(sentences: &[Sentence]) -> Tagset {
    let mut tags = BTreeMap::<Tag, usize>::new();
    let mut labels = BTreeMap::from(["root", "dep"].map(|name| (name, [0; PARTS_OF_SPEECH.len()])));
    for token in sentences.iter().flat_map(Sentence::tokens) {
        let tag = tag_of(token);
        labels.entry(label_of(token)).or_default()[tag.part_of_speech] += 1;
        *tags.entry(tag).or_default() += 1;
    }
    let mut parts = BTreeSet::new();
    let tags = tags.into_iter().sorted_by_key(|&(_, count)| Reverse(count));
    let tags =
        tags.filter(|(tag, count)| parts.insert(tag.part_of_speech) || *count >= LEAST_COUNT);
    let labels =
        labels.into_iter().sorted_by_key(|&(name, _)| name != "root").map(|(name, counts)| {
            let least = LEAST_COUNT.min(counts.into_iter().max().unwrap_or(0)).max(1);
            Label { name: name.into(), allows: counts.map(|count| count >= least) }
        });
    Tagset { tags: tags.map(|(tag, _)| tag).collect(), labels: labels.collect() }
}

impl Tagset {
    /// The commonest tag with this XPOS and all of these features.
    pub(super) fn tag(&self, upos: Upos, xpos: &str, features: &[&str]) -> Option<usize> {
        let has_features =
            |tag: &Tag| features.iter().all(|feature| tag.features.contains(feature));
        self.tags.iter().position(|tag| tag.upos() == upos && tag.xpos == xpos && has_features(tag))
    }

    pub(super) fn label(&self, name: &str) -> Option<usize> {
        self.labels.iter().position(|label| label.name == name)
    }

    pub(super) fn label_of(&self, word: &Gold) -> &str {
        &self.labels[word.label].name
    }

    pub(super) fn upos_of(&self, word: &Gold) -> Upos {
        self.tags[word.tag].upos()
    }

    pub(super) fn xpos_of(&self, word: &Gold) -> &str {
        &self.tags[word.tag].xpos
    }

    pub(super) fn has(&self, word: &Gold, feature: &str) -> bool {
        self.tags[word.tag].features.contains(feature)
    }

    /// The sentence with the nearest tags and labels that are known.
    pub(super) fn example(&self, sentence: &Sentence) -> Example {
        let spans = sentence.spans();
        let gold = |(index, token): (usize, Token<'_>)| {
            let tag = tag_of(token);
            let nearest = self
                .tags
                .iter()
                .position(|known| *known == tag)
                .or_else(|| self.tag(tag.upos(), &tag.xpos, &[]))
                .or_else(|| self.tags.iter().position(|known| known.upos() == tag.upos()));
            Gold {
                form: token.form().into(),
                lemma: token.lemma().unwrap_or_default().into(),
                tag: nearest.unwrap_or(0),
                head: if let Head::Token(head) = token.head() { head } else { index },
                label: self.label(label_of(token)).or_else(|| self.label("dep")).unwrap_or(0),
                // The spans also know that the words of a multiword token touch.
                touches_next: match &spans[index..] {
                    [Some(own), Some(next), ..] => own.end >= next.start,
                    _ => !token.has_space_after(),
                },
            }
        };
        sentence.tokens().enumerate().map(gold).collect()
    }
}
