//! Finds the header of a table, and tells whether its rows are triples or records.

use itertools::Itertools;

use super::header::{Columns, has_edge_ends};
use super::row::Row;
use crate::key::{Cue, Key};
use crate::read::settings::Layout;
use crate::resource::iri;
use crate::spelling::{is_figure, is_year};

pub(super) enum Shape {
    Triples(Columns),
    Records,
}

/// The shape and the index of any header, or else the row at fault and why.
type Finding<'a> = Result<(Shape, Option<usize>), (&'a Row, String)>;

pub(super) fn find(rows: &[Row], wanted: Option<Layout>, is_headed: bool) -> Finding<'_> {
    let top = if is_headed { 0 } else { top_row(rows) };
    let Some((header, body)) = rows.get(top..).and_then(<[Row]>::split_first) else {
        return Ok((Shape::Records, None));
    };
    if wanted == Some(Layout::Records) {
        return Ok((Shape::Records, Some(top)));
    }
    let is_narrow = header.cells.len() <= 3;
    let is_records = wanted.is_none()
        && (is_headed || could_head(header, body) && (!is_narrow || shows_records(header, body)));
    // Under a header of records, a row that happens to say "from" and "to" is only data.
    let searched = rows.iter().position(|row| row.filled_cells() >= 3).filter(|_| is_records);
    for (index, row) in rows.iter().enumerate().take(searched.map_or(rows.len(), |last| last + 1)) {
        let Some(columns) = Columns::from_header(&row.cells).map_err(|why| (row, why))? else {
            continue;
        };
        if wanted.is_none()
            && columns.has_vague_predicate
            && is_named_before(row, columns.triple[0])
        {
            return Ok((Shape::Records, Some(index)));
        }
        return match rows[..index].iter().find(|title| title.filled_cells() >= 3) {
            Some(fact) => Err((fact, "a row that could be a fact stands above the header".into())),
            None => Ok((Shape::Triples(columns), Some(index))),
        };
    }
    match rows[0].cells.len() {
        _ if is_records => Ok((Shape::Records, Some(top))),
        3 => Ok((Shape::Triples(Columns::WITHOUT_HEADER), is_headed.then_some(0))),
        found => {
            let message = format!(
                "expected 3 fields, found {found}; a title or other columns need a header that \
                 names the subject, predicate and object, or the fields of a record (`--format \
                 records` takes the first full row for one)"
            );
            Err((&rows[0], message))
        }
    }
}

/// The first row that is no title.
fn top_row(rows: &[Row]) -> usize {
    let full = rows.iter().filter(|row| row.filled_cells() > 1);
    let lengths = full.map(|row| row.cells.len()).sorted_unstable().collect_vec();
    let usual = lengths.get(lengths.len() / 2).copied().unwrap_or(0);
    let is_full = |row: &Row| match row.filled_cells() {
        0 | 1 => false,
        2 => row.cells.len() >= usual && !row.cell(row.cells.len() - 2).is_empty(),
        _ => true,
    };
    rows.iter().position(is_full).unwrap_or(0)
}

/// A heading is a word or a year, and does not come again in its column.
fn could_head(header: &Row, body: &[Row]) -> bool {
    let years = header.cells.iter().filter(|cell| is_year(cell)).count();
    let is_heading = |(column, heading): (usize, &String)| {
        let recurs = body.iter().any(|row| row.cell(column) == heading && !row.repeats(header));
        let is_value =
            is_figure(heading) && !(is_year(heading) && years > 1) || iri::is_web(heading);
        heading.is_empty() || !is_value && !recurs
    };
    !body.is_empty() && header.filled_cells() > 1 && header.cells.iter().enumerate().all(is_heading)
}

/// Whether the cells of two or three columns show that the first row is a header. If not, it is a
/// fact like the others.
fn shows_records(header: &Row, body: &[Row]) -> bool {
    let all = |column: usize, test: fn(&str) -> bool| {
        let cells = body.iter().filter(|row| !row.repeats(header)).map(|row| row.cell(column));
        let mut cells = cells.filter(|cell| !cell.is_empty()).peekable();
        cells.peek().is_some() && cells.all(test)
    };
    let is_lower_case = |text: &str| text.starts_with(char::is_lowercase);
    let first = Key::new(header.cell(0));
    let has_one_style = header.cells.iter().map(|cell| is_lower_case(cell)).all_equal();
    let names_rows =
        [Cue::NAME, Cue::IDENTIFIER, Cue::TITLE].iter().any(|cue| cue.has(first.split_head().1));
    // A fact may have `recordLabel` in its middle.
    let has_labels = [0, 2].iter().any(|&column| header.cell(column).ends_with("Label"))
        || header.cell(1).strip_suffix("Label") == Some(header.cell(0));
    let is_generated = header.cell(0).is_empty()
        || header.cell(0).ends_with(":ID")
        || header.cells.iter().all(|cell| cell.starts_with('?'))
        || has_labels && has_one_style;
    let has_measures = all(0, is_measure) || all(2, is_measure);
    let heads_names = |column| is_lower_case(header.cell(column)) && all(column, is_name);

    // No predicate is a number, and few are names.
    all(1, is_measure)
        || has_measures && all(1, is_name) && !Key::new(header.cell(1)).is_verbal()
        || heads_names(0) && (heads_names(1) || has_measures && body.len() > 1)
        || names_rows && has_one_style
        || has_edge_ends(&header.cells)
        || is_generated
        || header.cells.len() == 2 && Key::new(header.cell(1)).words == "value"
}

fn is_measure(cell: &str) -> bool {
    is_figure(cell) || ["true", "false"].iter().any(|truth| cell.eq_ignore_ascii_case(truth))
}

/// "Norland" and "New Zealand", but not `LIVES_IN`, `BirthPlace`, "Born in" or `P31`.
fn is_name(cell: &str) -> bool {
    let last = cell.rsplit(' ').next().unwrap_or(cell);
    let is_camel_case =
        !cell.contains(' ') && Key::new(cell).words.contains(' ') && !cell.contains('-');
    cell.starts_with(char::is_uppercase)
        && last.starts_with(char::is_uppercase)
        && cell.contains(char::is_lowercase)
        && !is_camel_case
        && !Key::new(cell).is_verbal()
}

/// `name, type, start, end` is a table of events, and no list of edges.
fn is_named_before(header: &Row, subject: usize) -> bool {
    header.cells[..subject]
        .iter()
        .map(Key::new)
        .any(|key| key.is(Cue::NAME) && key.words != "label" || key.is(Cue::TITLE))
}
