//! Builds the rows of a sentence from a parser's words, or from plain text.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::table::{Columns, Head, Note, Table};
use super::{TreeError, Upos, heads};
use crate::unicode;

/// A token from your own parser, for [`Sentence::from_words`](crate::Sentence::from_words).
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Word<'a> {
    columns: Columns<&'a str>,
    head: Head,
    /// Not a range, which is not `Copy`.
    span: Option<[usize; 2]>,
    confidence: Option<f32>,
}

impl<'a> Word<'a> {
    /// A word with no annotation, followed by a space.
    pub fn new(form: &'a str) -> Self {
        let columns = Columns { form, ..Columns::default() };
        Self { columns, head: Head::Unknown, span: None, confidence: None }
    }

    /// Makes the word depend on the word at index `head`, counted from 0.
    pub fn depends_on(mut self, head: usize, relation: &'a str) -> Self {
        self.head = Head::Token(head);
        self.columns.relation = relation;
        self
    }

    /// Makes the word the root of the tree.
    pub fn root(mut self) -> Self {
        self.head = Head::Root;
        self.columns.relation = "root";
        self
    }

    /// Sets the dictionary form.
    pub fn lemma(mut self, lemma: &'a str) -> Self {
        self.columns.lemma = lemma;
        self
    }

    /// Sets the universal part of speech.
    pub fn upos(mut self, upos: Upos) -> Self {
        self.columns.upos = upos.as_str();
        self
    }

    /// Sets the treebank's own tag, such as Penn's `NNS`.
    pub fn xpos(mut self, xpos: &'a str) -> Self {
        self.columns.xpos = xpos;
        self
    }

    /// Sets the morphological features, as in `Number=Plur|Person=3`.
    pub fn features(mut self, features: &'a str) -> Self {
        self.columns.features = features;
        self
    }

    /// Says which bytes of your text the word stands for.
    pub fn span(mut self, bytes: Range<usize>) -> Self {
        self.span = Some([bytes.start, bytes.end]);
        self
    }

    /// Says how likely its head and relation are to be right, from 0 to 1.
    pub fn confidence(mut self, confidence: f32) -> Self {
        self.confidence = Some(confidence);
        self
    }

    /// Says whether a space follows the word.
    pub fn space_after(mut self, space: bool) -> Self {
        self.columns.misc = if space { "" } else { "SpaceAfter=No" };
        self
    }
}

/// Why words do not make a sentence. Indices start at 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WordError {
    /// There are no words.
    #[error("a sentence needs at least one word")]
    NoWords,
    /// CoNLL-U could not hold a word.
    #[error("the word at index {index} is empty, or holds a tab or a line break")]
    #[non_exhaustive]
    Unwritable {
        /// The word.
        index: usize,
    },
    /// The sentence holds more than 64 MiB of text.
    #[error("the sentence passes the limit of {limit} bytes at index {index}")]
    #[non_exhaustive]
    TooLarge {
        /// The word that passes the limit.
        index: usize,
        /// The limit, in bytes.
        limit: usize,
    },
    /// The heads do not form a tree.
    #[error("at index {index}: {cause}")]
    #[non_exhaustive]
    Tree {
        /// The word that shows the fault.
        index: usize,
        /// The fault.
        cause: TreeError,
    },
}

/// Splits plain text by Unicode's rules for words.
pub(crate) fn tokenize(text: &str) -> impl Iterator<Item = Word<'_>> {
    let visible = text.trim_matches(unicode::is_invisible);
    visible.split_whitespace().flat_map(move |chunk| {
        let offset = chunk.as_ptr().addr() - text.as_ptr().addr();
        chunk.split_word_bound_indices().map(move |(start, piece)| {
            let end = start + piece.len();
            Word::new(piece).span(offset + start..offset + end).space_after(end == chunk.len())
        })
    })
}

/// Checks the words, and stores them in normal form C.
pub(crate) fn tabulate<'a>(
    words: impl IntoIterator<Item = Word<'a>>,
    max_bytes: usize,
) -> Result<Table, WordError> {
    let mut table = Table::default();
    for (index, word) in words.into_iter().enumerate() {
        let Columns { form, lemma, xpos, features, relation, .. } = word.columns;
        let values = [form, lemma, xpos, features, relation];
        if table.text.len() + values.iter().map(|v| v.len()).sum::<usize>() > max_bytes {
            return Err(WordError::TooLarge { index, limit: max_bytes });
        }
        if form.is_empty() || values.iter().any(|v| v.contains(['\t', '\n', '\r'])) {
            return Err(WordError::Unwritable { index });
        }
        let (form, lemma) = (unicode::composed(form), unicode::composed(lemma));
        let note =
            Note { span: word.span.map(|[start, end]| start..end), confidence: word.confidence };
        table.push(Columns { form: &form, lemma: &lemma, ..word.columns }, word.head, note);
    }
    heads::validate(&table.rows)
        .map_err(|fault| WordError::Tree { index: fault.token, cause: fault.error })?;
    Ok(table)
}
