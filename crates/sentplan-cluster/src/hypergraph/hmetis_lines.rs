//! The lines of an hMETIS or METIS file, whatever their encoding and line ends, and their fields.

use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::builder::is_weight;
use super::{HmetisError, HmetisErrorKind};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(super) struct Lines<R> {
    input: R,
    max_bytes: usize,
    bytes: Vec<u8>,
    number: usize,
    follows_carriage_return: bool,
    /// The first blank line that has data after it.
    pub(super) first_gap: Option<usize>,
}

pub(super) fn lines(input: impl Read, max_bytes: usize) -> Lines<impl BufRead> {
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
    Lines {
        input: BufReader::with_capacity(1 << 16, decoded),
        max_bytes,
        bytes: Vec::new(),
        number: 0,
        follows_carriage_return: false,
        first_gap: None,
    }
}

impl<R: BufRead> Lines<R> {
    /// The next line of data, trimmed and without its comment.
    pub(super) fn next(&mut self) -> Result<Option<&str>, HmetisErrorKind> {
        let mut blank = None;
        loop {
            if !self.read_line()? {
                return Ok(None);
            }
            match self.content() {
                [] => blank = blank.or(Some(self.number)),
                [b'%', ..] => {}
                _ => break,
            }
        }
        self.first_gap = self.first_gap.or(blank);
        self.text().map(Some)
    }

    /// As [`next`](Self::next), where a blank line is data too.
    pub(super) fn next_or_blank(&mut self) -> Result<Option<&str>, HmetisErrorKind> {
        while self.read_line()? {
            if !self.content().starts_with(b"%") {
                return self.text().map(Some);
            }
        }
        Ok(None)
    }

    fn text(&self) -> Result<&str, HmetisErrorKind> {
        // A comment may be in any encoding.
        let data = self.content().split(|&byte| byte == b'%').next().unwrap_or_default();
        // NUL gives away UTF-16 with no mark.
        let text = str::from_utf8(data).ok().filter(|text| !text.contains('\0'));
        text.map(str::trim).ok_or(HmetisErrorKind::Encoding)
    }

    /// A fault of the current line.
    pub(super) fn error(&self, kind: HmetisErrorKind) -> HmetisError {
        let line = (!matches!(kind, HmetisErrorKind::Io(_))).then_some(self.number.max(1));
        HmetisError { path: None, line, kind }
    }

    /// Joined files have byte order marks in the middle too.
    fn content(&self) -> &[u8] {
        self.bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&self.bytes).trim_ascii()
    }

    /// False at the end of the input.
    fn read_line(&mut self) -> Result<bool, HmetisErrorKind> {
        self.bytes.clear();
        loop {
            let chunk = match self.input.fill_buf() {
                Ok([]) if self.bytes.is_empty() => return Ok(false),
                Ok(chunk) => chunk,
                Err(cause) if cause.kind() == ErrorKind::Interrupted => continue,
                Err(cause) => return Err(HmetisErrorKind::Io(cause)),
            };
            if std::mem::take(&mut self.follows_carriage_return) && chunk.starts_with(b"\n") {
                self.input.consume(1);
                continue;
            }
            let end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(chunk.len());
            if self.bytes.len() + length > self.max_bytes {
                self.number += 1;
                return Err(HmetisErrorKind::LineTooLong { limit: self.max_bytes });
            }
            self.bytes.extend_from_slice(&chunk[..length]);
            self.follows_carriage_return = chunk.get(length) == Some(&b'\r');
            let is_complete = end.is_some() || chunk.is_empty();
            self.input.consume(length + usize::from(end.is_some()));
            if is_complete {
                self.number += 1;
                return Ok(true);
            }
        }
    }
}

pub(super) fn field<T: FromStr>(text: &str, expected: &'static str) -> Result<T, HmetisErrorKind> {
    text.parse().map_err(|_| unexpected(text, expected))
}

/// A vertex, which the file counts from 1.
pub(super) fn vertex(text: &str, vertex_count: usize) -> Result<usize, HmetisErrorKind> {
    let pin = field(text, "a vertex id")?;
    if !(1..=vertex_count).contains(&pin) {
        return Err(HmetisErrorKind::UnknownVertex { pin, vertex_count });
    }
    Ok(pin - 1)
}

pub(super) fn weight(text: &str) -> Result<f64, HmetisErrorKind> {
    let weight = text.parse().ok().filter(|&weight| is_weight(weight));
    weight.ok_or_else(|| unexpected(text, "a weight from 0 to 1e100"))
}

fn unexpected(text: &str, expected: &'static str) -> HmetisErrorKind {
    HmetisErrorKind::Unexpected {
        expected,
        found: text.chars().take(40).flat_map(char::escape_debug).collect(),
    }
}
