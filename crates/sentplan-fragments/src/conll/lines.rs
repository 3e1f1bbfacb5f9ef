//! Turns bytes into lines, whatever their encoding and line ends.

use std::io::{BufRead, BufReader, Read};

use super::ReadErrorKind;
use crate::table::MAX_SENTENCE_BYTES;

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

#[derive(Debug)]
pub(super) struct Lines<R> {
    input: BufReader<R>,
    encoding: Option<Encoding>,
    line: Vec<u8>,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        Self { input: BufReader::with_capacity(1 << 16, input), encoding: None, line: Vec::new() }
    }

    /// The next line without its ending, or `None` at the end of the input.
    pub(super) fn next(&mut self) -> Result<Option<&str>, ReadErrorKind> {
        self.line.clear();
        match self.encoding()? {
            Encoding::Utf8 => self.read_utf8()?,
            Encoding::Utf16(unit) => self.read_utf16(unit)?,
        }
        if self.line.is_empty() {
            return Ok(None);
        }
        if self.line.len() > MAX_SENTENCE_BYTES {
            return Err(ReadErrorKind::TooLarge);
        }
        let line = str::from_utf8(&self.line).map_err(|_| ReadErrorKind::Encoding)?;
        // Joined files have byte order marks in the middle too.
        let line = line.trim_end_matches(['\n', '\r']).trim_start_matches('\u{feff}');
        match memchr::memchr2(b'\r', 0, line.as_bytes()).map(|at| line.as_bytes()[at]) {
            Some(b'\r') => Err(ReadErrorKind::CarriageReturn),
            Some(_) => Err(ReadErrorKind::Encoding),
            None => Ok(Some(line)),
        }
    }

    fn encoding(&mut self) -> Result<Encoding, ReadErrorKind> {
        if let Some(encoding) = self.encoding {
            return Ok(encoding);
        }
        // No UTF-8 text starts with either byte, so one is enough to tell.
        let encoding = match self.input.fill_buf().map_err(ReadErrorKind::Io)?.first() {
            Some(0xff) => Encoding::Utf16(u16::from_le_bytes),
            Some(0xfe) => Encoding::Utf16(u16::from_be_bytes),
            _ => Encoding::Utf8,
        };
        Ok(*self.encoding.insert(encoding))
    }

    fn read_utf8(&mut self) -> Result<(), ReadErrorKind> {
        let mut bounded = self.input.by_ref().take(MAX_SENTENCE_BYTES as u64 + 1);
        bounded.read_until(b'\n', &mut self.line).map(drop).map_err(ReadErrorKind::Io)
    }

    fn read_utf16(&mut self, unit: fn([u8; 2]) -> u16) -> Result<(), ReadErrorKind> {
        let mut bytes = self.input.by_ref().bytes().map(|byte| byte.map_err(ReadErrorKind::Io));
        let mut units = Vec::new();
        while units.last() != Some(&u16::from(b'\n')) && units.len() <= MAX_SENTENCE_BYTES {
            let Some(first) = bytes.next() else { break };
            units.push(unit([first?, bytes.next().ok_or(ReadErrorKind::Encoding)??]));
        }
        self.line = String::from_utf16(&units).map_err(|_| ReadErrorKind::Encoding)?.into_bytes();
        Ok(())
    }
}
