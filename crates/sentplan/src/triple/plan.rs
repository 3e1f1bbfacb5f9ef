use std::fmt;

use sentplan_cluster::Partition;
use serde::{Deserialize, Serialize};

/// Sentences in speaking order. Every fact is in exactly one. It displays as its text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TriplePlan {
    pub(super) sentences: Vec<TripleSentence>,
}

impl TriplePlan {
    /// The sentences, in order.
    pub fn sentences(&self) -> &[TripleSentence] {
        &self.sentences
    }

    /// The indices of each sentence's facts, all in speaking order.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = &[usize]> {
        self.sentences.iter().map(TripleSentence::indices)
    }

    /// The groups without their order.
    pub fn partition(&self) -> Partition {
        let mut members: Vec<_> = (0..)
            .zip(self.groups())
            .flat_map(|(label, group)| group.iter().map(move |&fact| (fact, label)))
            .collect();
        members.sort_unstable();
        Partition::from_labels(members.into_iter().map(|(_, label): (usize, usize)| label))
    }

    /// The sentences, joined by spaces.
    pub fn text(&self) -> String {
        self.sentences.iter().map(TripleSentence::text).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for TriplePlan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text())
    }
}

/// One sentence of a [`TriplePlan`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TripleSentence {
    pub(super) indices: Vec<usize>,
    pub(super) text: String,
}

impl TripleSentence {
    /// The indices of its facts in the input, in speaking order.
    pub fn indices(&self) -> &[usize] {
        &self.indices
    }

    /// Its wording.
    pub fn text(&self) -> &str {
        &self.text
    }
}
