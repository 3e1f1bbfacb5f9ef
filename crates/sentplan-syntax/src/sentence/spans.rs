//! Finds each token in the text that it came from.

use std::borrow::Cow;
use std::ops::Range;

use super::{Sentence, attribute, penn};

/// A token as it is written: one word, or the several of a multiword token.
struct Written<'a> {
    form: &'a str,
    words: Range<usize>,
    has_space_after: bool,
}

impl Sentence {
    /// The text as it was given to [`from_text`](Self::from_text), or the `text` comment if it
    /// spells the tokens, or else the tokens joined.
    pub fn text(&self) -> Cow<'_, str> {
        let plain = self.plain_text.map(|span| span.of(&self.table.text));
        let given =
            plain.or_else(|| self.comment("text").filter(|text| self.locate(text).is_some()));
        given.map_or_else(|| self.joined().into(), Cow::from)
    }

    /// For each token, its bytes in the text that it came from, or `None` if it came from none.
    ///
    /// That text is [`text`](Self::text), unless the words came with
    /// [spans of their own](crate::Word::span) or from an [edited tree](crate::Tree::to_sentence).
    /// Words that do not spell their multiword token, as in French "du", each get all of it.
    pub fn spans(&self) -> Vec<Option<Range<usize>>> {
        let notes = &self.table.notes;
        if notes.iter().any(|note| note.span.is_some()) {
            return notes.iter().map(|note| note.span.clone()).collect();
        }
        let in_comment = self.comment("text").and_then(|text| self.locate(text));
        match in_comment.or_else(|| self.locate(&self.joined())) {
            Some(spans) => spans.into_iter().map(Some).collect(),
            None => vec![None; self.tokens().len()],
        }
    }

    fn written(&self) -> impl Iterator<Item = Written<'_>> {
        let text = &self.table.text;
        let mut multiwords = self.extras.iter().filter(|row| row.covers.is_some()).peekable();
        let mut next = 0;
        std::iter::from_fn(move || {
            let (columns, end) = match multiwords.next_if(|row| row.position == next) {
                Some(row) => (row.columns, row.covers.as_ref()?.end() + 1),
                None => (self.table.rows.get(next)?.columns, next + 1),
            };
            Some(Written {
                form: columns.form.of(text),
                words: std::mem::replace(&mut next, end)..end,
                has_space_after: attribute(columns.misc.of(text), "SpaceAfter") != Some("No"),
            })
        })
    }

    fn joined(&self) -> String {
        let (mut text, mut space) = (String::new(), "");
        for written in self.written() {
            text.extend([space, written.form]);
            space = if written.has_space_after { " " } else { "" };
        }
        text
    }

    /// `None` unless the tokens spell `text`.
    pub(crate) fn locate(&self, text: &str) -> Option<Vec<Range<usize>>> {
        let mut spans = Vec::with_capacity(self.tokens().len());
        let mut end = 0;
        for Written { form, words, .. } in self.written() {
            let form = form.trim();
            let start = text.len() - text[end..].trim_start().len();
            let length_as = |form: &str| text[start..].starts_with(form).then_some(form.len());
            end = start + length_as(form).or_else(|| length_as(&penn::unescaped(form)))?;
            let parts = self.tokens().skip(words.start).take(words.len()).map(|word| word.form());
            let is_spelled = parts.clone().flat_map(str::bytes).eq(text[start..end].bytes());
            let mut from = start;
            for part in parts {
                spans.push(if is_spelled { from..from + part.len() } else { start..end });
                from += part.len();
            }
        }
        text[end..].trim_start().is_empty().then_some(spans)
    }
}
