//! Finds what stands in quotation marks, and tells speech from a title.

use std::ops::Range;

use super::tree::Clause;

impl Clause<'_> {
    /// Whether `word` stands in quotation marks with other words than those of its own phrase.
    pub(crate) fn is_quoted(&self, word: usize) -> bool {
        let phrase = self.noun_phrase(word);
        self.quotations().any(|quoted| quoted.contains(&word) && quoted.start < phrase.start)
    }

    /// The quotation marks around `word`, if they enclose speech and not only a title.
    pub(crate) fn speech_around(&self, word: usize) -> Option<Range<usize>> {
        self.speeches().find(|speech| speech.contains(&word))
    }

    pub(crate) fn has_speech(&self) -> bool {
        self.speeches().next().is_some()
    }

    fn speeches(&self) -> impl Iterator<Item = Range<usize>> {
        self.quotations().filter(|quoted| {
            quoted.contains(&self.root())
                || self.nodes()[quoted.clone()]
                    .iter()
                    .any(|word| word.is_verb() && !word.is_capitalized())
        })
    }

    fn quotations(&self) -> impl Iterator<Item = Range<usize>> {
        let openings =
            (0..self.len()).filter(|&mark| self[mark].opens() && !self[mark].is_bracket());
        openings.map(|mark| mark..self.counterpart(mark).unwrap_or(self.len()))
    }
}
