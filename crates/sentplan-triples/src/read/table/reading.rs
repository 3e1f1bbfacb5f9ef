//! Hands the rows of a table to the reader of their layout.

use itertools::Itertools;

use super::layout::{self, Shape};
use super::row::{LEADING_ROWS, Row};
use super::{records, triples};
use crate::read::settings::{DecimalMark, Sets, Settings};
use crate::read::{Format, ReadError};

pub(in crate::read) struct Table {
    format: Format,
    settings: Settings,
    /// The decimal mark that a table of this kind has unless it shows the other, if there is one.
    pub(super) usual_mark: Option<DecimalMark>,
}

impl Table {
    pub(in crate::read) fn new(format: Format, settings: Settings) -> Self {
        Self { format, settings, usual_mark: Some(DecimalMark::Point) }
    }

    /// Reads rows whose first is known to be a header.
    pub(in crate::read) fn read_headed(
        self,
        rows: impl Iterator<Item = Result<Row, ReadError>>,
    ) -> Result<Sets<'static>, ReadError> {
        self.read(rows, true)
    }

    pub(super) fn read(
        self,
        mut rows: impl Iterator<Item = Result<Row, ReadError>>,
        is_headed: bool,
    ) -> Result<Sets<'static>, ReadError> {
        let Self { format, settings, usual_mark } = self;
        let mut leading: Vec<_> = rows.by_ref().take(LEADING_ROWS).try_collect()?;
        let (shape, header) = layout::find(&leading, settings.layout, is_headed)
            .map_err(|(row, message)| row.fault(format, message))?;
        let header = header.and_then(|index| leading.drain(..=index).next_back());
        // Joined files repeat their header.
        let is_header = |row: &Row| header.as_ref().is_some_and(|header| row.repeats(header));
        let body = leading.into_iter().map(Ok).chain(rows).filter_ok(|row| !is_header(row));
        match (shape, &header) {
            (Shape::Triples(columns), _) => triples::read(body, columns, format, &settings),
            (Shape::Records, Some(header)) => {
                records::read(header, body.try_collect()?, format, usual_mark, settings)
            }
            (Shape::Records, None) => Ok(Box::new(std::iter::empty())),
        }
    }
}
