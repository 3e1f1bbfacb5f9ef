//! Token storage: one string for all the text of a sentence, and offsets into it.

use std::ops::Range;

/// The most text that a sentence may hold, unless its reader allows more.
pub(crate) const DEFAULT_MAX_BYTES: usize = 64 << 20;

/// The most that a reader can allow. It keeps offsets well within `u32`.
pub(crate) const CAPACITY_BYTES: usize = 1 << 30;

/// A stretch of a table's text. An empty span is a missing value.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub(crate) fn is_underscore(self, text: &str) -> bool {
        self.end - self.start == 1 && text.as_bytes()[self.start as usize] == b'_'
    }

    pub(crate) fn of(self, text: &str) -> &str {
        &text[self.start as usize..self.end as usize]
    }
}

/// The columns of one token, as spans when stored and as strings when added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Columns<T> {
    pub(crate) form: T,
    pub(crate) lemma: T,
    pub(crate) upos: T,
    pub(crate) xpos: T,
    pub(crate) features: T,
    pub(crate) relation: T,
    pub(crate) enhanced: T,
    pub(crate) misc: T,
}

impl<T> Columns<T> {
    pub(crate) fn map<U>(self, mut convert: impl FnMut(T) -> U) -> Columns<U> {
        Columns {
            form: convert(self.form),
            lemma: convert(self.lemma),
            upos: convert(self.upos),
            xpos: convert(self.xpos),
            features: convert(self.features),
            relation: convert(self.relation),
            enhanced: convert(self.enhanced),
            misc: convert(self.misc),
        }
    }
}

/// What a token depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Head {
    /// Nothing: the token is the root of its tree.
    Root,
    /// The token at this index. Indices start at 0, so this is CoNLL's HEAD less one.
    Token(usize),
    /// The text has not been parsed.
    Unknown,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    pub(crate) columns: Columns<Span>,
    pub(crate) head: Head,
}

/// What is known of a token besides its columns.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Note {
    /// Its bytes in the text that it was taken from.
    pub(crate) span: Option<Range<usize>>,
    pub(crate) confidence: Option<f32>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    pub(crate) text: String,
    pub(crate) rows: Vec<Row>,
    /// One for each row, or none at all.
    pub(crate) notes: Vec<Note>,
}

impl Table {
    pub(crate) fn push(&mut self, columns: Columns<&str>, head: Head, note: Note) {
        let columns = columns.map(|value| self.store(value));
        self.rows.push(Row { columns, head });
        self.notes.push(note);
    }

    pub(crate) fn store(&mut self, value: &str) -> Span {
        let start = self.text.len();
        self.text.push_str(value);
        Span::new(start, self.text.len())
    }
}
