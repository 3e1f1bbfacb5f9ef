//! A table with a record a row.

use std::iter;

use itertools::Itertools;

use super::cells::{Cells, values};
use super::columns::{Column, LEADING_COLUMNS, columns};
use super::notation;
use super::row::Row;
use crate::TripleSet;
use crate::key::{Cue, Key};
use crate::read::settings::{DecimalMark, Sets, Settings};
use crate::read::{Format, ReadError, ReadErrorKind};
use crate::record::Data;
use crate::spelling::{is_figure, is_year};

/// "kilometres/hour" is a long one.
const MAX_UNIT_BYTES: usize = 20;

/// A set for each row, made as it is asked for. `usual_mark` is that of files like this one, if
/// they have only one.
pub(super) fn read(
    header: &Row,
    mut rows: Vec<Row>,
    format: Format,
    usual_mark: Option<DecimalMark>,
    settings: Settings,
) -> Result<Sets<'static>, ReadError> {
    if let [field, value] = &header.cells[..]
        && Key::new(field).is(Cue::PREDICATE)
        && Key::new(value).words == "value"
    {
        return Ok(Box::new(iter::once(one_record(header, &rows, &settings))));
    }
    let headings = take_headings(header, &mut rows);
    if let Some(field) = settings.mapping.field_outside(&headings) {
        return Err(header.fault(format, format!("no column is headed `{field}`")));
    }
    let (units, width) = (take_units(&mut rows), headings.len());
    let mut cells = vec![Vec::new(); width];
    for row in &rows {
        cells.iter_mut().zip(&row.cells).for_each(|(cells, cell)| cells.push(cell.as_str()));
    }
    let shown =
        cells.iter().filter_map(|cells| notation::decimal_mark(values(cells))).all_equal_value();
    let mark = match settings.decimal_mark.or(shown.ok()).or(usual_mark) {
        Some(mark) => mark,
        None => refuse_ambiguous_numbers(&rows, &cells, format).map(|()| DecimalMark::Point)?,
    };
    let mut columns = columns(&headings, &cells, mark);
    for column in &mut columns {
        column.cells.unit = units.get(column.index).filter(|unit| !unit.is_empty()).cloned();
    }
    drop_total(&mut rows, &columns);

    Ok(Box::new(rows.into_iter().map(move |row| {
        let (at_line, found) = (|kind| ReadError::new(row.line, kind), row.cells.len());
        if found > width || row.width == 1 && width > 1 {
            return Err(at_line(ReadErrorKind::FieldCount { expected: width, found }));
        }
        let fields =
            columns.iter().take(found.max(LEADING_COLUMNS)).map(|column| column.field(&row));
        settings.facts(Data::record(fields.collect())).map_err(at_line)
    })))
}

/// A sheet with a field a row.
fn one_record(header: &Row, rows: &[Row], settings: &Settings) -> Result<TripleSet, ReadError> {
    let fields = rows.iter().map(|row| match row.cells.len() {
        ..=2 => Ok((Key::new(row.cell(0)), Cells::default().value(row.cell(1)))),
        found => Err(ReadError::new(row.line, ReadErrorKind::FieldCount { expected: 2, found })),
    });
    settings
        .facts(Data::record(fields.try_collect()?))
        .map_err(|kind| ReadError::new(header.line, kind))
}

/// pandas writes columns of two levels as two rows, and then the name of the index as a third.
fn take_headings(header: &Row, rows: &mut Vec<Row>) -> Vec<String> {
    let is_heading = |cell: &String| !is_figure(cell) || is_year(cell);
    match &rows[..] {
        [lower, index, _, ..]
            if index.cells.len() == 1
                && lower.cells.len() == header.cells.len()
                && header.cell(0).is_empty()
                && lower.cells.iter().all(is_heading) =>
        {
            let joined = header
                .cells
                .iter()
                .zip(&lower.cells)
                .map(|(upper, lower)| format!("{lower} {upper}").trim().into());
            let headings = index.cells.iter().cloned().chain(joined.skip(1)).collect();
            rows.drain(..2);
            headings
        }
        _ => header.cells.clone(),
    }
}

/// A first row that has no name, and has only short words, each above a figure.
fn take_units(rows: &mut Vec<Row>) -> Vec<String> {
    let [units, below, ..] = &rows[..] else { return Vec::new() };
    let is_unit = |(column, cell): (usize, &String)| {
        let is_word =
            cell.len() <= MAX_UNIT_BYTES && !is_figure(cell) && values(&[cell]).count() == 1;
        cell.is_empty() || is_word && is_figure(below.cell(column))
    };
    if !units.cell(0).is_empty() || !units.cells.iter().enumerate().all(is_unit) {
        return Vec::new();
    }
    rows.remove(0)
        .cells
        .iter()
        .map(|unit| unit.trim_matches(['(', ')', '[', ']', '-']).into())
        .collect()
}

/// A last row called "Total" is no record, if it does hold the sum of a column.
fn drop_total(rows: &mut Vec<Row>, columns: &[Column]) {
    let Some((last, others)) = rows.split_last().filter(|(_, others)| !others.is_empty()) else {
        return;
    };
    let is_sum = |column: &Column| {
        let number = |row: &Row| column.cells.number(row.cell(column.index))?.parse::<f64>().ok();
        let sum = || others.iter().filter_map(number).sum::<f64>();
        number(last).is_some_and(|total| (total - sum()).abs() <= 1e-6 * total.abs())
    };
    let name = last.cells.iter().find(|cell| !cell.is_empty());
    let filled = columns.iter().filter(|column| !last.cell(column.index).is_empty());
    if name.is_some_and(|name| Key::new(name).is(Cue::TOTAL))
        && filled.take(LEADING_COLUMNS * 2).any(is_sum)
    {
        rows.pop();
    }
}

fn refuse_ambiguous_numbers(
    rows: &[Row],
    cells: &[Vec<&str>],
    format: Format,
) -> Result<(), ReadError> {
    let is_open = |cells: &Vec<&str>| {
        let is_number = |cell| notation::number(cell, DecimalMark::Point).is_some();
        values(cells).all(is_number) && notation::decimal_mark(values(cells)).is_none()
    };
    let are_open = cells.iter().map(is_open).collect_vec();
    for row in rows {
        if let Some((cell, _)) = row
            .cells
            .iter()
            .zip(&are_open)
            .find(|&(cell, &is_open)| is_open && notation::is_ambiguous(cell))
        {
            let message = format!(
                "`{cell}` may be a fraction or be in thousands; pass `--decimal-mark point` or `comma`"
            );
            return Err(row.fault(format, message));
        }
    }
    Ok(())
}
