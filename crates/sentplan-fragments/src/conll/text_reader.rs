use std::fs::File;
use std::io::Read;
use std::iter::FusedIterator;
use std::path::{Path, PathBuf};

use super::lines::Lines;
use super::{ReadError, ReadErrorKind};
use crate::Fragment;

/// Streams documents of plain text: a fragment a line, and a blank line between documents.
///
/// It ends after its first error.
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
pub struct TextReader<R> {
    lines: Option<Lines<R>>,
    line_number: usize,
    path: Option<PathBuf>,
}

impl TextReader<File> {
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

impl<R: Read> TextReader<R> {
    /// Reads any source of bytes.
    pub fn new(input: R) -> Self {
        Self { lines: Some(Lines::new(input)), line_number: 0, path: None }
    }
}

impl<R: Read> Iterator for TextReader<R> {
    type Item = Result<Vec<Fragment>, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut lines = self.lines.take()?;
        let mut fragments = Vec::new();
        loop {
            self.line_number += 1;
            let fragment = match lines.next() {
                Ok(None) => return (!fragments.is_empty()).then_some(Ok(fragments)),
                Ok(Some(line)) if line.trim().is_empty() && fragments.is_empty() => continue,
                Ok(Some(line)) if line.trim().is_empty() => break,
                Ok(Some(line)) => Fragment::from_text(line).map_err(|_| ReadErrorKind::TooLarge),
                Err(kind) => Err(kind),
            };
            match fragment {
                Ok(fragment) => fragments.push(fragment),
                Err(kind) => {
                    return Some(Err(
                        ReadError::new(self.line_number, kind).in_file(self.path.take())
                    ));
                }
            }
        }
        self.lines = Some(lines);
        Some(Ok(fragments))
    }
}

impl<R: Read> FusedIterator for TextReader<R> {}
