//! CSV and TSV, as spreadsheets save them.

mod header;
mod rows;

use std::collections::{HashMap, HashSet};

use self::header::Columns;
use self::rows::{LEADING_ROWS, Row};
use super::{Format, ReadError, ReadErrorKind, fields};
use crate::{Context, Triple, TripleSet};

/// A result for each set, or one error if the table as a whole cannot be read.
pub(super) fn read(document: &str) -> Vec<Result<TripleSet, ReadError>> {
    read_sets(document).unwrap_or_else(|error| vec![Err(error)])
}

fn read_sets(document: &str) -> Result<Vec<Result<TripleSet, ReadError>>, ReadError> {
    let delimiter = rows::sniff_delimiter(document)?;
    let rows: Vec<_> = rows::rows(document, delimiter).collect::<Result<_, _>>()?;
    let (columns, body) = split_off_header(&rows)?;
    Ok(group_by_set(&body, columns)?.iter().map(|rows| to_set(rows, columns)).collect())
}

fn split_off_header(rows: &[Row]) -> Result<(Columns, Vec<&Row>), ReadError> {
    for (index, row) in rows.iter().enumerate().take(LEADING_ROWS) {
        let header = Columns::from_header(&row.cells).map_err(|k| ReadError::new(row.line, k))?;
        let Some(columns) = header else { continue };
        if let Some(fact) = rows[..index].iter().find(|title| title.filled_cells() >= 3) {
            return Err(fault(fact, "a row that could be a fact stands above the header"));
        }
        // Joined files repeat their header.
        let body = rows[index + 1..].iter().filter(|other| other.cells != row.cells);
        return Ok((columns, body.collect()));
    }
    Ok((Columns::WITHOUT_HEADER, rows.iter().collect()))
}

/// The rows of each set, in order of first mention.
fn group_by_set<'a>(rows: &[&'a Row], columns: Columns) -> Result<Vec<Vec<&'a Row>>, ReadError> {
    let mut sets: Vec<Vec<&Row>> = Vec::new();
    let mut places = HashMap::new();
    for &row in rows {
        let name = columns.set.map(|column| row.cell(column));
        if name == Some("") {
            return Err(fault(row, "the `set` column is empty"));
        }
        let place = *places.entry(name).or_insert_with(|| {
            sets.push(Vec::new());
            sets.len() - 1
        });
        sets[place].push(row);
    }
    Ok(sets)
}

fn to_set(rows: &[&Row], columns: Columns) -> Result<TripleSet, ReadError> {
    let triples =
        rows.iter().map(|row| to_triple(row, columns).map_err(|k| ReadError::new(row.line, k)));
    let context: Context = distinct_values(rows, columns.context).into_iter().collect();
    let mut set = TripleSet::new(triples.collect::<Result<Vec<_>, _>>()?).with_context(context);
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
    fields::triple(&columns.triple.map(|column| row.cell(column)))
}

fn distinct_values<'a>(rows: &[&'a Row], column: Option<usize>) -> Vec<&'a str> {
    let mut seen = HashSet::new();
    let values = rows.iter().filter_map(|row| column.map(|column| row.cell(column)));
    values.filter(|value| !value.is_empty() && seen.insert(*value)).collect()
}

fn fault(row: &Row, message: &str) -> ReadError {
    ReadError::new(row.line, ReadErrorKind::syntax(Format::Csv, message))
}
