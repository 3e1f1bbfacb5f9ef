//! Which input each stretch of a plan's text stands for.

use std::ops::Range;

use itertools::Itertools;
use sentplan_syntax::Text;
use serde::{Deserialize, Serialize};

/// A stretch of the output, and the stretch of one input item that it stands for.
///
/// Its words may have been inflected or recased, or a pronoun may stand for them. Words that the
/// planner supplied, such as "and", are in no span.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Span {
    pub(crate) output: Range<usize>,
    pub(crate) item: usize,
    pub(crate) input: Range<usize>,
}

impl Span {
    /// Its bytes in the text of the sentence or plan that gave it.
    pub fn output(&self) -> Range<usize> {
        self.output.clone()
    }

    /// The index of the input item.
    pub fn item(&self) -> usize {
        self.item
    }

    /// The bytes that it stands for, in that item's text.
    pub fn input(&self) -> Range<usize> {
        self.input.clone()
    }

    /// The same span in a text where `offset` bytes come before its own.
    pub(crate) fn shifted(&self, offset: usize) -> Self {
        let [start, end] = [self.output.start, self.output.end].map(|at| at.saturating_add(offset));
        Self { output: start..end, ..self.clone() }
    }

    /// The spans of a text. `item` turns the text's numbering of items into the plan's.
    pub(crate) fn all_in(text: &Text, item: impl Fn(usize) -> usize) -> Vec<Self> {
        let words = text.words().iter().map(|word| {
            let source = word.source.as_ref()?;
            let (output, input) = (word.bytes.clone(), source.bytes.clone());
            Some(Self { output, item: item(source.item), input })
        });
        let runs = words.coalesce(|run, word| match (run, word) {
            (Some(run), Some(word)) if run.is_continued_by(&word) => Ok(Some(Self {
                output: run.output.start..word.output.end,
                item: run.item,
                input: run.input.start..word.input.end,
            })),
            parted => Err(parted),
        });
        runs.flatten().collect()
    }

    /// Whether the next word is as far on in the input as it is in the output.
    fn is_continued_by(&self, word: &Self) -> bool {
        let gap = word.output.start - self.output.end;
        self.item == word.item && self.input.end + gap == word.input.start
    }
}

#[cfg(test)]
mod tests {
    use sentplan_syntax::{Scheme, Sentence, Tree};

    use super::*;

    #[test]
    fn words_that_follow_each_other_on_both_sides_are_one_span() {
        let sentence = Sentence::from_text("sea otters  swim").unwrap();
        let text = Tree::from_sentence(&sentence, Scheme::UdV2).to_text();
        let spans = [(0..10, 0..10), (11..15, 12..16)].map(|(output, input)| Span {
            output,
            item: 7,
            input,
        });
        assert_eq!(Span::all_in(&text, |_| 7), spans);
    }
}
