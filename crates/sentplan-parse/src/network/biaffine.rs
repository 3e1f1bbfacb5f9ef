//! A network that scores each word's tags, heads and labels.
//!
//! A word that is its own head is the root, so a sentence needs no extra word for it.

use serde::{Deserialize, Serialize};

use super::activation::rectify;
use super::batch::Batch;
use super::dropout::Dropout;
use super::encoder::Encoding;
use super::linear::Linear;
use super::matrix::{Matrix, add_to};
use super::tagger::Tagger;

/// The shortest distance in each class of distances between a word and its head.
const DISTANCE_CLASSES: [usize; 11] = [1, 2, 3, 4, 5, 6, 8, 11, 15, 21, 32];

/// The classes on either side, and the root's.
pub(crate) const DISTANCES: usize = 2 * DISTANCE_CLASSES.len() + 1;

pub(crate) fn distance(word: usize, head: usize) -> usize {
    let class = DISTANCE_CLASSES.iter().filter(|&&least| least <= word.abs_diff(head)).count();
    2 * class - usize::from(head < word)
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Biaffine {
    pub(crate) tagger: Tagger,
    pub(crate) arc_dependent: Linear,
    pub(crate) arc_head: Linear,
    /// From a dependent to the head vector that it seeks, and then its score for each distance.
    pub(crate) query: Linear,
    pub(crate) label_dependent: Linear,
    pub(crate) label_head: Linear,
    pub(crate) label_distance: Matrix,
    pub(crate) labels: Linear,
}

/// What is known of a batch's words before their heads are chosen.
pub(crate) struct Scores {
    pub(crate) encoding: Encoding,
    pub(crate) tags: Matrix,
    #[cfg_attr(not(feature = "train"), expect(dead_code))]
    pub(crate) dependents: Matrix,
    pub(crate) queries: Matrix,
    pub(crate) heads: Matrix,
}

impl Biaffine {
    /// Dropout's sites, which lie clear of the encoder's.
    pub(crate) const DEPENDENT_SITE: usize = 100;
    pub(crate) const HEAD_SITE: usize = 101;
    pub(crate) const LABEL_SITE: usize = 102;

    pub(crate) fn is_sound(&self, features: usize, tags: usize, labels: usize) -> bool {
        let width = self.tagger.encoder.width();
        let (arc, label) = (self.arc_head.outputs(), self.label_head.outputs());
        self.tagger.is_sound(features, tags)
            && self.arc_dependent.maps(width, arc)
            && self.arc_head.maps(width, arc)
            && self.query.maps(arc, arc + DISTANCES)
            && self.label_dependent.maps(width, label)
            && self.label_head.maps(width, label)
            && self.label_distance.shape() == (DISTANCES, label)
            && self.labels.maps(label, labels)
    }

    pub(crate) fn forward(&self, batch: &Batch, dropout: Dropout) -> Scores {
        let (encoding, tags) = self.tagger.forward(batch, dropout);
        let project = |layer: &Linear, site| {
            let mut hidden = layer.forward(&encoding.output);
            rectify(hidden.values_mut());
            dropout.apply(site, hidden)
        };
        let dependents = project(&self.arc_dependent, Self::DEPENDENT_SITE);
        let heads = project(&self.arc_head, Self::HEAD_SITE);
        Scores { queries: self.query.forward(&dependents), encoding, tags, dependents, heads }
    }

    /// The hidden layer and the label scores of each word, given the heads in each sentence.
    pub(crate) fn label(
        &self,
        scores: &Scores,
        batch: &Batch,
        heads: &[Vec<usize>],
        dropout: Dropout,
    ) -> (Matrix, Matrix) {
        let mut hidden = self.label_dependent.forward(&scores.encoding.output);
        let as_head = self.label_head.forward(&scores.encoding.output);
        for (sentence, heads) in heads.iter().enumerate() {
            for (word, &head) in heads.iter().enumerate() {
                let hidden = hidden.row_mut(batch.row(sentence, word));
                add_to(hidden, as_head.row(batch.row(sentence, head)));
                add_to(hidden, self.label_distance.row(distance(word, head)));
            }
        }
        rectify(hidden.values_mut());
        let hidden = dropout.apply(Self::LABEL_SITE, hidden);
        let labels = self.labels.forward(&hidden);
        (hidden, labels)
    }
}

impl Scores {
    /// One sentence's arcs: a row for each word, and a column for each head.
    pub(crate) fn arcs(&self, batch: &Batch, sentence: usize) -> Matrix {
        let width = self.heads.columns();
        let queries = self.queries.gather(batch.rows(sentence), width);
        let heads = self.heads.gather(batch.rows(sentence), width);
        let mut arcs = queries.view().times(heads.view().transposed());
        for (word, row) in batch.rows(sentence).enumerate() {
            let by_distance = &self.queries.row(row)[width..];
            for (head, score) in arcs.row_mut(word).iter_mut().enumerate() {
                *score += by_distance[distance(word, head)];
            }
        }
        arcs
    }
}
