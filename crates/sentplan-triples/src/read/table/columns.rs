//! Tells what each column of a table of records is called, and how its cells are read.

use std::collections::HashMap;

use itertools::Itertools;

use super::cells::{Cells, values};
use super::row::Row;
use super::term::Term;
use crate::key::{Cue, Key};
use crate::read::settings::DecimalMark;
use crate::record::Data;
use crate::resource::iri;
use crate::spelling::{is_digits, is_figure, is_number, is_year};

/// How far from the left the column that rows are about may be.
pub(super) const LEADING_COLUMNS: usize = 4;

pub(super) struct Column {
    pub(super) index: usize,
    key: Key,
    /// The column that names this one's values, as `itemLabel` does for `item`.
    label: Option<usize>,
    pub(super) cells: Cells,
}

impl Column {
    pub(super) fn field(&self, row: &Row) -> (Key, Data) {
        let label = self.label.map(|column| row.cell(column)).filter(|label| !label.is_empty());
        let cell = label.unwrap_or(row.cell(self.index));
        // "1.2 kg" under `weight_kg` has its unit twice.
        let amount = cell.split_once(' ').filter(|(amount, unit)| {
            is_number(amount)
                && unit.eq_ignore_ascii_case(self.key.split_head().1)
                && self.key.words.contains(' ')
        });
        (self.key.clone(), self.cells.value(amount.map_or(cell, |(amount, _)| amount)))
    }
}

/// The columns that are said. The one that the rows are about comes before any other words.
pub(super) fn columns(
    headings: &[String],
    all_cells: &[Vec<&str>],
    mark: DecimalMark,
) -> Vec<Column> {
    let headings = headings.iter().map(|heading| heading.trim_start_matches('?')).collect_vec();
    let places: HashMap<&str, usize> = headings.iter().copied().zip(0..).collect();
    let first = all_cells.iter().position(|cells| cells.iter().any(|cell| !cell.is_empty()));
    let is_resource = |cell: &&str| matches!(Term::of(cell), Term::Resource(_));
    let is_query = first.is_some_and(|first| all_cells[first].iter().all(is_resource));
    let has_name = headings.iter().any(|heading| Key::new(*heading).is(Cue::NAME));

    let columns =
        headings.iter().zip(all_cells).enumerate().filter_map(|(index, (&heading, cells))| {
            let label = places.get(&*format!("{heading}Label")).copied();
            let labelled =
                heading.strip_suffix("Label").filter(|stem| !matches!(*stem, "" | "pref"));
            let (name, column_type) = without_type(labelled.unwrap_or(heading));
            let is_index = matches!(heading, "" | "index");
            let is_numbering =
                || cells.iter().all(|cell| cell.is_empty() || is_digits(cell) && !is_year(cell));
            let is_address = iri::takes_address(&Key::new(name));
            let is_first = Some(index) == first;
            let is_unsaid = labelled.is_some_and(|stem| places.contains_key(stem))
                || is_index && Some(index) <= first && is_numbering()
                || is_query && is_first && has_name && label.is_none() && !is_address
                || column_type == "IGNORE";
            let key = (!is_unsaid).then(|| match (name, column_type) {
                _ if is_index && is_first => Key::new(if has_name { "id" } else { "name" }),
                ("", "LABEL") => Key::new("type"),
                ("", "ID") => Key::new("id"),
                ("", _) => Key::new(format!("column {}", index + 1)),
                (year, _) if is_year(year) => Key::new(format!("{year} value")),
                (name, _) => Key::new(
                    without_facet(name).filter(|inner| !places.contains_key(inner)).unwrap_or(name),
                ),
            })?;
            let mut cells = Cells::of(cells, mark);
            cells.are_lists = column_type.ends_with("[]") || column_type == "LABEL";
            cells.are_resources = is_query && !is_address;
            Some(Column { index, key, label, cells })
        });
    let mut columns = columns.collect_vec();
    let leading = &columns[..columns.len().min(LEADING_COLUMNS)];
    let has_figures = |column: &&Column| values(&all_cells[column.index]).all(is_figure);
    let start = leading.iter().take_while(has_figures).count();
    if let Some(topic) = topic(&leading[start..], all_cells) {
        columns[start..=start + topic].rotate_right(1);
    }
    columns
}

/// The column that the rows are about, if the first only groups them: `town` after `country`, or
/// names that all differ after names that repeat.
fn topic(columns: &[Column], all_cells: &[Vec<&str>]) -> Option<usize> {
    let cells = |column: &Column| values(&all_cells[column.index]);
    let has_names = |column: &Column| {
        let is_name = |cell: &str| cell.starts_with(char::is_uppercase);
        cells(column).next().is_some()
            && cells(column).all(is_name)
            && !column.key.is(Cue::ATTRIBUTE)
    };
    let size =
        |column: &Column| Cue::PLACE.names().iter().position(|place| *place == column.key.words);
    let first = columns.first().filter(|first| has_names(first) || size(first).is_some())?;
    let is_group = !cells(first).all_unique();
    let own = || {
        columns
            .iter()
            .position(|column| has_names(column) && cells(column).all_unique())
            .filter(|_| is_group)
    };
    let smallest = || columns.iter().map(size).position_max().filter(|_| size(first).is_some());
    own().or_else(smallest)
}

/// "city" for `address.city`, which is how pandas' `json_normalize` spells a nested field.
fn without_facet(heading: &str) -> Option<&str> {
    let (outer, inner) = heading.split_once('.')?;
    let is_of_part =
        [Cue::NAME, Cue::IDENTIFIER].iter().any(|cue| cue.has(inner)) || inner == "type";
    (Cue::FACET.has(outer) && !is_of_part).then_some(inner)
}

/// Parts Neo4j's `born:int` and `personId:ID(Person)` into a name and a type.
fn without_type(heading: &str) -> (&str, &str) {
    let parts =
        heading.split_once(':').map(|(name, rest)| (name, rest.split('(').next().unwrap_or(rest)));
    let is_typed = |(name, kind): &(&str, &str)| {
        let is_prefixed = matches!(*name, "dc" | "dct" | "dcterms" | "rdfs" | "schema");
        !is_prefixed && Cue::COLUMN_TYPE.has(&kind.trim_end_matches("[]").to_lowercase())
    };
    parts.filter(is_typed).unwrap_or((heading, ""))
}
