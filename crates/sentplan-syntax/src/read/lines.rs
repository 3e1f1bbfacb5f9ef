//! Turns bytes into numbered lines, whatever their encoding and line ends.

use std::fmt;
use std::fs::File;
use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{Decoder, DecoderResult, UTF_8};

use crate::unicode::{BYTE_ORDER_MARK, is_invisible};
use crate::{ReadError, ReadErrorKind};

const CHUNK_BYTES: usize = 1 << 16;

/// Stands for bytes that do not decode. A real NUL is a fault too: it betrays unmarked UTF-16.
const UNDECODABLE: char = '\0';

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
    input: BufReader<R>,
    path: Option<Arc<Path>>,
    /// `None` once the input has ended or failed.
    decoder: Option<Decoder>,
    /// The current line, and at most a chunk more.
    text: String,
    line_start: usize,
    next_start: usize,
    number: usize,
    /// Whether `next_start` lies inside a line that was too long.
    is_mid_line: bool,
    /// Spares clean input a search of every line.
    has_undecodable: bool,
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
        Self {
            input: BufReader::with_capacity(CHUNK_BYTES, input),
            path: None,
            decoder: Some(UTF_8.new_decoder()),
            text: String::new(),
            line_start: 0,
            next_start: 0,
            number: 0,
            is_mid_line: false,
            has_undecodable: false,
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
        while self.is_mid_line {
            self.advance(0)?;
        }
        let length = self.advance(max_bytes)?;
        if self.line_start == self.next_start {
            return Ok(None);
        }
        self.number += 1;
        let text = &self.text[self.line_start..][..length];
        let fault = if self.has_undecodable && text.contains(UNDECODABLE) {
            Some(ReadErrorKind::Encoding)
        } else if length > max_bytes {
            Some(ReadErrorKind::LineTooLong { limit: max_bytes })
        } else {
            None
        };
        // Joined files have byte order marks in the middle too.
        let text = text.trim_start_matches(BYTE_ORDER_MARK);
        Ok(Some(Line { number: self.number, text, fault }))
    }

    /// Makes the line just read the next one again.
    pub(super) fn unread(&mut self) {
        self.next_start = self.line_start;
        self.number -= 1;
        self.is_mid_line = false;
    }

    /// Passes a line, or its start if that exceeds `max_bytes`, and gives the length passed.
    fn advance(&mut self, max_bytes: usize) -> Result<usize, ReadError> {
        self.line_start = self.next_start;
        self.is_mid_line = false;
        let mut length = 0;
        loop {
            let unseen = &self.text.as_bytes()[self.line_start + length..];
            let (content, rest) =
                unseen.split_at(memchr::memchr2(b'\n', b'\r', unseen).unwrap_or(unseen.len()));
            length += content.len();
            let ending = match rest {
                [] | [b'\r'] | [b'\r', b'\r'] if self.decoder.is_some() => {
                    if length <= max_bytes {
                        self.decode_chunk()?;
                        continue;
                    }
                    self.is_mid_line = true;
                    0
                }
                [] => 0,
                // CRLF that was converted to CRLF once more.
                [b'\r', b'\r', b'\n', ..] => 3,
                [b'\r', b'\n', ..] => 2,
                _ => 1,
            };
            self.next_start = self.line_start + length + ending;
            return Ok(length);
        }
    }

    /// Drops the lines before the current one, and adds more text.
    fn decode_chunk(&mut self) -> Result<(), ReadError> {
        self.text.drain(..self.line_start);
        (self.line_start, self.next_start) = (0, 0);
        let Some(mut decoder) = self.decoder.take() else { return Ok(()) };
        while let Err(cause) = self.input.fill_buf() {
            if cause.kind() != ErrorKind::Interrupted {
                self.text.clear();
                return Err(ReadError::unreadable(cause));
            }
        }
        let is_last = self.input.buffer().is_empty();
        let mut chunk = String::new();
        loop {
            let bytes = self.input.buffer();
            // Enough for most text, and for progress on any.
            chunk.reserve(bytes.len() + 8);
            let (result, read) =
                decoder.decode_to_string_without_replacement(bytes, &mut chunk, is_last);
            self.input.consume(read);
            match result {
                DecoderResult::InputEmpty => break,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(..) => chunk.push(UNDECODABLE),
            }
        }
        self.has_undecodable |= memchr::memchr(UNDECODABLE as u8, chunk.as_bytes()).is_some();
        self.text.push_str(&chunk);
        self.decoder = (!is_last).then_some(decoder);
        Ok(())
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
