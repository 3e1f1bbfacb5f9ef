//! Splits a table into rows, and finds out which delimiter does that.

use std::io::Read;
use std::iter;

use csv::{ReaderBuilder, StringRecord};

use super::header::Columns;
use crate::read::fields::nfc;
use crate::read::{Format, ReadError, ReadErrorKind};

/// The tab comes first and wins a tie, as it seldom stands inside a value.
const DELIMITERS: [u8; 4] = *b"\t,;|";

/// How many rows are searched for the delimiter and the header.
pub(super) const LEADING_ROWS: usize = 50;

pub(super) struct Row {
    pub(super) line: usize,
    /// Trimmed, and without the empty cells that spreadsheets pad a row with.
    pub(super) cells: Vec<String>,
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// Whether the two rows are the same but for letter case.
    pub(super) fn repeats(&self, other: &Self) -> bool {
        self.cells.len() == other.cells.len()
            && self.cells.iter().zip(&other.cells).all(|(a, b)| a.eq_ignore_ascii_case(b))
    }

    pub(super) fn filled_cells(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

/// The rows that are not blank.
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
            Ok(true) => Some(Ok(Row { line, cells: cells(&record) })),
            Err(error) => Some(Err(fault(error.to_string()))),
        }
    });
    rows.filter(|row| !row.as_ref().is_ok_and(|row| row.cells.is_empty()))
}

fn cells(record: &StringRecord) -> Vec<String> {
    let padding = record.iter().rev().take_while(|cell| cell.trim().is_empty()).count();
    record.iter().take(record.len() - padding).map(|cell| nfc(unquote(cell).trim())).collect()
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

/// The delimiter that reveals a header, or else makes the most rows of three cells.
pub(super) fn sniff_delimiter(document: &str) -> Result<u8, ReadError> {
    let fits = DELIMITERS.map(|delimiter| (Fit::of(document, delimiter), delimiter));
    let best = fits.iter().map(|(fit, _)| fit).max();
    let mut winners = fits.iter().filter(|(fit, _)| Some(fit) == best);
    match (winners.next(), winners.next()) {
        (Some((fit, first)), Some((_, second))) if *first != b'\t' && fit.rows_of_three > 0 => {
            let [first, second] = [*first, *second].map(char::from);
            let message = format!("the delimiter could be `{first}` or `{second}`; add a header");
            Err(ReadError::of_whole_input(ReadErrorKind::syntax(Format::Csv, message)))
        }
        (winner, _) => Ok(winner.map_or(b',', |&(_, delimiter)| delimiter)),
    }
}

/// How well a delimiter suits the leading rows. Earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    has_header: bool,
    rows_of_three: usize,
    /// Lets a table of the wrong width be refused with its true width.
    splits_every_row: bool,
}

impl Fit {
    fn of(document: &str, delimiter: u8) -> Self {
        let rows: Vec<_> = rows(document, delimiter).take(LEADING_ROWS).flatten().collect();
        Self {
            has_header: rows.iter().any(|r| !matches!(Columns::from_header(&r.cells), Ok(None))),
            rows_of_three: rows.iter().filter(|row| row.cells.len() == 3).count(),
            splits_every_row: rows.iter().all(|row| row.cells.len() > 1),
        }
    }
}
