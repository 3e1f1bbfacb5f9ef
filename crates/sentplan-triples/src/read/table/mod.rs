//! CSV and TSV, as spreadsheets save them.
//!
//! [`rows`] cuts the text into cells, and [`header`] finds the columns that hold a triple. Under the
//! header `subject,predicate,object`, the row `Mill,grinds,Rye` is `Mill | grinds | Rye`.

mod header;
mod rows;

use std::collections::HashMap;

use self::header::Columns;
use self::rows::{LEADING_ROWS, Row};
use super::document::Document;
use super::limits::Limits;
use super::{Format, ReadError, ReadErrorKind, fields};
use crate::{Context, Triple, TripleSet};
use itertools::Itertools;

pub(super) fn read(document: &str, limits: Limits) -> Document {
    let mut rows = rows::rows(document, rows::sniff_delimiter(document)?);
    let mut leading: Vec<_> = rows.by_ref().take(LEADING_ROWS).collect::<Result<_, _>>()?;
    let header = take_header(&mut leading)?;
    let columns = header.as_ref().map_or(Columns::WITHOUT_HEADER, |&(columns, _)| columns);
    // Joined files repeat their header.
    let is_header = |row: &Row| header.as_ref().is_some_and(|(_, header)| row.repeats(header));
    let body = leading.into_iter().map(Ok).chain(rows);
    let sets =
        group_by_set(body.filter(|row| !row.as_ref().is_ok_and(is_header)), columns, limits)?;
    Ok(sets.into_iter().map(|rows| to_set(&rows?, columns)).collect())
}

/// Removes the header, if there is one, and the titles above it.
fn take_header(rows: &mut Vec<Row>) -> Result<Option<(Columns, Row)>, ReadError> {
    for (index, row) in rows.iter().enumerate() {
        let header = Columns::from_header(&row.cells).map_err(|k| ReadError::new(row.line, k))?;
        let Some(columns) = header else { continue };
        if let Some(fact) = rows[..index].iter().find(|title| title.filled_cells() >= 3) {
            return Err(fault(fact, "a row that could be a fact stands above the header"));
        }
        return Ok(rows.drain(..=index).next_back().map(|header| (columns, header)));
    }
    match rows.first().filter(|row| row.cells.len() != 3) {
        Some(row) => {
            let found = row.cells.len();
            let message = format!(
                "expected 3 fields, found {found}; a title or other columns need a header that \
                 names the subject, predicate and object"
            );
            Err(fault(row, &message))
        }
        None => Ok(None),
    }
}

/// The rows of each set, in order of first mention, or the error of a set that has too many.
fn group_by_set(
    rows: impl Iterator<Item = Result<Row, ReadError>>,
    columns: Columns,
    limits: Limits,
) -> Result<Vec<Result<Vec<Row>, ReadError>>, ReadError> {
    let mut sets: Vec<Result<Vec<Row>, _>> = Vec::new();
    let mut places = HashMap::new();
    for row in rows {
        let row = row?;
        let name = columns.set.map(|column| row.cell(column).to_owned());
        if name.as_deref() == Some("") {
            return Err(fault(&row, "the `set` column is empty"));
        }
        let place = *places.entry(name).or_insert_with(|| {
            sets.push(Ok(Vec::new()));
            sets.len() - 1
        });
        let Ok(set) = &mut sets[place] else { continue };
        match limits.check_triples(set.len() + 1).map_err(|kind| ReadError::new(row.line, kind)) {
            Ok(()) => set.push(row),
            Err(error) if columns.set.is_none() => return Err(error),
            Err(error) => sets[place] = Err(error),
        }
    }
    Ok(sets)
}

fn to_set(rows: &[Row], columns: Columns) -> Result<TripleSet, ReadError> {
    let triples =
        rows.iter().map(|row| to_triple(row, columns).map_err(|k| ReadError::new(row.line, k)));
    let context: Context = distinct_values(rows, columns.context).into_iter().collect();
    let mut set = TripleSet::of(triples.collect::<Result<_, _>>()?).with_context(context);
    if let [id] = distinct_values(rows, columns.set)[..] {
        set = set.with_id(id);
    }
    // A column whose value varies within the set describes rows, not the set.
    if let [category] = distinct_values(rows, columns.category)[..] {
        set = set.with_category(category);
    }
    Ok(set)
}

fn to_triple(row: &Row, columns: Columns) -> Result<Triple, ReadErrorKind> {
    let found = row.cells.len();
    if found > columns.width || found == 1 {
        return Err(ReadErrorKind::FieldCount { expected: columns.width, found });
    }
    fields::triple(columns.triple.map(|column| row.cell(column)))
}

fn distinct_values(rows: &[Row], column: Option<usize>) -> Vec<&str> {
    let values = rows.iter().filter_map(|row| column.map(|column| row.cell(column)));
    values.filter(|value| !value.is_empty()).unique().collect()
}

fn fault(row: &Row, message: &str) -> ReadError {
    ReadError::new(row.line, ReadErrorKind::syntax(Format::Csv, message))
}
