//! Finds out how a file of CSV or TSV is delimited and quoted.

use itertools::Itertools;

use super::delimited::{plain_rows, rows};
use super::header::Columns;
use super::reading::Table;
use super::row::{LEADING_ROWS, Row};
use crate::read::settings::{Sets, Settings};
use crate::read::{Format, ReadError, ReadErrorKind};

/// The tab comes first and wins a tie, as it seldom stands inside a value.
const DELIMITERS: [u8; 4] = *b"\t,;|";

pub(in crate::read) fn read_delimited(
    document: &str,
    settings: Settings,
) -> Result<Sets<'static>, ReadError> {
    let (document, delimiter) = match declared_delimiter(document) {
        Some(declared) => declared,
        None => (document, sniff_delimiter(document)?),
    };
    let mut table = Table::new(Format::Csv, settings);
    // Spreadsheets use semicolons where the comma is the decimal mark, but so do other programs.
    table.usual_mark.take_if(|_| delimiter == b';');
    if delimiter == b'\t' && (has_terms(document) || has_stray_quote(document)) {
        table.read(plain_rows(document).map(Ok), false)
    } else {
        table.read(rows(document, delimiter), false)
    }
}

/// Excel's first line `sep=;`. Its line end stays, so that the lines keep their numbers.
fn declared_delimiter(document: &str) -> Option<(&str, u8)> {
    let (line, rest) = document.split_at(document.find('\n')?);
    let (key, value) = line.trim_matches('"').split_once('=')?;
    let (&delimiter, padding) = value.as_bytes().split_first()?;
    let is_plain = delimiter.is_ascii() && !delimiter.is_ascii_alphanumeric() && delimiter != b'"';
    let is_declared =
        key.eq_ignore_ascii_case("sep") && padding.iter().all(|byte| DELIMITERS.contains(byte));
    (is_declared && is_plain).then_some((rest, delimiter))
}

/// The delimiter that reveals a header of triples, or else makes the most regular rows.
fn sniff_delimiter(document: &str) -> Result<u8, ReadError> {
    let sample = masked_sample(document);
    let fits = DELIMITERS.map(|delimiter| (Fit::of(&sample, delimiter), delimiter));
    let best = fits.iter().map(|(fit, _)| fit).max();
    let mut winners = fits.iter().filter(|(fit, _)| Some(fit) == best);
    match (winners.next(), winners.next()) {
        (Some((fit, first)), Some((_, second))) if *first != b'\t' && fit.regular_rows > 0 => {
            let [first, second] = [*first, *second].map(char::from);
            let message = format!(
                "the delimiter could be `{first}` or `{second}`; add a header, or a first line such as `sep={second}`"
            );
            Err(ReadError::of_whole_input(ReadErrorKind::syntax(Format::Csv, message)))
        }
        (winner, _) => Ok(winner.map_or(b',', |&(_, delimiter)| delimiter)),
    }
}

/// The leading rows, with no quotes, and a space for each delimiter or line break inside them.
fn masked_sample(document: &str) -> String {
    let is_boundary = |letter: char| {
        letter == '\n' || u8::try_from(letter).is_ok_and(|it| DELIMITERS.contains(&it))
    };
    let (mut sample, mut rest, mut rows, mut is_filled) = (String::new(), document, 0, false);
    while rows < LEADING_ROWS && !rest.is_empty() {
        let cell = rest.trim_start_matches(' ');
        let quoted = quoted_length(cell).filter(|&length| {
            cell[length..].trim_start_matches(' ').chars().next().is_none_or(is_boundary)
        });
        let length = quoted.or_else(|| cell.find(is_boundary)).unwrap_or(cell.len());
        sample.extend(
            cell[..length].chars().map(|c| if c == '"' || is_boundary(c) { ' ' } else { c }),
        );
        is_filled |= length > 0;
        let mut after = cell[length..].trim_start_matches(' ').chars();
        let boundary = after.next();
        rows += usize::from(boundary == Some('\n') && std::mem::take(&mut is_filled));
        sample.extend(boundary);
        rest = after.as_str();
    }
    sample + "\n"
}

/// The length of the text in quotes at the start of a cell, with both of them.
fn quoted_length(cell: &str) -> Option<usize> {
    let mut length = 0;
    while cell[length..].starts_with('"') {
        length += cell[length + 1..].find('"')? + 2;
    }
    Some(length).filter(|&length| length > 0)
}

/// How well a delimiter suits the leading rows. Earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    has_header: bool,
    has_only_triples: bool,
    /// The most rows that have one width of two or more.
    regular_rows: usize,
    width: usize,
}

impl Fit {
    fn of(sample: &str, delimiter: u8) -> Self {
        let rows: Vec<_> = rows(sample, delimiter).flatten().collect();
        let widths = rows.iter().filter(|row| row.cells.len() > 1).counts_by(|row| row.width);
        let (regular_rows, width) =
            widths.into_iter().map(|(width, rows)| (rows, width)).max().unwrap_or_default();
        Self {
            has_header: rows
                .iter()
                .any(|row| !matches!(Columns::from_header(&row.cells), Ok(None))),
            has_only_triples: rows.iter().all(|row| row.cells.len() == 3),
            regular_rows,
            width: if rows.iter().all(|row| row.cells.len() == 3) { 3 } else { width },
        }
    }
}

/// The results of a SPARQL query have variables for headings, and quotes that are part of a term.
fn has_terms(document: &str) -> bool {
    plain_rows(document)
        .next()
        .is_some_and(|header| header.cells.iter().all(|cell| cell.starts_with('?')))
}

/// Many programs write TSV with no quoting. A cell that opens with a quote would then swallow the
/// rows up to the next one: lines that each have as many cells as the first row has.
fn has_stray_quote(document: &str) -> bool {
    let widths = document.lines().map(|line| line.split('\t').count()).collect_vec();
    let usual = plain_rows(document).find(|row| row.filled_cells() > 1).map_or(0, |row| row.width);
    let swallows_rows = |row: &Row| {
        let breaks: usize = row.cells.iter().map(|cell| cell.matches('\n').count()).sum();
        let lines = widths.iter().skip(row.line - 1).take(breaks + 1);
        breaks > 0 && lines.filter(|&&width| width == usual).count() > 1
    };
    rows(document, b'\t').any(|row| row.as_ref().map_or(true, swallows_rows))
}
