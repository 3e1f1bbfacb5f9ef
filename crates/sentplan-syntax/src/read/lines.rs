//! Numbers the lines of a text, and limits their length.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::sync::Arc;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::unicode::{BYTE_ORDER_MARK, is_invisible};
use crate::{ReadError, ReadErrorKind};

const BUFFER_BYTES: usize = 1 << 16;

/// CR CR LF, which is a CRLF that was converted once more.
const MAX_ENDING_BYTES: usize = 3;

/// A line without its ending.
pub(super) struct Line<'a> {
    pub(super) number: usize,
    /// If there is a fault, as much as could be read.
    pub(super) text: &'a str,
    pub(super) fault: Option<ReadErrorKind>,
}

impl Line<'_> {
    pub(super) fn is_blank(&self) -> bool {
        self.fault.is_none() && self.text.chars().all(is_invisible)
    }
}

/// A faulty line does not keep the next from being read.
pub(super) struct Lines<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    path: Option<Arc<Path>>,
    /// Read ahead as far as an LF, which is several lines if they end in CR.
    bytes: Vec<u8>,
    line_start: usize,
    next_start: usize,
    number: usize,
    /// The rest of a long line is passed over only if the caller reads on, as it may never end.
    is_in_long_line: bool,
    /// Whether the reader is to go on after a fault.
    pub(super) keeps_going: bool,
    is_stopped: bool,
}

impl Lines<File> {
    pub(super) fn open(path: &Path) -> Result<Self, ReadError> {
        let named = Some(path.into());
        match File::open(path) {
            Ok(file) => Ok(Self { path: named, ..Self::new(file) }),
            Err(cause) => Err(ReadError::unreadable(cause).in_file(named)),
        }
    }
}

impl<R: Read> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        Self {
            input: BufReader::with_capacity(BUFFER_BYTES, decoded),
            path: None,
            bytes: Vec::new(),
            line_start: 0,
            next_start: 0,
            number: 0,
            is_in_long_line: false,
            keeps_going: false,
            is_stopped: false,
        }
    }

    pub(super) fn path(&self) -> Option<Arc<Path>> {
        self.path.clone()
    }

    /// Names the file in an error, and stops the reader unless it is to go on.
    pub(super) fn fail(&mut self, error: ReadError) -> ReadError {
        self.is_stopped |= !self.keeps_going || error.is_final();
        error.in_file(self.path())
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// The next line, or `None` at the end of the input.
    pub(super) fn next(&mut self, max_bytes: usize) -> Result<Option<Line<'_>>, ReadError> {
        while self.is_in_long_line {
            self.advance(max_bytes).map_err(ReadError::unreadable)?;
        }
        let length = self.advance(max_bytes).map_err(ReadError::unreadable)?;
        if self.line_start == self.next_start {
            return Ok(None);
        }
        self.number += 1;
        let bytes = &self.bytes[self.line_start..][..length];
        let text = str::from_utf8(bytes)
            .unwrap_or_else(|_| bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid()));
        // A NUL betrays UTF-16 with no mark. A line that was cut short may end inside a character.
        let is_undecodable = text.len() < length && !self.is_in_long_line;
        let fault = if is_undecodable || memchr::memchr(0, bytes).is_some() {
            Some(ReadErrorKind::Encoding)
        } else {
            self.is_in_long_line.then_some(ReadErrorKind::LineTooLong { limit: max_bytes })
        };
        // Joined files have byte order marks in the middle too.
        let text = text.trim_start_matches(BYTE_ORDER_MARK);
        Ok(Some(Line { number: self.number, text, fault }))
    }

    /// Makes the line just read the next one again.
    pub(super) fn unread(&mut self) {
        self.next_start = self.line_start;
        self.number -= 1;
        self.is_in_long_line = false;
    }

    /// Passes a line, or as much as shows that it exceeds `max_bytes`, and gives the length passed.
    fn advance(&mut self, max_bytes: usize) -> io::Result<usize> {
        let length_of = |bytes: &[u8]| memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len());
        let rest = &self.bytes[self.next_start..];
        if !rest.ends_with(b"\n") && length_of(rest) + MAX_ENDING_BYTES > rest.len() {
            let most = max_bytes.saturating_add(MAX_ENDING_BYTES).saturating_sub(rest.len());
            self.bytes.drain(..std::mem::take(&mut self.next_start));
            (&mut self.input).take(most as u64).read_until(b'\n', &mut self.bytes)?;
        }
        self.line_start = self.next_start;
        let length = length_of(&self.bytes[self.line_start..]);
        self.is_in_long_line = length > max_bytes;
        let ending = match self.bytes[self.line_start + length..] {
            _ if self.is_in_long_line => 0,
            [] => 0,
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        self.next_start += length + ending;
        Ok(length)
    }
}

impl<R> fmt::Debug for Lines<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lines")
            .field("path", &self.path)
            .field("number", &self.number)
            .finish_non_exhaustive()
    }
}
