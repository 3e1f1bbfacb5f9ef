//! Everything that training learns, and how it analyses a batch of sentences.

use itertools::{Itertools, iproduct, izip};
use serde::{Deserialize, Serialize};

use crate::eisner;
use crate::lemmatizer::Lemmatizer;
use crate::network::{Batch, Biaffine, Dropout, Tagger, softmax};
use crate::tagset::{PARTS_OF_SPEECH, Tagset};
use crate::vocabulary::{Form, Vocabulary};

pub(crate) const MAX_WORDS: usize = 250;

/// The network for breaks scores going on, ending, and then each part of speech.
pub(crate) const BREAK_CLASSES: usize = 2 + PARTS_OF_SPEECH.len();

/// The order of the fields, here and in their types, is the file format.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Model {
    pub(crate) vocabulary: Vocabulary,
    pub(crate) tagset: Tagset,
    pub(crate) lemmatizer: Lemmatizer,
    pub(crate) breaks: Tagger,
    pub(crate) trees: Biaffine,
    /// Divides the scores, so that confidences match how often arcs are right.
    pub(crate) temperature: f32,
}

/// What the model says of a word. The root is its own head.
pub(crate) struct Analysis {
    pub(crate) tag: usize,
    pub(crate) head: usize,
    pub(crate) label: usize,
    pub(crate) confidence: f32,
}

impl Model {
    /// Whether the parts fit each other, so that parsing cannot index out of bounds.
    pub(crate) fn is_sound(&self) -> bool {
        let features = self.vocabulary.features.len();
        self.tagset.is_sound()
            && self.lemmatizer.is_sound()
            && self.breaks.is_sound(features, BREAK_CLASSES)
            && self.trees.is_sound(features, self.tagset.tags.len(), self.tagset.labels.len())
            && self.temperature > 0.0
    }

    /// Analyses sentences, which come longest first.
    pub(crate) fn analyze(&self, sentences: &[Vec<Form<'_>>]) -> Vec<Vec<Analysis>> {
        let batch =
            Batch::new(sentences.iter().map(|forms| self.vocabulary.input(forms)).collect());
        let mut scores = self.trees.forward(&batch, Dropout::NONE);
        let arcs = (0..sentences.len()).map(|sentence| scores.arcs(&batch, sentence)).collect_vec();
        let heads = arcs.iter().map(eisner::best_tree).collect_vec();
        let (_, mut labels) = self.trees.label(&scores, &batch, &heads, Dropout::NONE);

        let sentences = izip!(0.., arcs, heads).map(|(sentence, mut arcs, heads)| {
            let words = izip!(0.., batch.rows(sentence), heads).map(|(word, row, head)| {
                let (tags, arcs, labels) =
                    (scores.tags.row_mut(row), arcs.row_mut(word), labels.row_mut(row));
                [&mut *tags, &mut *arcs, &mut *labels]
                    .into_iter()
                    .for_each(|scores| softmax(scores, self.temperature));
                let (tag, label) = self.tagset.choose(tags, labels, head == word);
                Analysis { tag, head, label, confidence: arcs[head] * labels[label] }
            });
            self.doubt_rivals(words.collect())
        });
        sentences.collect()
    }

    /// Arcs are scored one by one, so a word can be given two subjects or two objects. Only one of
    /// them can be right, so each is trusted only as far as the others are not.
    fn doubt_rivals(&self, mut words: Vec<Analysis>) -> Vec<Analysis> {
        let claim = |(at, word): (usize, &Analysis)| {
            Some((at, (word.head, self.tagset.labels[word.label].unique_role()?), word.confidence))
        };
        let claims = words.iter().enumerate().filter_map(claim).collect_vec();
        for (&(at, role, _), &(rival_at, rival_role, rival)) in iproduct!(&claims, &claims) {
            if role == rival_role && at != rival_at {
                words[at].confidence *= 1.0 - rival;
            }
        }
        words
    }
}
