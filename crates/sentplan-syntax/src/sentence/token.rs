//! Views of the rows of a sentence.

use std::{fmt, iter::FusedIterator, slice};

use super::Upos;
use super::table::{Columns, Head, Row, Span, Table};

/// One syntactic word of a [`Sentence`](crate::Sentence).
///
/// A column that holds `_` is `None`.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    text: &'a str,
    row: &'a Row,
}

impl<'a> Token<'a> {
    /// The word as written.
    pub fn form(self) -> &'a str {
        self.row.columns.form.of(self.text)
    }

    /// The dictionary form.
    pub fn lemma(self) -> Option<&'a str> {
        self.optional(self.row.columns.lemma)
    }

    /// The universal part of speech, if the column holds one.
    pub fn upos(self) -> Option<Upos> {
        Upos::parse(self.row.columns.upos.of(self.text))
    }

    /// The treebank's own tag, such as Penn's `NNS`.
    pub fn xpos(self) -> Option<&'a str> {
        self.optional(self.row.columns.xpos)
    }

    /// The value of a morphological feature: `feature("Number")` may be `Some("Plur")`.
    pub fn feature(self, name: &str) -> Option<&'a str> {
        attribute(self.row.columns.features.of(self.text), name)
    }

    /// What the token depends on.
    pub fn head(self) -> Head {
        self.row.head
    }

    /// The label of the arc from its head.
    pub fn relation(self) -> Option<&'a str> {
        self.optional(self.row.columns.relation)
    }

    /// The value of an attribute in the MISC column.
    pub fn misc(self, name: &str) -> Option<&'a str> {
        attribute(self.row.columns.misc.of(self.text), name)
    }

    /// False if the token is marked `SpaceAfter=No`.
    pub fn has_space_after(self) -> bool {
        self.misc("SpaceAfter") != Some("No")
    }

    pub(crate) fn columns(self) -> Columns<&'a str> {
        self.row.columns.map(|span| span.of(self.text))
    }

    fn optional(self, span: Span) -> Option<&'a str> {
        Some(span.of(self.text)).filter(|value| !value.is_empty())
    }
}

/// Looks `name` up in a list such as `Number=Plur|Person=3`.
pub(crate) fn attribute<'a>(list: &'a str, name: &str) -> Option<&'a str> {
    list.split('|').find_map(|entry| entry.strip_prefix(name)?.strip_prefix('='))
}

impl PartialEq for Token<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.head() == other.head() && self.columns() == other.columns()
    }
}

impl Eq for Token<'_> {}

impl fmt::Debug for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Token")
            .field("form", &self.form())
            .field("upos", &self.upos())
            .field("head", &self.head())
            .field("relation", &self.relation())
            .finish_non_exhaustive()
    }
}

/// The tokens of a sentence, in order. The default has none.
#[derive(Clone, Debug, Default)]
pub struct Tokens<'a> {
    text: &'a str,
    rows: slice::Iter<'a, Row>,
}

impl<'a> Tokens<'a> {
    pub(crate) fn new(table: &'a Table) -> Self {
        Self { text: &table.text, rows: table.rows.iter() }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.nth(0)
    }

    fn nth(&mut self, n: usize) -> Option<Token<'a>> {
        self.rows.nth(n).map(|row| Token { text: self.text, row })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.rows.size_hint()
    }
}

impl DoubleEndedIterator for Tokens<'_> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.rows.next_back().map(|row| Token { text: self.text, row })
    }
}

impl ExactSizeIterator for Tokens<'_> {}

impl FusedIterator for Tokens<'_> {}
