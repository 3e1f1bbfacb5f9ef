//! Streams documents of plain fragments.

use std::fs::File;
use std::io::Read;
use std::iter::FusedIterator;
use std::path::Path;

use sentplan_syntax::{LineReader, ReadError};

use crate::Fragment;

/// Streams documents of plain text: a fragment a line, and a blank line between documents.
///
/// Text is UTF-8, or UTF-16 with a byte order mark, and comes out in Unicode's normal form C. The
/// reader ends after its first error, unless told to [`keep_going`](Self::keep_going).
///
/// ```
/// use sentplan_fragments::TextReader;
///
/// let text = "Rye is hardy.\nRye grows fast.\n\nOtters swim.\n";
/// let documents = TextReader::new(text.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!((documents[0].len(), documents[1].len()), (2, 1));
/// # Ok::<(), sentplan_fragments::ReadError>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct TextReader<R>(LineReader<R>);

impl TextReader<File> {
    /// Reads a file. Errors will name it.
    ///
    /// # Errors
    /// If the file cannot be opened.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        LineReader::open(path).map(Self)
    }
}

impl<R: Read> TextReader<R> {
    /// Reads any source of bytes, such as `text.as_bytes()` or standard input.
    pub fn new(input: R) -> Self {
        Self(LineReader::new(input))
    }

    /// Yields one error in place of each faulty document, and reads on. A failure of the input
    /// itself still ends it.
    ///
    /// ```
    /// let bytes = b"Caf\xe9s close.\n\nOtters swim.\n";
    /// let mut documents = sentplan_fragments::TextReader::new(&bytes[..]).keep_going(true);
    /// assert_eq!(documents.next().unwrap().unwrap_err().line(), Some(1));
    /// assert!(documents.next().unwrap().is_ok());
    /// ```
    pub fn keep_going(self, keeps_going: bool) -> Self {
        Self(self.0.keep_going(keeps_going))
    }

    /// Limits the length of a line, as UTF-8. The default is 64 MiB, and the most is 1 GiB.
    pub fn max_line_bytes(self, limit: usize) -> Self {
        Self(self.0.max_line_bytes(limit))
    }

    /// Limits the tokens of a line. The default is 100,000.
    pub fn max_sentence_tokens(self, limit: usize) -> Self {
        Self(self.0.max_sentence_tokens(limit))
    }

    /// Limits the lines, and so the fragments, of a document. The default is 1,000,000.
    pub fn max_document_sentences(self, limit: usize) -> Self {
        Self(self.0.max_document_sentences(limit))
    }
}

impl<R: Read> Iterator for TextReader<R> {
    type Item = Result<Vec<Fragment>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let fragment = |sentence| Fragment { sentence: Some(sentence) };
        self.0.next().map(|document| Ok(document?.into_iter().map(fragment).collect()))
    }
}

impl<R: Read> FusedIterator for TextReader<R> {}
