//! Streams the sentences of a CoNLL file.

use std::fs::File;
use std::io::Read;
use std::iter::FusedIterator;
use std::path::Path;

use super::block::{Block, is_newdoc};
use super::{limits::Limits, lines::Lines};
use crate::sentence::table::CAPACITY_BYTES;
use crate::{ReadError, Sentence};

/// Streams sentences from CoNLL-U, CoNLL-U Plus, CoNLL-X or CoreNLP's seven columns.
///
/// The first row tells the format. Text is UTF-8, or UTF-16 with a byte order mark, and comes out
/// in Unicode's normal form C. The reader buffers its input and holds one sentence at a time. It
/// ends after its first error, unless told to [`keep_going`](Self::keep_going).
///
/// ```
/// use sentplan_syntax::ConllReader;
///
/// let text = "1\tRain\train\tNOUN\tNN\t_\t2\tnsubj\t_\t_\n\
///             2\tfell\tfall\tVERB\tVBD\t_\t0\troot\t_\t_\n";
/// for sentence in ConllReader::new(text.as_bytes()) {
///     let sentence = sentence?;
///     let lemmas: Vec<_> = sentence.tokens().filter_map(|token| token.lemma()).collect();
///     assert_eq!(lemmas, ["rain", "fall"]);
/// }
/// # Ok::<(), sentplan_syntax::ReadError>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct ConllReader<R> {
    pub(super) lines: Lines<R>,
    pub(super) block: Block,
    pub(super) limits: Limits,
    /// Whether the lines ahead are the rest of a faulty sentence.
    is_mid_fault: bool,
}

impl ConllReader<File> {
    /// Reads a file. Errors will name it, and so will those from splitting its sentences.
    ///
    /// # Errors
    /// If the file cannot be opened.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        Lines::open(path.as_ref()).map(Self::of_lines)
    }
}

impl<R: Read> ConllReader<R> {
    /// Reads any source of bytes, such as `text.as_bytes()` or standard input.
    pub fn new(input: R) -> Self {
        Self::of_lines(Lines::new(input))
    }

    /// Yields one error in place of each faulty sentence, or of each faulty one among
    /// [`documents`](Self::documents), and reads on. A failure of the input itself still ends it.
    ///
    /// ```
    /// use sentplan_syntax::ConllReader;
    ///
    /// let text = "# newdoc\n1\tRain\n\n# newdoc\n1\tSnow\t_\t_\t_\t_\t0\troot\t_\t_\n";
    /// let mut documents = ConllReader::new(text.as_bytes()).keep_going(true).documents();
    /// assert_eq!(documents.next().unwrap().unwrap_err().line(), Some(2));
    /// assert!(documents.next().unwrap().is_ok());
    /// ```
    pub fn keep_going(mut self, keeps_going: bool) -> Self {
        self.lines.keeps_going = keeps_going;
        self
    }

    /// Limits the length of a line, as UTF-8. The default is 64 MiB.
    pub fn max_line_bytes(mut self, limit: usize) -> Self {
        self.limits.max_line_bytes = limit;
        self
    }

    /// Limits the text of a sentence's rows and comments. The default is 64 MiB, and the most
    /// is 1 GiB.
    pub fn max_sentence_bytes(mut self, limit: usize) -> Self {
        self.limits.max_sentence_bytes = limit.min(CAPACITY_BYTES);
        self
    }

    /// Limits the tokens of a sentence. The default is 100,000.
    pub fn max_sentence_tokens(mut self, limit: usize) -> Self {
        self.limits.max_sentence_tokens = limit;
        self
    }

    /// Limits the sentences in each of the [`documents`](Self::documents). The default is
    /// 1,000,000.
    pub fn max_document_sentences(mut self, limit: usize) -> Self {
        self.limits.max_document_sentences = limit;
        self
    }

    /// Limits how many mentions may be open at once in [`Sentence::mentions`]. The default is 100.
    pub fn max_mention_depth(mut self, limit: usize) -> Self {
        self.limits.max_mention_depth = limit;
        self
    }

    fn of_lines(lines: Lines<R>) -> Self {
        Self {
            block: Block::new(lines.path()),
            lines,
            limits: Limits::default(),
            is_mid_fault: false,
        }
    }

    fn read_sentence(&mut self) -> Result<Option<Sentence>, ReadError> {
        self.block.restart();
        while let Some(line) = self.lines.next(self.limits.max_line_bytes)? {
            if self.is_mid_fault && !line.is_blank() && !is_newdoc(&line) {
                continue;
            }
            self.is_mid_fault = false;
            // Comments that stand alone go with the next sentence.
            if self.block.has_rows() && line.is_blank() {
                break;
            }
            if self.block.ends_before(&line) {
                self.lines.unread();
                break;
            }
            self.block.push(line, &self.limits).inspect_err(|_| self.is_mid_fault = true)?;
        }
        self.block.finish(&self.limits)
    }
}

impl<R: Read> Iterator for ConllReader<R> {
    type Item = Result<Sentence, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.lines.is_stopped() {
            return None;
        }
        self.read_sentence().map_err(|error| self.lines.fail(error)).transpose()
    }
}

impl<R: Read> FusedIterator for ConllReader<R> {}
