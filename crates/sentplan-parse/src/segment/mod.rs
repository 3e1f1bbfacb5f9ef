//! Cuts running text into sentences.
//!
//! The [`layout`] of the text comes first: no sentence crosses a blank line or runs into a list
//! item. Within the paragraphs that this leaves, a small network gives the odds that a sentence
//! ends at each token, so it can tell "the U.S. Army" from "in the U.S. He left", and can find
//! an end that has no full stop. A line that stops short raises those odds.

mod layout;

use std::ops::Range;

use itertools::Itertools;

use crate::model::{MAX_WORDS, Model};
use crate::network::{Batch, Dropout, best, in_batches};
use crate::vocabulary::forms;

/// A long paragraph is scored in windows of this many tokens.
const WINDOW: usize = 200;
/// The network also reads this many tokens on either side of a window.
const MARGIN: usize = 20;
/// The log odds that a break must pass. A false break does more harm than a missed one.
const THRESHOLD: f32 = 0.4;

/// The sentences, as ranges of `tokens`. None is empty, or longer than [`MAX_WORDS`].
pub(crate) fn sentences(model: &Model, text: &str, tokens: &[Range<usize>]) -> Vec<Range<usize>> {
    let paragraphs = layout::paragraphs(text, tokens);
    let mut odds = break_odds(model, text, tokens, &paragraphs);
    let mut sentences = Vec::new();
    for paragraph in paragraphs {
        layout::weigh_lines(text, &tokens[paragraph.clone()], &mut odds[paragraph.clone()]);
        let mut start = paragraph.start;
        while start < paragraph.end {
            let reach = start..paragraph.end.min(start + MAX_WORDS);
            let last = reach.clone().find(|&at| odds[at] > THRESHOLD || at + 1 == paragraph.end);
            let likeliest =
                || best(reach.skip(MAX_WORDS / 4).map(|at| (at, odds[at]))).map(|(at, _)| at);
            let end = last.or_else(likeliest).unwrap_or(start) + 1;
            sentences.push(start..end);
            start = end;
        }
    }
    sentences
}

/// For each token, the network's log odds that it ends a sentence.
fn break_odds(
    model: &Model,
    text: &str,
    tokens: &[Range<usize>],
    paragraphs: &[Range<usize>],
) -> Vec<f32> {
    struct Window {
        scored: Range<usize>,
        read: Range<usize>,
    }
    let windows = paragraphs.iter().flat_map(|paragraph| {
        paragraph.clone().step_by(WINDOW).map(|start| {
            let end = paragraph.end.min(start + WINDOW);
            let read =
                paragraph.start.max(start.saturating_sub(MARGIN))..paragraph.end.min(end + MARGIN);
            Window { scored: start..end, read }
        })
    });
    let windows = windows.collect_vec();
    let lengths = windows.iter().map(|window| window.read.len()).collect_vec();
    let odds = in_batches(&lengths, |indices| {
        let windows = indices.iter().map(|&index| &windows[index]);
        let input =
            |window: &Window| model.vocabulary.input(&forms(text, &tokens[window.read.clone()]));
        let batch = Batch::new(windows.clone().map(input).collect());
        let (_, scores) = model.breaks.forward(&batch, Dropout::NONE);
        let odds = windows.enumerate().map(|(index, Window { scored, read })| {
            let rows = batch.rows(index).skip(scored.start - read.start).take(scored.len());
            rows.map(|row| scores.row(row)[1] - scores.row(row)[0]).collect_vec()
        });
        odds.collect()
    });
    odds.concat()
}
