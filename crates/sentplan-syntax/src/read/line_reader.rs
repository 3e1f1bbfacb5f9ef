//! Streams plain text that has a sentence a line.

use std::fs::File;
use std::io::Read;
use std::iter::FusedIterator;
use std::path::Path;

use super::limits::Limits;
use super::lines::{Line, Lines};
use crate::sentence::table::CAPACITY_BYTES;
use crate::sentence::word;
use crate::unicode::{self, BYTE_ORDER_MARK};
use crate::{ReadError, ReadErrorKind, Sentence};

/// Streams documents of plain text: a sentence a line, and a blank line between documents.
///
/// Text is UTF-8, or UTF-16 with a byte order mark, and comes out in Unicode's normal form C. The
/// reader ends after its first error, unless told to [`keep_going`](Self::keep_going).
///
/// ```
/// use sentplan_syntax::LineReader;
///
/// let text = "Rye is hardy.\nRye grows fast.\n\nOtters swim.\n";
/// let documents = LineReader::new(text.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!((documents[0].len(), documents[1].len()), (2, 1));
/// # Ok::<(), sentplan_syntax::ReadError>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct LineReader<R> {
    lines: Lines<R>,
    limits: Limits,
    /// Whether the lines ahead are the rest of a faulty document.
    is_mid_fault: bool,
}

impl LineReader<File> {
    /// Reads a file. Errors will name it.
    ///
    /// # Errors
    /// If the file cannot be opened.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        Lines::open(path.as_ref()).map(Self::of_lines)
    }
}

impl<R: Read> LineReader<R> {
    /// Reads any source of bytes, such as `text.as_bytes()` or standard input.
    pub fn new(input: R) -> Self {
        Self::of_lines(Lines::new(input))
    }

    /// Yields one error in place of each faulty document, and reads on. A failure of the input
    /// itself still ends it.
    ///
    /// ```
    /// let bytes = b"Caf\xe9s close.\n\nOtters swim.\n";
    /// let mut documents = sentplan_syntax::LineReader::new(&bytes[..]).keep_going(true);
    /// assert_eq!(documents.next().unwrap().unwrap_err().line(), Some(1));
    /// assert!(documents.next().unwrap().is_ok());
    /// ```
    pub fn keep_going(mut self, keeps_going: bool) -> Self {
        self.lines.keeps_going = keeps_going;
        self
    }

    /// Limits the length of a line, as UTF-8. The default is 64 MiB, and the most is 1 GiB.
    pub fn max_line_bytes(mut self, limit: usize) -> Self {
        self.limits.max_line_bytes = limit.min(CAPACITY_BYTES);
        self
    }

    /// Limits the tokens of a line. The default is 100,000.
    pub fn max_sentence_tokens(mut self, limit: usize) -> Self {
        self.limits.max_sentence_tokens = limit;
        self
    }

    /// Limits the lines of a document. The default is 1,000,000.
    pub fn max_document_sentences(mut self, limit: usize) -> Self {
        self.limits.max_document_sentences = limit;
        self
    }

    fn of_lines(lines: Lines<R>) -> Self {
        Self { lines, limits: Limits::default(), is_mid_fault: false }
    }

    fn read_sentences(&mut self) -> Result<Vec<Sentence>, ReadError> {
        let mut sentences = Vec::new();
        while let Some(line) = self.lines.next(self.limits.max_line_bytes)? {
            let (number, limit) = (line.number, self.limits.max_document_sentences);
            if line.is_blank() {
                self.is_mid_fault = false;
                if !sentences.is_empty() {
                    break;
                }
            } else if !self.is_mid_fault {
                if sentences.len() == limit {
                    return Err(ReadError::new(number, ReadErrorKind::TooManySentences { limit }));
                }
                let sentence = sentence_of(line, self.limits.max_sentence_tokens);
                sentences.push(sentence.map_err(|kind| ReadError::new(number, kind))?);
            }
        }
        Ok(sentences)
    }
}

fn sentence_of(line: Line<'_>, max_tokens: usize) -> Result<Sentence, ReadErrorKind> {
    if let Some(kind) = line.fault {
        return Err(kind);
    }
    // A mark with no text on one side of it separates nothing.
    let text = line.text.trim_matches(unicode::is_invisible);
    if text.contains(BYTE_ORDER_MARK) {
        return Err(ReadErrorKind::MarkInLine);
    }
    if text.len() > max_tokens && word::tokenize(text).nth(max_tokens).is_some() {
        return Err(ReadErrorKind::TooManyTokens { limit: max_tokens });
    }
    Sentence::from_text_within(line.text, CAPACITY_BYTES)
        .map_err(|_| ReadErrorKind::SentenceTooLarge { limit: CAPACITY_BYTES })
}

impl<R: Read> Iterator for LineReader<R> {
    type Item = Result<Vec<Sentence>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.lines.is_stopped() {
            return None;
        }
        match self.read_sentences() {
            Ok(sentences) => (!sentences.is_empty()).then_some(Ok(sentences)),
            Err(error) => {
                self.is_mid_fault = true;
                Some(Err(self.lines.fail(error)))
            }
        }
    }
}

impl<R: Read> FusedIterator for LineReader<R> {}
