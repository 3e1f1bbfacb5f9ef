//! What every planner returns.

use std::fmt;

use itertools::Itertools;
use sentplan_cluster::{Partition, PartitionError};
use serde::{Deserialize, Serialize};

use crate::Span;

/// Sentences in speaking order. Every fact or fragment is in exactly one. It displays as its text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "UncheckedPlan")]
pub struct Plan {
    pub(crate) sentences: Vec<PlannedSentence>,
}

impl Plan {
    /// The sentences, in order.
    pub fn sentences(&self) -> &[PlannedSentence] {
        &self.sentences
    }

    /// The indices of each sentence's items, all in speaking order.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = &[usize]> {
        self.sentences.iter().map(PlannedSentence::indices)
    }

    /// The groups without their order.
    pub fn partition(&self) -> Partition {
        Partition::from_labels(self.labels())
    }

    /// For each item, the index of its sentence.
    pub(crate) fn labels(&self) -> Vec<usize> {
        let mut labels = vec![0; self.groups().map(<[usize]>::len).sum()];
        for (label, group) in self.groups().enumerate() {
            group.iter().for_each(|&item| labels[item] = label);
        }
        labels
    }

    /// The sentences, joined by spaces.
    pub fn text(&self) -> String {
        let texts = self.sentences.iter().map(PlannedSentence::text);
        texts.filter(|text| !text.is_empty()).join(" ")
    }

    /// The spans of all the sentences, with their places in [`text`](Self::text).
    pub fn spans(&self) -> impl Iterator<Item = Span> {
        let mut end = 0;
        let spoken = self.sentences.iter().filter(|sentence| !sentence.text.is_empty());
        spoken.flat_map(move |sentence| {
            let start = end;
            end += sentence.text.len() + " ".len();
            sentence.spans.iter().map(move |span| span.shifted(start))
        })
    }
}

impl<'a> IntoIterator for &'a Plan {
    type Item = &'a PlannedSentence;
    type IntoIter = std::slice::Iter<'a, PlannedSentence>;

    fn into_iter(self) -> Self::IntoIter {
        self.sentences.iter()
    }
}

#[derive(Deserialize)]
struct UncheckedPlan {
    sentences: Vec<PlannedSentence>,
}

impl TryFrom<UncheckedPlan> for Plan {
    type Error = PartitionError;

    fn try_from(UncheckedPlan { sentences }: UncheckedPlan) -> Result<Self, PartitionError> {
        Partition::from_groups(sentences.iter().map(PlannedSentence::indices))?;
        Ok(Self { sentences })
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text())
    }
}

/// One sentence of a [`Plan`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlannedSentence {
    pub(crate) indices: Vec<usize>,
    pub(crate) text: String,
    #[serde(default)]
    pub(crate) spans: Vec<Span>,
}

impl PlannedSentence {
    /// The indices of its facts or fragments in the input, in speaking order.
    pub fn indices(&self) -> &[usize] {
        &self.indices
    }

    /// Its wording. Fragments that cannot be fused safely stay separate sentences within it.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Where the words of its [`text`](Self::text) came from, in the text's order.
    pub fn spans(&self) -> &[Span] {
        &self.spans
    }
}
