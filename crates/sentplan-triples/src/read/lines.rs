//! Numbers the lines of a text, and limits their length.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::limits::Limits;
use super::{ReadError, ReadErrorKind};

/// The longest first. Windows makes CR CR LF of a CRLF that is written in text mode.
const LINE_ENDS: [&[u8]; 4] = [b"\r\r\n", b"\r\n", b"\r", b"\n"];

pub(super) type Input<'a> = Box<dyn Read + Send + 'a>;

pub(super) struct Line {
    pub(super) number: usize,
    pub(super) text: String,
}

/// Yields lines without their endings. A line that is too long or badly encoded is an error in
/// its place.
pub(super) struct Lines<'a> {
    input: BufReader<DecodeReaderBytes<Input<'a>, Vec<u8>>>,
    /// Read ahead as far as an LF, which is several lines if they end in CR.
    ahead: io::Cursor<Vec<u8>>,
    limits: Limits,
    number: usize,
    /// The rest of a long line is passed over only if the caller reads on, as it may never end.
    is_in_long_line: bool,
    has_failed: bool,
}

impl<'a> Lines<'a> {
    pub(super) fn new(input: Input<'a>, limits: Limits) -> Self {
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        let (input, ahead) = (BufReader::new(decoded), io::Cursor::default());
        Self { input, ahead, limits, number: 0, is_in_long_line: false, has_failed: false }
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

    /// The next line, or as much of it as shows that it is too long.
    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let length_of =
            |bytes: &[u8]| bytes.iter().take_while(|byte| !b"\r\n".contains(byte)).count();
        let rest = self.ahead.fill_buf()?;
        if !rest.ends_with(b"\n") && length_of(rest) + LINE_ENDS[0].len() > rest.len() {
            let mut bytes = rest.to_vec();
            let most = self.limits.line_bytes.saturating_add(LINE_ENDS[0].len()) - bytes.len();
            (&mut self.input).take(most as u64).read_until(b'\n', &mut bytes)?;
            self.ahead = io::Cursor::new(bytes);
        }
        let rest = self.ahead.fill_buf()?;
        let (line, after) = rest.split_at(length_of(rest));
        self.is_in_long_line = line.len() > self.limits.line_bytes;
        let ending = LINE_ENDS.iter().find(|end| after.starts_with(end) && !self.is_in_long_line);
        let (line, length) = (line.to_vec(), line.len() + ending.map_or(0, |end| end.len()));
        self.ahead.consume(length);
        Ok((length > 0).then_some(line))
    }

    fn read_text(&mut self) -> Result<Option<String>, ReadErrorKind> {
        while self.is_in_long_line {
            self.read_line().map_err(ReadErrorKind::Io)?;
        }
        let Some(bytes) = self.read_line().map_err(ReadErrorKind::Io)? else { return Ok(None) };
        if self.is_in_long_line {
            return Err(ReadErrorKind::LineTooLong { limit: self.limits.line_bytes });
        }
        if bytes.contains(&0) {
            return Err(ReadErrorKind::NotText);
        }
        let mut text = String::from_utf8(bytes).map_err(|_| ReadErrorKind::Encoding)?;
        // Joined files have byte order marks in the middle too.
        text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
        Ok(Some(text))
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<Line, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        self.number += 1;
        let number = self.number;
        Some(self.read_text().transpose()?.map(|text| Line { number, text }).map_err(|kind| {
            self.has_failed = matches!(kind, ReadErrorKind::Io(_) | ReadErrorKind::NotText);
            let error = ReadError::new(number, kind);
            if self.has_failed { error.ending_file() } else { error }
        }))
    }
}

/// Gives the line of each place in a document, for places that are asked for in order.
pub(super) struct LineCounter<'a> {
    document: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub(super) fn new(document: &'a str) -> Self {
        Self { document, offset: 0, line: 1 }
    }

    pub(super) fn line_at(&mut self, offset: usize) -> usize {
        let passed = self.document.as_bytes().get(self.offset..offset).unwrap_or_default();
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.offset = self.offset.max(offset);
        self.line
    }

    /// The line that a slice of the document starts on.
    pub(super) fn line_of(&mut self, part: &str) -> usize {
        self.line_at(part.as_ptr().addr().saturating_sub(self.document.as_ptr().addr()))
    }
}
