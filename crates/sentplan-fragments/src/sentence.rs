use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use crate::table::{Columns, DEFAULT_MAX_BYTES, Span, Table};
use crate::{Head, Mention, ReadError, Tokens, Word, WordError, comment, coreference, word};

/// A sentence: at least one token, and either a valid dependency tree or no heads at all.
///
/// Comments, multiword tokens and empty nodes are kept, so that writing it loses nothing.
#[derive(Clone, Debug)]
pub struct Sentence {
    pub(crate) table: Table,
    pub(crate) comments: Vec<Span>,
    pub(crate) extras: Vec<ExtraRow>,
    /// The line of the first row, if the sentence was read from text.
    pub(crate) line: Option<usize>,
    pub(crate) path: Option<Arc<Path>>,
    /// Its reader's limit, which applies only once mentions are asked for.
    pub(crate) max_mention_depth: usize,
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
    /// use sentplan_fragments::{Sentence, Word};
    ///
    /// let sentence = Sentence::from_words([
    ///     Word::new("Otters").xpos("NNS").depends_on(1, "nsubj"),
    ///     Word::new("swim").xpos("VBP").root(),
    /// ])?;
    /// assert!(sentence.is_parsed());
    /// # Ok::<(), sentplan_fragments::WordError>(())
    /// ```
    ///
    /// # Errors
    /// If there is no word, CoNLL-U could not hold one, the heads do not form a tree, or the
    /// text is larger than 64 MiB.
    pub fn from_words<'a>(words: impl IntoIterator<Item = Word<'a>>) -> Result<Self, WordError> {
        let table = word::tabulate(words, DEFAULT_MAX_BYTES)?;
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
            line: None,
            path: None,
            max_mention_depth: 0,
        }
    }

    /// The syntactic words, without multiword tokens and empty nodes.
    pub fn tokens(&self) -> Tokens<'_> {
        self.table.tokens()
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

    /// The entity mentions in CorefUD's `Entity=` attributes, in the order in which they start.
    ///
    /// ```
    /// use sentplan_fragments::ConllReader;
    ///
    /// let text = "1\tIt\tit\tPRON\t_\t_\t2\tnsubj\t_\tEntity=(e7-object-1)\n\
    ///             2\tfell\tfall\tVERB\t_\t_\t0\troot\t_\t_\n";
    /// for sentence in ConllReader::new(text.as_bytes()) {
    ///     let mentions = sentence?.mentions()?;
    ///     assert_eq!((mentions[0].entity(), mentions[0].tokens()), ("e7", &[0][..]));
    /// }
    /// # Ok::<(), sentplan_fragments::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// If the brackets do not match within the sentence, or nest deeper than the reader's
    /// [`max_mention_depth`](crate::ConllReader::max_mention_depth).
    pub fn mentions(&self) -> Result<Vec<Mention>, ReadError> {
        coreference::mentions(self).map_err(|error| error.in_file(self.path.clone()))
    }

    /// The line that the token at `index` stands on.
    pub(crate) fn line_of(&self, index: usize) -> usize {
        self.line.unwrap_or(1) + index + self.extras.partition_point(|row| row.position <= index)
    }
}
