//! The tags and labels that a model knows, and the choice of a pair that go together.

use sentplan_syntax::Upos;
use serde::{Deserialize, Serialize};

use crate::network::best;

/// The parts of speech, in the order that the file format numbers them in.
#[rustfmt::skip]
pub(crate) const PARTS_OF_SPEECH: [Upos; 17] = [
    Upos::Adj, Upos::Adp, Upos::Adv, Upos::Aux, Upos::Cconj, Upos::Det, Upos::Intj, Upos::Noun,
    Upos::Num, Upos::Part, Upos::Pron, Upos::Propn, Upos::Punct, Upos::Sconj, Upos::Sym,
    Upos::Verb, Upos::X,
];

/// A word's whole morphology. Predicting it as one class keeps its parts in agreement.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Tag {
    pub(crate) part_of_speech: usize,
    pub(crate) xpos: String,
    pub(crate) features: String,
}

impl Tag {
    pub(crate) fn upos(&self) -> Upos {
        PARTS_OF_SPEECH[self.part_of_speech]
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Label {
    pub(crate) name: String,
    /// Which parts of speech it goes with.
    pub(crate) allows: [bool; PARTS_OF_SPEECH.len()],
}

impl Label {
    /// The role that the label gives, if Universal Dependencies lets a word have only one of it.
    pub(crate) fn unique_role(&self) -> Option<&'static str> {
        match self.name.as_str() {
            "nsubj" | "nsubj:pass" | "csubj" | "csubj:pass" => Some("subject"),
            "obj" => Some("object"),
            _ => None,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Tagset {
    pub(crate) tags: Vec<Tag>,
    /// The first is the root's.
    pub(crate) labels: Vec<Label>,
}

impl Tagset {
    pub(crate) const ROOT: usize = 0;

    pub(crate) fn is_sound(&self) -> bool {
        let is_writable = |text: &str| text.len() < 1000 && !text.contains(char::is_control);
        let is_tag = |tag: &Tag| {
            tag.part_of_speech < PARTS_OF_SPEECH.len()
                && is_writable(&tag.xpos)
                && is_writable(&tag.features)
        };
        self.labels.len() > 1
            && self.labels.iter().all(|label| !label.name.is_empty() && is_writable(&label.name))
            && self.tags.iter().all(is_tag)
    }

    /// The likeliest tag and label that go together, given the probability of each.
    pub(crate) fn choose(&self, tags: &[f32], labels: &[f32], is_root: bool) -> (usize, usize) {
        let mut parts = [0.0; PARTS_OF_SPEECH.len()];
        self.tags.iter().zip(tags).for_each(|(tag, chance)| parts[tag.part_of_speech] += chance);
        let candidates =
            if is_root { Self::ROOT..Self::ROOT + 1 } else { Self::ROOT + 1..labels.len() };
        let likely_parts = parts.iter().enumerate().filter(|&(_, &chance)| chance > 1e-3);
        let pairs = likely_parts.flat_map(|(part, chance)| {
            candidates.clone().map(move |label| {
                let fit = if self.labels[label].allows[part] { 1.0 } else { 1e-3 };
                ((part, label), chance * fit * labels[label].max(1e-9))
            })
        });
        let (part, label) = best(pairs).map_or((0, candidates.start), |(pair, _)| pair);
        let own = tags
            .iter()
            .copied()
            .enumerate()
            .filter(|&(tag, _)| self.tags[tag].part_of_speech == part);
        (best(own).map_or(0, |(tag, _)| tag), label)
    }
}
