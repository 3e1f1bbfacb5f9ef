//! Turns bytes into numbered lines, whatever their encoding and line ends.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::limits::Limits;
use super::{ReadError, ReadErrorKind};

pub(super) type Input<'a> = Box<dyn Read + Send + 'a>;

pub(super) struct Line {
    pub(super) number: usize,
    pub(super) text: String,
}

/// Yields lines without their endings. A line that is too long or badly encoded is an error in
/// its place.
pub(super) struct Lines<'a> {
    input: BufReader<DecodeReaderBytes<BufReader<Input<'a>>, Vec<u8>>>,
    is_utf16: bool,
    limits: Limits,
    number: usize,
    place: Place,
}

/// Where the input stands between two lines.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    LineStart,
    AfterCarriageReturn,
    /// The rest is passed over only if the caller reads on, as it may never end.
    InRefusedLine,
    End,
}

impl<'a> Lines<'a> {
    pub(super) fn new(input: Input<'a>, limits: Limits) -> Result<Self, ReadError> {
        let mut input = BufReader::new(input);
        // No UTF-8 text starts with either byte, so one is enough to tell.
        let start = fill(&mut input).map_err(ReadError::of_whole_input)?;
        let is_utf16 = matches!(start.first(), Some(0xfe | 0xff));
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        let input = BufReader::new(decoded);
        Ok(Self { input, is_utf16, limits, number: 0, place: Place::LineStart })
    }

    /// All the text, each line ended by LF.
    pub(super) fn into_document(self) -> Result<String, ReadError> {
        let (limits, mut document) = (self.limits, String::new());
        for line in self {
            let Line { number, text } = line?;
            let size = limits.check_document_bytes(document.len() + text.len());
            size.map_err(|kind| ReadError::new(number, kind))?;
            document.push_str(&text);
            document.push('\n');
        }
        Ok(document)
    }

    fn read_line(&mut self) -> Result<Option<Vec<u8>>, ReadErrorKind> {
        if self.place == Place::InRefusedLine {
            self.pass_line(|_| Ok(()))?;
        }
        if self.place == Place::AfterCarriageReturn {
            // CR CR LF is one line end: Windows makes it of a CRLF that is written in text mode.
            let is_doubled = self.take(b'\r')?;
            if !self.take(b'\n')? && is_doubled {
                return Ok(Some(Vec::new()));
            }
        }
        let (limit, mut line) = (self.limits.line_bytes, Vec::new());
        self.pass_line(|part| {
            if line.len() + part.len() > limit {
                return Err(ReadErrorKind::LineTooLong { limit });
            }
            line.extend_from_slice(part);
            Ok(())
        })?;
        Ok((self.place != Place::End || !line.is_empty()).then_some(line))
    }

    /// Hands the rest of the line to `accept` in parts, and moves past its first CR or LF.
    fn pass_line(
        &mut self,
        mut accept: impl FnMut(&[u8]) -> Result<(), ReadErrorKind>,
    ) -> Result<(), ReadErrorKind> {
        self.place = Place::InRefusedLine;
        while self.place == Place::InRefusedLine {
            let chunk = fill(&mut self.input)?;
            let end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(chunk.len());
            accept(&chunk[..length])?;
            self.place = match chunk.get(length) {
                Some(b'\r') => Place::AfterCarriageReturn,
                Some(_) => Place::LineStart,
                None if chunk.is_empty() => Place::End,
                None => Place::InRefusedLine,
            };
            self.input.consume(length + usize::from(end.is_some()));
        }
        Ok(())
    }

    /// Moves past `byte` if it comes next.
    fn take(&mut self, byte: u8) -> Result<bool, ReadErrorKind> {
        let is_next = fill(&mut self.input)?.first() == Some(&byte);
        self.input.consume(usize::from(is_next));
        Ok(is_next)
    }

    fn decode(&self, bytes: Vec<u8>) -> Result<Line, ReadErrorKind> {
        if bytes.contains(&0) {
            return Err(ReadErrorKind::NotText);
        }
        let mut text = String::from_utf8(bytes).map_err(|_| ReadErrorKind::Encoding)?;
        // The decoder replaces broken UTF-16 without a word.
        if self.is_utf16 && text.contains(char::REPLACEMENT_CHARACTER) {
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
        if self.place == Place::End {
            return None;
        }
        self.number += 1;
        let line = self.read_line().transpose()?.and_then(|bytes| self.decode(bytes));
        Some(line.map_err(|kind| match kind {
            ReadErrorKind::Io(_) | ReadErrorKind::NotText => {
                self.place = Place::End;
                ReadError::new(self.number, kind).ending_file()
            }
            _ => ReadError::new(self.number, kind),
        }))
    }
}

/// The buffered bytes, which are none only at the end of the input.
fn fill<R: Read>(input: &mut BufReader<R>) -> Result<&[u8], ReadErrorKind> {
    while let Err(cause) = input.fill_buf() {
        if cause.kind() != io::ErrorKind::Interrupted {
            return Err(ReadErrorKind::Io(cause));
        }
    }
    Ok(input.buffer())
}
