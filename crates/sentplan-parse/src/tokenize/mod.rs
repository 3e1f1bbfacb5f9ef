//! Cuts text into the words of Universal Dependencies' English treebanks.
//!
//! White space cuts the text into chunks, and [`rules`] take tokens off the front of each chunk:
//! `(don't)` gives `(`, `do`, `n't` and `)`. A token is a range of the untouched text, and the
//! tokens hold every character but white space and invisible marks that stand alone.

mod rules;
#[cfg(test)]
mod tests;

use std::ops::Range;

use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

use crate::spelling::{is_invisible, plain_mark};

/// A longer run with no white space is cut, which bounds the size of a token and of a sentence.
const MAX_CHUNK_BYTES: usize = 4096;

/// The byte ranges of the tokens.
pub(crate) fn tokenize(text: &str) -> Vec<Range<usize>> {
    let mut tokens = Vec::new();
    let (mut starts, mut letters) = (Vec::new(), Vec::new());
    let mut chunks = chunks(text).peekable();
    while let Some(chunk) = chunks.next() {
        starts.clear();
        letters.clear();
        // The rules see one character for each grapheme, so they cannot cut an accent or an emoji.
        for (at, grapheme) in text[chunk.clone()].grapheme_indices(true) {
            if let Some(first) = grapheme.chars().find(|&c| !is_invisible(c)) {
                starts.push(chunk.start + if starts.is_empty() { 0 } else { at });
                letters.push(plain_mark(first));
            }
        }
        starts.push(chunk.end);

        let following = chunks.peek().map_or("", |next| &text[next.clone()]);
        let mut at = 0;
        while at < letters.len() {
            let length = rules::token_length(&letters[..at], &letters[at..], following);
            tokens.push(starts[at]..starts[at + length]);
            at += length;
        }
    }
    tokens
}

fn chunks(text: &str) -> impl Iterator<Item = Range<usize>> {
    let start = text.len() - text.trim_start_matches('\u{feff}').len();
    let solid = text.char_indices().filter(move |&(at, c)| at >= start && !c.is_whitespace());
    solid.map(|(at, c)| at..at + c.len_utf8()).coalesce(|chunk, next| {
        if chunk.end == next.start && chunk.len() < MAX_CHUNK_BYTES {
            Ok(chunk.start..next.end)
        } else {
            Err((chunk, next))
        }
    })
}
