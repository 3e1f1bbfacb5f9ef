//! Splits CSV and TSV into rows.

use std::io::Read;
use std::iter;

use csv::{ReaderBuilder, StringRecord};

use super::row::Row;
use super::term::unescaped;
use crate::read::{Format, ReadError, ReadErrorKind};

/// The rows that are not blank, with quotes as RFC 4180 has them.
pub(super) fn rows(document: &str, delimiter: u8) -> impl Iterator<Item = Result<Row, ReadError>> {
    let mut reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(document.as_bytes().chain(&b"\n"[..]));
    let mut record = StringRecord::new();
    let rows = iter::from_fn(move || {
        let start = reader.position().clone();
        let rest = document.get(start.byte() as usize..).unwrap_or_default();
        let line = start.line() as usize + rest.bytes().take_while(|&byte| byte == b'\n').count();
        let fault = |message| ReadError::new(line, ReadErrorKind::syntax(Format::Csv, message));
        match reader.read_record(&mut record) {
            Ok(false) => None,
            // The parser accepts an open quote, but only that takes it into the added line end.
            Ok(true) if reader.position().byte() > document.len() as u64 => {
                Some(Err(fault("a quote is never closed".into())))
            }
            Ok(true) if record.iter().any(is_cut_quotation) => Some(Err(fault(
                "a space stands before the quote that opens a cell; remove it".into(),
            ))),
            Ok(true) => Some(Ok(Row::new(line, record.iter().map(unquote).collect()))),
            Err(error) => Some(Err(fault(error.to_string()))),
        }
    });
    rows.filter(|row| !row.as_ref().is_ok_and(Row::is_blank))
}

/// The rows of TSV that has a row a line, where quotes protect no tab and no line break.
pub(super) fn plain_rows(document: &str) -> impl Iterator<Item = Row> {
    let cell =
        |cell: &str| match cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(inside) => unescaped(cell.trim()).unwrap_or_else(|| inside.replace("\"\"", "\"")),
            None => cell.into(),
        };
    let rows = document.lines().zip(1..);
    let rows = rows.map(move |(text, line)| Row::new(line, text.split('\t').map(cell).collect()));
    rows.filter(|row| !row.is_blank())
}

/// The parser leaves the quotes of `a, "b"` in the cell, because a space stands before them.
fn unquote(cell: &str) -> &str {
    let quoted = cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    quoted.filter(|text| cell.starts_with(' ') && !text.contains('"')).unwrap_or(cell)
}

/// For the same reason, it splits `a, "b, c"` inside the quotes.
fn is_cut_quotation(cell: &str) -> bool {
    cell.starts_with(' ')
        && cell.trim_start().strip_prefix('"').is_some_and(|rest| !rest.contains('"'))
}
