use std::fs::File;
use std::io::Read;
use std::iter::FusedIterator;
use std::path::{Path, PathBuf};

use super::{ReadError, block::Block, lines::Lines};
use crate::{Document, Sentence};

/// Streams sentences from CoNLL-U, CoNLL-X or CoreNLP's seven columns.
///
/// The first row tells the format. The reader buffers its input, holds one sentence at a
/// time, and ends after its first error.
///
/// ```
/// use sentplan_fragments::ConllReader;
///
/// let text = "1\tRain\train\tNOUN\tNN\t_\t2\tnsubj\t_\t_\n\
///             2\tfell\tfall\tVERB\tVBD\t_\t0\troot\t_\t_\n";
/// for sentence in ConllReader::new(text.as_bytes()) {
///     let sentence = sentence?;
///     let lemmas: Vec<_> = sentence.tokens().filter_map(|token| token.lemma()).collect();
///     assert_eq!(lemmas, ["rain", "fall"]);
/// }
/// # Ok::<(), sentplan_fragments::ReadError>(())
/// ```
#[derive(Debug)]
pub struct ConllReader<R> {
    lines: Lines<R>,
    line_number: usize,
    block: Block,
    path: Option<PathBuf>,
    ended: bool,
}

impl ConllReader<File> {
    /// Reads a file. Errors will name it.
    ///
    /// # Errors
    /// If the file cannot be opened.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        let path = path.as_ref();
        let file = File::open(path).map_err(|cause| ReadError::unopened(path, cause))?;
        Ok(Self { path: Some(path.into()), ..Self::new(file) })
    }
}

impl<R: Read> ConllReader<R> {
    /// Reads any source of bytes, such as `text.as_bytes()` or standard input.
    pub fn new(input: R) -> Self {
        Self {
            lines: Lines::new(input),
            line_number: 0,
            block: Block::new(),
            path: None,
            ended: false,
        }
    }

    /// Gathers the sentences into documents. Input with no `# newdoc` comment is one document.
    pub fn documents(self) -> Documents<R> {
        Documents { sentences: self, first_of_next: None }
    }

    fn read_sentence(&mut self) -> Result<Option<Sentence>, ReadError> {
        loop {
            self.line_number += 1;
            match self.lines.next().map_err(|kind| ReadError::new(self.line_number, kind))? {
                Some(line) if !line.trim_start().is_empty() => {
                    self.block.push(line, self.line_number)?;
                }
                // Comments that stand alone go with the next sentence.
                Some(_) if !self.block.has_rows() => {}
                _ => return self.block.finish(),
            }
        }
    }
}

impl<R: Read> Iterator for ConllReader<R> {
    type Item = Result<Sentence, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let next = self.read_sentence().map_err(|error| error.in_file(self.path.take()));
        self.ended = !matches!(next, Ok(Some(_)));
        next.transpose()
    }
}

impl<R: Read> FusedIterator for ConllReader<R> {}

/// Streams documents. Made by [`ConllReader::documents`].
#[derive(Debug)]
pub struct Documents<R> {
    sentences: ConllReader<R>,
    first_of_next: Option<Sentence>,
}

impl<R: Read> Iterator for Documents<R> {
    type Item = Result<Document, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut sentences = Vec::from_iter(self.first_of_next.take());
        for sentence in &mut self.sentences {
            match sentence {
                Ok(sentence) if sentence.starts_document() && !sentences.is_empty() => {
                    self.first_of_next = Some(sentence);
                    break;
                }
                Ok(sentence) => sentences.push(sentence),
                Err(error) => return Some(Err(error)),
            }
        }
        (!sentences.is_empty()).then(|| Ok(Document::new(sentences)))
    }
}

impl<R: Read> FusedIterator for Documents<R> {}
