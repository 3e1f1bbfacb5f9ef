//! A sentence, with all that its source said of it.

use std::fmt;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use super::table::{CAPACITY_BYTES, Columns, DEFAULT_MAX_BYTES, Head, Span, Table};
use super::{Tokens, Word, WordError, comment, heads, word};

/// A sentence: at least one token, and either a valid dependency tree or no heads at all.
///
/// Comments, multiword tokens and empty nodes are kept, so that writing it loses nothing.
#[derive(Clone)]
pub struct Sentence {
    pub(crate) table: Table,
    pub(crate) comments: Vec<Span>,
    pub(crate) extras: Vec<ExtraRow>,
    /// The plain text that it was cut from.
    pub(crate) plain_text: Option<Span>,
    /// Whether its spacing holds even if every token has a space after it.
    pub(crate) has_own_spacing: bool,
    /// The line of the first row, if the sentence was read from text.
    pub(crate) line: Option<usize>,
    pub(crate) path: Option<Arc<Path>>,
    /// Its reader's limit, which applies only once mentions are asked for.
    pub(crate) max_mention_depth: usize,
    /// Which field of a mention is its entity's id, as its file declares.
    pub(crate) entity_field: usize,
}

/// A CoNLL-U row that is not part of the basic tree.
#[derive(Clone, Debug)]
pub(crate) struct ExtraRow {
    /// How many tokens come before it.
    pub(crate) position: usize,
    pub(crate) id: Span,
    pub(crate) columns: Columns<Span>,
    /// The tokens that a multiword token spells. `None` for an empty node.
    pub(crate) covers: Option<RangeInclusive<usize>>,
}

impl Sentence {
    /// Builds a sentence from the output of your own parser. Forms and lemmas are put in Unicode's
    /// normal form C.
    ///
    /// ```
    /// use sentplan_syntax::{Sentence, Word};
    ///
    /// let sentence = Sentence::from_words([
    ///     Word::new("Otters").xpos("NNS").depends_on(1, "nsubj"),
    ///     Word::new("swim").xpos("VBP").root(),
    /// ])?;
    /// assert!(sentence.is_parsed());
    /// # Ok::<(), sentplan_syntax::WordError>(())
    /// ```
    ///
    /// # Errors
    /// If there is no word, CoNLL-U could not hold one, the heads do not form a tree, or the
    /// text is larger than 64 MiB.
    pub fn from_words<'a>(words: impl IntoIterator<Item = Word<'a>>) -> Result<Self, WordError> {
        Self::of_table(word::tabulate(words, DEFAULT_MAX_BYTES)?)
    }

    /// Cuts plain text into tokens by Unicode's rules for words, and parses nothing. Forms are put
    /// in normal form C, and [`spans`](Self::spans) point into the text as it was given.
    ///
    /// ```
    /// let sentence = sentplan_syntax::Sentence::from_text(" Otters  swim.")?;
    /// assert_eq!(sentence.spans(), [Some(1..7), Some(9..13), Some(13..14)]);
    /// # Ok::<(), sentplan_syntax::WordError>(())
    /// ```
    ///
    /// # Errors
    /// If there is no word, or the tokens take more than 64 MiB.
    pub fn from_text(text: &str) -> Result<Self, WordError> {
        Self::from_text_within(text, DEFAULT_MAX_BYTES)
    }

    pub(crate) fn from_text_within(text: &str, max_bytes: usize) -> Result<Self, WordError> {
        let mut table = word::tabulate(word::tokenize(text), max_bytes)?;
        if text.len() > CAPACITY_BYTES {
            return Err(WordError::TooLarge { index: table.rows.len(), limit: CAPACITY_BYTES });
        }
        let plain_text = Some(table.store(text));
        Ok(Self { plain_text, has_own_spacing: true, ..Self::of_table(table)? })
    }

    fn of_table(table: Table) -> Result<Self, WordError> {
        if table.rows.is_empty() {
            Err(WordError::NoWords)
        } else {
            Ok(Self { table, ..Self::empty() })
        }
    }

    pub(crate) fn empty() -> Self {
        Self {
            table: Table::default(),
            comments: Vec::new(),
            extras: Vec::new(),
            plain_text: None,
            has_own_spacing: false,
            line: None,
            path: None,
            max_mention_depth: 0,
            entity_field: 0,
        }
    }

    /// The syntactic words, without multiword tokens and empty nodes.
    pub fn tokens(&self) -> Tokens<'_> {
        Tokens::new(&self.table)
    }

    /// Whether the tokens have heads.
    pub fn is_parsed(&self) -> bool {
        self.tokens().all(|token| token.head() != Head::Unknown)
    }

    /// The `sent_id` comment.
    pub fn id(&self) -> Option<&str> {
        self.comment("sent_id")
    }

    /// The value of the last `# key = value` comment with this key. A bare `# key` gives `""`.
    pub fn comment(&self, key: &str) -> Option<&str> {
        self.comments().rev().find_map(|comment| comment::value(comment, key))
    }

    /// The comment lines, without their `#`.
    pub fn comments(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator {
        self.comments.iter().map(|span| span.of(&self.table.text).trim())
    }

    /// The line of its first row, counted from 1, if it was read from text.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The file, if its reader opened one.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// The most arcs between a token and the root.
    pub fn depth(&self) -> usize {
        heads::depth(&self.table.rows)
    }

    /// How likely the head and relation of the token at `index` are to be right, if its parser said.
    pub fn confidence(&self, index: usize) -> Option<f32> {
        self.table.notes.get(index)?.confidence
    }

    /// The line that the token at `index` stands on.
    pub(crate) fn line_of(&self, index: usize) -> usize {
        self.line.unwrap_or(1) + index + self.extras.partition_point(|row| row.position <= index)
    }
}

impl fmt::Debug for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sentence")
            .field("id", &self.id())
            .field("tokens", &self.tokens().collect::<Vec<_>>())
            .finish_non_exhaustive()
    }
}
