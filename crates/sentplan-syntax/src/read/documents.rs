//! Gathers a reader's sentences into documents.

use std::io::Read;
use std::iter::FusedIterator;

use super::ConllReader;
use crate::{Document, ReadError, ReadErrorKind, Sentence};

/// Streams documents. Made by [`ConllReader::documents`].
#[derive(Debug)]
#[must_use]
pub struct Documents<R> {
    reader: ConllReader<R>,
    first_of_next: Option<Result<Sentence, ReadError>>,
    /// Whether the sentences ahead are the rest of a faulty document.
    is_mid_fault: bool,
}

impl<R: Read> ConllReader<R> {
    /// Gathers the sentences into documents. Input with no `# newdoc` comment is one document.
    pub fn documents(self) -> Documents<R> {
        Documents { reader: self, first_of_next: None, is_mid_fault: false }
    }
}

impl<R: Read> Documents<R> {
    fn read_sentences(&mut self) -> Result<Vec<Sentence>, ReadError> {
        let mut sentences = Vec::new();
        while let Some(sentence) = self.first_of_next.take().or_else(|| self.reader.next()) {
            if self.reader.block.starts_document() {
                self.is_mid_fault = false;
                if !sentences.is_empty() {
                    self.first_of_next = Some(sentence);
                    break;
                }
            }
            if self.is_mid_fault && !sentence.as_ref().is_err_and(ReadError::is_final) {
                continue;
            }
            let (sentence, limit) = (sentence?, self.reader.limits.max_document_sentences);
            if sentences.len() == limit {
                let kind = ReadErrorKind::TooManySentences { limit };
                return Err(self.reader.lines.fail(ReadError::new(sentence.line_of(0), kind)));
            }
            sentences.push(sentence);
        }
        Ok(sentences)
    }
}

impl<R: Read> Iterator for Documents<R> {
    type Item = Result<Document, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let sentences = self.read_sentences();
        self.is_mid_fault = sentences.is_err();
        sentences.map(|all| (!all.is_empty()).then(|| Document::new(all))).transpose()
    }
}

impl<R: Read> FusedIterator for Documents<R> {}
