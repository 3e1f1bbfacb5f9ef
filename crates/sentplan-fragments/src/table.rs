//! Token storage: one string for all the text of a sentence, and offsets into it.

use crate::{Head, Tokens};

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

#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    pub(crate) columns: Columns<Span>,
    pub(crate) head: Head,
}

#[derive(Clone, Default)]
pub(crate) struct Table {
    pub(crate) text: String,
    pub(crate) rows: Vec<Row>,
}

impl Table {
    pub(crate) fn push(&mut self, columns: Columns<&str>, head: Head) {
        let columns = columns.map(|value| {
            let start = self.text.len();
            self.text.push_str(value);
            Span::new(start, self.text.len())
        });
        self.rows.push(Row { columns, head });
    }

    pub(crate) fn tokens(&self) -> Tokens<'_> {
        Tokens::new(self)
    }
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        self.tokens().eq(other.tokens())
    }
}

impl Eq for Table {}

impl std::fmt::Debug for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.tokens()).finish()
    }
}
