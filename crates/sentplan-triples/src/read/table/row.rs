//! A row of cells.

use crate::read::{Format, ReadError, ReadErrorKind};
use crate::spelling::{is_digits, nfc};

/// How many rows are searched for the delimiter and the header.
pub(super) const LEADING_ROWS: usize = 50;

#[derive(Clone)]
pub(in crate::read) struct Row {
    pub(super) line: usize,
    /// Trimmed, and without the empty cells that spreadsheets pad a row with.
    pub(super) cells: Vec<String>,
    /// The number of cells, with that padding.
    pub(super) width: usize,
}

impl Row {
    pub(in crate::read) fn new(line: usize, cells: Vec<impl AsRef<str>>) -> Self {
        let width = cells.len();
        let padding =
            cells.iter().rev().take_while(|cell| content(cell.as_ref()).is_empty()).count();
        let cells = cells[..width - padding].iter().map(|cell| nfc(content(cell.as_ref())));
        Self { line, cells: cells.collect(), width }
    }

    pub(in crate::read) fn is_blank(&self) -> bool {
        self.cells.is_empty()
    }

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

    pub(super) fn fault(&self, format: Format, message: impl std::fmt::Display) -> ReadError {
        ReadError::new(self.line, ReadErrorKind::syntax(format, message))
    }
}

/// pandas writes `Unnamed: 3` for a heading that it found empty.
fn content(cell: &str) -> &str {
    let cell = cell.trim();
    if cell.strip_prefix("Unnamed: ").is_some_and(is_digits) { "" } else { cell }
}
