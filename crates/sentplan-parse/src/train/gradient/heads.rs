//! The cross-entropy of what each network predicts, and the backward pass down to its encoder.

use super::layers::{encoder, linear};
use crate::network::{
    Batch, Biaffine, Dropout, LEAK, Matrix, Scores, Tagger, add_to, distance, softmax,
};

/// The right answers for a batch of sentences, by sentence and word.
#[derive(Default)]
pub(crate) struct Trees {
    pub(crate) tags: Vec<Vec<usize>>,
    pub(crate) heads: Vec<Vec<usize>>,
    pub(crate) labels: Vec<Vec<usize>>,
}

/// The right answer for a token of running text.
#[derive(Clone, Copy)]
pub(crate) struct Break {
    pub(crate) ends_sentence: bool,
    /// Its part of speech is learnt as well, which teaches the encoder some syntax.
    pub(crate) part_of_speech: Option<usize>,
}

/// Replaces scores by the gradient of their loss, which it returns.
fn cross_entropy(scores: &mut [f32], right: usize) -> f32 {
    softmax(scores, 1.0);
    let loss = -scores[right].max(1e-7).ln();
    scores[right] -= 1.0;
    loss
}

fn cross_entropies(scores: &mut Matrix, batch: &Batch, answers: &[Vec<usize>]) -> f32 {
    let words =
        answers.iter().enumerate().flat_map(|(sentence, words)| batch.rows(sentence).zip(words));
    words.map(|(row, &right)| cross_entropy(scores.row_mut(row), right)).sum()
}

fn zeros_like(matrix: &Matrix) -> Matrix {
    Matrix::zeros(matrix.rows(), matrix.columns())
}

/// Goes back through the rectifier that gave `hidden`.
fn unrectify(hidden: &Matrix, mut d_hidden: Matrix) -> Matrix {
    for (d_value, value) in d_hidden.values_mut().iter_mut().zip(hidden.values()) {
        *d_value *= if *value > 0.0 { 1.0 } else { LEAK };
    }
    d_hidden
}

/// The summed loss of the sentence breaks. Its gradient is added to `d_network`.
pub(crate) fn of_breaks(
    network: &Tagger,
    d_network: &mut Tagger,
    batch: &Batch,
    answers: &[Vec<Break>],
    dropout: Dropout,
) -> f32 {
    const PART_OF_SPEECH_WEIGHT: f32 = 0.2;
    let (encoding, mut d_scores) = network.forward(batch, dropout);
    let mut loss = 0.0;
    for (row, answer) in
        answers.iter().enumerate().flat_map(|(run, tokens)| batch.rows(run).zip(tokens))
    {
        let (breaks, parts) = d_scores.row_mut(row).split_at_mut(2);
        let weight = if answer.part_of_speech.is_some() { PART_OF_SPEECH_WEIGHT } else { 0.0 };
        loss += cross_entropy(breaks, answer.ends_sentence.into());
        loss += weight * cross_entropy(parts, answer.part_of_speech.unwrap_or(0));
        parts.iter_mut().for_each(|d_score| *d_score *= weight);
    }
    let mut d_output = zeros_like(&encoding.output);
    linear(&network.classes, &mut d_network.classes, &encoding.output, &mut d_output, &d_scores);
    encoder(&network.encoder, &mut d_network.encoder, batch, &encoding, dropout, d_output);
    loss
}

/// The summed loss of the tags, heads and labels. Its gradient is added to `d_network`.
pub(crate) fn of_trees(
    network: &Biaffine,
    d_network: &mut Biaffine,
    batch: &Batch,
    answers: &Trees,
    dropout: Dropout,
) -> f32 {
    let mut scores = network.forward(batch, dropout);
    let mut d_output = zeros_like(&scores.encoding.output);
    let mut loss = cross_entropies(&mut scores.tags, batch, &answers.tags);
    let pass = Pass { network, batch, scores: &scores, answers, dropout };
    loss += pass.heads(d_network, &mut d_output) + pass.labels(d_network, &mut d_output);
    let (tagger, d_tagger) = (&network.tagger, &mut d_network.tagger);
    linear(
        &tagger.classes,
        &mut d_tagger.classes,
        &scores.encoding.output,
        &mut d_output,
        &scores.tags,
    );
    encoder(&tagger.encoder, &mut d_tagger.encoder, batch, &scores.encoding, dropout, d_output);
    loss
}

/// A forward pass of the parser's network, with what it should have found.
struct Pass<'a> {
    network: &'a Biaffine,
    batch: &'a Batch,
    scores: &'a Scores,
    answers: &'a Trees,
    dropout: Dropout,
}

impl Pass<'_> {
    fn heads(&self, d_network: &mut Biaffine, d_output: &mut Matrix) -> f32 {
        let Self { network, batch, scores, answers, dropout } = *self;
        let (mut d_queries, mut d_heads) = (zeros_like(&scores.queries), zeros_like(&scores.heads));
        let (width, mut loss) = (scores.heads.columns(), 0.0);
        for (sentence, heads) in answers.heads.iter().enumerate() {
            let mut d_arcs = scores.arcs(batch, sentence);
            for (word, &head) in heads.iter().enumerate() {
                loss += cross_entropy(d_arcs.row_mut(word), head);
            }
            let own = |matrix: &Matrix| matrix.gather(batch.rows(sentence), width);
            let d_own_queries = d_arcs.view().times(own(&scores.heads).view());
            let d_own_heads = d_arcs.view().transposed().times(own(&scores.queries).view());
            for (word, row) in batch.rows(sentence).enumerate() {
                add_to(d_heads.row_mut(row), d_own_heads.row(word));
                add_to(d_queries.row_mut(row), d_own_queries.row(word));
                for (head, d_score) in d_arcs.row(word).iter().enumerate() {
                    d_queries.row_mut(row)[width + distance(word, head)] += d_score;
                }
            }
        }

        let output = &scores.encoding.output;
        let mut d_dependents = zeros_like(&scores.dependents);
        linear(
            &network.query,
            &mut d_network.query,
            &scores.dependents,
            &mut d_dependents,
            &d_queries,
        );
        let d_dependents =
            unrectify(&scores.dependents, dropout.apply(Biaffine::DEPENDENT_SITE, d_dependents));
        linear(
            &network.arc_dependent,
            &mut d_network.arc_dependent,
            output,
            d_output,
            &d_dependents,
        );
        let d_heads = unrectify(&scores.heads, dropout.apply(Biaffine::HEAD_SITE, d_heads));
        linear(&network.arc_head, &mut d_network.arc_head, output, d_output, &d_heads);
        loss
    }

    fn labels(&self, d_network: &mut Biaffine, d_output: &mut Matrix) -> f32 {
        let Self { network, batch, scores, answers, dropout } = *self;
        let (hidden, mut d_labels) = network.label(scores, batch, &answers.heads, dropout);
        let loss = cross_entropies(&mut d_labels, batch, &answers.labels);
        let (mut d_hidden, mut d_as_head) = (zeros_like(&hidden), zeros_like(&hidden));
        linear(&network.labels, &mut d_network.labels, &hidden, &mut d_hidden, &d_labels);
        let d_hidden = unrectify(&hidden, dropout.apply(Biaffine::LABEL_SITE, d_hidden));
        for (sentence, heads) in answers.heads.iter().enumerate() {
            for (word, &head) in heads.iter().enumerate() {
                let d_hidden = d_hidden.row(batch.row(sentence, word));
                add_to(d_as_head.row_mut(batch.row(sentence, head)), d_hidden);
                add_to(d_network.label_distance.row_mut(distance(word, head)), d_hidden);
            }
        }
        let output = &scores.encoding.output;
        linear(
            &network.label_dependent,
            &mut d_network.label_dependent,
            output,
            d_output,
            &d_hidden,
        );
        linear(&network.label_head, &mut d_network.label_head, output, d_output, &d_as_head);
        loss
    }
}
