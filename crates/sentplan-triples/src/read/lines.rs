//! Turns bytes into numbered lines, whatever their encoding and line ends.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{ReadError, ReadErrorKind};

pub(super) type Input<'a> = Box<dyn Read + Send + 'a>;

pub(super) struct Line {
    pub(super) number: usize,
    pub(super) text: String,
}

/// Yields lines without their endings, and ends after its first error.
pub(super) struct Lines<'a> {
    input: BufReader<DecodeReaderBytes<BufReader<Input<'a>>, Vec<u8>>>,
    is_utf16: bool,
    max_bytes: usize,
    number: usize,
    follows_carriage_return: bool,
    has_failed: bool,
}

impl<'a> Lines<'a> {
    pub(super) fn new(input: Input<'a>, max_bytes: usize) -> Result<Self, ReadError> {
        let mut input = BufReader::new(input);
        let start = fill(&mut input)
            .map_err(|cause| ReadError::of_whole_input(ReadErrorKind::Io(cause)))?;
        // No UTF-8 text starts with either byte, so one is enough to tell.
        let is_utf16 = matches!(start.first(), Some(0xfe | 0xff));
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Ok(Self {
            input: BufReader::new(decoded),
            is_utf16,
            max_bytes,
            number: 0,
            follows_carriage_return: false,
            has_failed: false,
        })
    }

    /// All the text, each line ended by LF.
    pub(super) fn into_document(self, limit: usize) -> Result<String, ReadError> {
        let mut document = String::new();
        for line in self {
            let Line { number, text } = line?;
            if document.len() + text.len() > limit {
                return Err(ReadError::new(number, ReadErrorKind::DocumentTooLarge { limit }));
            }
            document.push_str(&text);
            document.push('\n');
        }
        Ok(document)
    }

    fn read_bytes(&mut self) -> Result<Option<Vec<u8>>, ReadErrorKind> {
        if self.follows_carriage_return
            && fill(&mut self.input).map_err(ReadErrorKind::Io)?.starts_with(b"\n")
        {
            self.input.consume(1);
        }
        let mut line = Vec::new();
        loop {
            let chunk = fill(&mut self.input).map_err(ReadErrorKind::Io)?;
            if chunk.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            let end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(chunk.len());
            if line.len() + length > self.max_bytes {
                return Err(ReadErrorKind::LineTooLong { limit: self.max_bytes });
            }
            line.extend_from_slice(&chunk[..length]);
            self.follows_carriage_return = chunk.get(length) == Some(&b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(line));
            }
        }
    }

    fn decode(&self, bytes: Vec<u8>) -> Result<Line, ReadErrorKind> {
        let mut text = String::from_utf8(bytes).map_err(|_| ReadErrorKind::Encoding)?;
        // NUL gives away UTF-16 with no mark. The decoder replaces broken UTF-16 without a word.
        if text.contains('\0') || self.is_utf16 && text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(ReadErrorKind::Encoding);
        }
        // Joined files have byte order marks in the middle too.
        text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
        Ok(Line { number: self.number, text })
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<Line, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        self.number += 1;
        let line = self.read_bytes().transpose()?.and_then(|bytes| self.decode(bytes));
        self.has_failed = line.is_err();
        Some(line.map_err(|kind| ReadError::new(self.number, kind)))
    }
}

/// The buffered bytes, which are none only at the end of the input.
fn fill<R: Read>(input: &mut BufReader<R>) -> io::Result<&[u8]> {
    while let Err(cause) = input.fill_buf() {
        if cause.kind() != io::ErrorKind::Interrupted {
            return Err(cause);
        }
    }
    Ok(input.buffer())
}
