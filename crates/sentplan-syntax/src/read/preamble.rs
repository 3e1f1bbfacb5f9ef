//! Titles and column headings above the first row of a file.

use crate::{ReadError, ReadErrorKind};

/// More lines than this are not a title, but a file in some other format.
const MAX_LINES: usize = 50;

#[derive(Debug, Default)]
pub(super) struct Preamble {
    lines: usize,
    /// The first title, for as long as no row has followed.
    title_at: Option<usize>,
    is_over: bool,
}

impl Preamble {
    /// Whether this line, which is neither blank nor a comment, belongs above the rows.
    pub(super) fn takes(&mut self, line: &str, number: usize) -> Result<bool, ReadError> {
        if self.is_over {
            return Ok(false);
        }
        let (first_cell, others) = line.split_once('\t').unwrap_or((line, ""));
        let is_heading = first_cell.eq_ignore_ascii_case("id");
        let is_title = others.trim().is_empty() && !line.starts_with(|c: char| c.is_ascii_digit());
        self.is_over = !is_heading && !is_title;
        if self.is_over {
            self.title_at = None;
        } else if is_title {
            self.title_at.get_or_insert(number);
        }
        self.lines += 1;
        if self.lines > MAX_LINES {
            self.finish()?;
        }
        Ok(!self.is_over)
    }

    /// Refuses titles that stand above nothing.
    pub(super) fn finish(&mut self) -> Result<(), ReadError> {
        self.is_over = true;
        match self.title_at.take() {
            Some(line) => Err(ReadError::new(line, ReadErrorKind::UnknownLayout { found: 1 })),
            None => Ok(()),
        }
    }
}
