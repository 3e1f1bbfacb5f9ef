//! Tables that are written as JSON: SPARQL's results, pandas' frames, and objects that are triples.

use std::collections::HashMap;
use std::iter;

use itertools::Itertools;

use crate::TripleSet;
use crate::key::{Cue, Key};
use crate::read::settings::{Layout, Sets, Settings};
use crate::read::table::{Columns, Row, Table};
use crate::read::{Format, ReadError, ReadErrorKind};
use crate::record::{Data, Record};
use crate::spelling::is_digits;

/// The sets of an object that is a table.
pub(super) fn read(
    object: &Record,
    line: usize,
    settings: &Settings,
) -> Option<Result<Sets<'static>, ReadError>> {
    let cells = sparql_results(object)
        .or_else(|| split_frame(object))
        .or_else(|| column_frame(object))
        .or_else(|| list_frame(object, settings))?;
    let rows = cells.into_iter().map(|cells| Row::new(line, cells)).filter(|row| !row.is_blank());
    Some(Table::new(Format::Json, settings.clone()).read_headed(rows.map(Ok)))
}

/// Whether an object is one fact, as `{"head": …, "relation": …, "tail": …}` is.
pub(super) fn is_triple(data: &Data, settings: &Settings) -> bool {
    settings.layout != Some(Layout::Records) && has_keys_of_triple(data)
}

pub(super) fn has_keys_of_triple(data: &Data) -> bool {
    let Some(record) = data.as_record() else { return false };
    let columns = Columns::from_header(&keys(record)).ok().flatten();
    // An event has a `start`, a `type` and an `end` too.
    columns.is_some_and(|columns| {
        (record.fields.len() == 3 || !columns.has_vague_predicate)
            && columns.triple.iter().all(|&at| record.fields[at].1.as_text().is_some())
    })
}

/// One set of objects that all have the keys of the first.
pub(super) fn triples(
    objects: impl Iterator<Item = Result<(usize, Data), ReadError>>,
    format: Format,
    settings: &Settings,
) -> Result<TripleSet, ReadError> {
    let mut objects = objects.peekable();
    let first = objects.peek().and_then(|first| first.as_ref().ok());
    let (line, mut names) =
        first.and_then(|(line, data)| Some((*line, keys(data.as_record()?)))).unwrap_or_default();
    // Its other keys would only be passed over, in every row.
    if let Ok(Some(columns)) = Columns::from_header(&names) {
        names =
            columns.triple.into_iter().chain(columns.unit).map(|at| names[at].clone()).collect();
    }
    let header = Row::new(line, names.clone());
    let rows = objects.map_ok(|(line, data)| {
        let value = |name: &String| {
            data.as_record()?.get(name).filter(|data| data.as_record().is_none()).map(cell)
        };
        Row::new(line, names.iter().map(|name| value(name).unwrap_or_default()).collect())
    });
    let table = Table::new(format, settings.clone());
    let set = table.read_headed(iter::once(Ok(header)).chain(rows))?.next();
    set.unwrap_or_else(|| Err(ReadError::of_whole_input(ReadErrorKind::EmptyFile)))
}

type Cells = Vec<Vec<String>>;

/// `{"head": {"vars": […]}, "results": {"bindings": […]}}`, with terms spelled as in TSV.
fn sparql_results(object: &Record) -> Option<Cells> {
    let variables = cells(object.get("head")?.as_record()?.get("vars")?)?;
    let bindings = object.get("results")?.as_record()?.get("bindings")?.as_list()?;
    let term = |binding: &Data| {
        let field = |name| binding.as_record()?.get(name)?.as_text();
        let (value, quoted) = (field("value")?, serde_json::to_string(field("value")?).ok()?);
        Some(match (field("type")?, field("xml:lang"), field("datatype")) {
            ("uri", ..) => format!("<{value}>"),
            ("bnode", ..) => format!("_:{value}"),
            (_, Some(language), _) => format!("{quoted}@{language}"),
            (_, _, Some(datatype)) => format!("{quoted}^^<{datatype}>"),
            _ => value.into(),
        })
    };
    let row = |row: &Data| {
        let terms = row.as_record()?.fields.iter().map(|(key, binding)| (&key.name, binding));
        let terms: HashMap<_, _> = terms.collect();
        let cell = |name| terms.get(name).and_then(|binding| term(binding)).unwrap_or_default();
        Some(variables.iter().map(cell).collect())
    };
    // Each row is filled out to the width of the header.
    (variables.len() <= MAX_VARIABLES).then_some(())?;
    iter::once(Some(variables.clone())).chain(bindings.iter().map(row)).collect()
}

const MAX_VARIABLES: usize = 256;

/// pandas' `orient="split"`: `{"columns": […], "index": […], "data": [[…], …]}`.
fn split_frame(object: &Record) -> Option<Cells> {
    let (header, rows) = (cells(object.get("columns")?)?, object.get("data")?.as_list()?);
    let labels = object.get("index").and_then(cells).unwrap_or_default();
    let labels = iter::once(String::new()).chain(labels).chain(iter::repeat(String::new()));
    let rows = iter::once(Some(header)).chain(rows.iter().map(cells));
    rows.zip(labels).map(|(row, label)| Some(iter::once(label).chain(row?).collect())).collect()
}

/// pandas' default: `{"name": {"0": …, "1": …}, "price": {"0": …, "1": …}}`.
fn column_frame(object: &Record) -> Option<Cells> {
    let columns: Vec<_> =
        object.fields.iter().map(|(_, column)| column.as_record()).collect::<Option<_>>()?;
    let (labels, headings) = (keys(columns.first()?), keys(object));
    let is_name = |text: &String| text.starts_with(char::is_uppercase);
    // With names on both sides, nothing shows which are the rows.
    let are_rows = labels.iter().all(|label| is_digits(label))
        || labels.iter().all(is_name) && !headings.iter().any(is_name);
    let is_frame = !labels.is_empty() && columns.iter().all(|column| keys(column) == labels);
    // `{"users": {"Ann": {…}}}` is a map of records.
    let has_values =
        |column: &&Record| column.fields.iter().all(|(_, data)| data.as_record().is_none());
    (are_rows && is_frame && columns.iter().any(has_values)).then_some(())?;
    let rows = labels.iter().enumerate().map(|(row, label)| {
        let values = columns.iter().map(|column| cell(&column.fields[row].1));
        iter::once(label.clone()).chain(values).collect()
    });
    Some(iter::once(iter::once(String::new()).chain(headings).collect()).chain(rows).collect())
}

/// A list for each column: `{"name": ["Ann", "Bob"], "age": [34, 51]}`. One of them must name the
/// rows, since a single record may have lists of one length too.
fn list_frame(object: &Record, settings: &Settings) -> Option<Cells> {
    let columns: Vec<_> =
        object.fields.iter().map(|(_, column)| column.as_list()).collect::<Option<_>>()?;
    let height = columns.iter().map(|column| column.len()).all_equal_value().ok()?;
    let names_rows = |key: &Key| {
        let cues = [Cue::NAME, Cue::TITLE, Cue::LOGIN, Cue::IDENTIFIER, Cue::PLACE, Cue::HOLDER];
        cues.iter().any(|&cue| key.is(cue) || cue.has(key.split_head().1))
    };
    let is_frame = settings.layout.is_some()
        || object.fields.iter().any(|(key, _)| names_rows(key))
        || Columns::from_header(&keys(object)).is_ok_and(|columns| columns.is_some());
    let has_values = |column: &&[Data]| column.iter().all(|data| data.as_text().is_some());
    let is_plain = object.fields.iter().all(|(key, _)| !key.name.starts_with('@'));
    (is_frame && is_plain && columns.len() > 1 && columns.iter().any(has_values)).then_some(())?;
    let rows = (0..height).map(|row| columns.iter().map(|column| cell(&column[row])).collect());
    Some(iter::once(keys(object)).chain(rows).collect())
}

fn keys(record: &Record) -> Vec<String> {
    record.fields.iter().map(|(key, _)| key.name.clone()).collect()
}

fn cells(list: &Data) -> Option<Vec<String>> {
    Some(list.as_list()?.iter().map(cell).collect())
}

/// A list or a record is spelled as JSON, which the reader of cells takes apart again.
fn cell(data: &Data) -> String {
    match data {
        Data::Missing => String::new(),
        Data::Value(value) => value.text().into(),
        nested => json(nested),
    }
}

fn json(data: &Data) -> String {
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    match data {
        Data::Missing => "null".into(),
        Data::Value(value) => quoted(value.text()),
        Data::List(members) => format!("[{}]", members.iter().map(json).format(",")),
        Data::Record(record) => {
            let field = |(key, data): &(Key, Data)| format!("{}:{}", quoted(&key.name), json(data));
            format!("{{{}}}", record.fields.iter().map(field).format(","))
        }
    }
}
