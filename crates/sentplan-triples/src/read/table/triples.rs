//! A table with a fact a row.

use std::collections::HashMap;

use itertools::Itertools;

use super::header::Columns;
use super::row::Row;
use super::term::Term;
use crate::key::Key;
use crate::read::settings::{Sets, Settings};
use crate::read::{Format, ReadError, ReadErrorKind, fields};
use crate::resource::{Graph, Object};
use crate::spelling::is_number;
use crate::{Context, Datatype, Triple, TripleSet, Value};

pub(super) fn read(
    rows: impl Iterator<Item = Result<Row, ReadError>>,
    columns: Columns,
    format: Format,
    settings: &Settings,
) -> Result<Sets<'static>, ReadError> {
    let (sets, settings) = (group_by_set(rows, columns, format, settings)?, settings.clone());
    Ok(Box::new(sets.into_iter().map(move |rows| to_set(&rows?, columns, &settings))))
}

/// The rows of each set, in order of first mention, or the error of a set that has too many.
fn group_by_set(
    rows: impl Iterator<Item = Result<Row, ReadError>>,
    columns: Columns,
    format: Format,
    settings: &Settings,
) -> Result<Vec<Result<Vec<Row>, ReadError>>, ReadError> {
    let mut sets: Vec<Result<Vec<Row>, _>> = Vec::new();
    let mut places = HashMap::new();
    for row in rows {
        let row = row?;
        let name = columns.set.map(|column| row.cell(column).to_owned());
        if name.as_deref() == Some("") {
            return Err(row.fault(format, "the `set` column is empty"));
        }
        let place = *places.entry(name).or_insert_with(|| {
            sets.push(Ok(Vec::new()));
            sets.len() - 1
        });
        let Ok(set) = &mut sets[place] else { continue };
        match settings
            .limits
            .check_triples(set.len() + 1)
            .map_err(|kind| ReadError::new(row.line, kind))
        {
            Ok(()) => set.push(row),
            Err(error) if columns.set.is_none() => return Err(error),
            Err(error) => sets[place] = Err(error),
        }
    }
    Ok(sets)
}

fn to_set(rows: &[Row], columns: Columns, settings: &Settings) -> Result<TripleSet, ReadError> {
    let triples =
        rows.iter().map(|row| to_triple(row, columns).map_err(|k| ReadError::new(row.line, k)));
    let context: Context = distinct_values(rows, columns.context).into_iter().collect();
    let mut set = TripleSet::of(triples.try_collect()?).with_context(context);
    if let [id] = distinct_values(rows, columns.set)[..] {
        set = set.with_id(id);
    }
    // A column whose value varies within the set describes rows, not the set.
    if let [category] = distinct_values(rows, columns.category)[..] {
        set = set.with_category(category);
    }
    for (fact, row) in rows.iter().enumerate() {
        if let Some(unit) =
            filled(row, columns.unit).filter(|_| is_number(row.cell(columns.triple[2])))
        {
            set = set.with_datatype(fact, Datatype::Quantity(unit.into()));
        }
    }
    let restated = match to_graph(rows, columns, settings) {
        Some(graph) => graph.and_then(|graph| settings.restate(set, graph)),
        None => Ok(set),
    };
    restated.map_err(|kind| ReadError::new(rows.first().map_or(1, |row| row.line), kind))
}

fn to_triple(row: &Row, columns: Columns) -> Result<Triple, ReadErrorKind> {
    let found = row.cells.len();
    if found > columns.width || found == 1 {
        return Err(ReadErrorKind::FieldCount { expected: columns.width, found });
    }
    let [subject, predicate, object] = columns.triple.map(|column| row.cell(column));
    let is_direction =
        |name: &str| columns.has_vague_predicate && Key::new(predicate).words == name;
    let label = filled(row, columns.edge_label);
    let predicate = if is_direction("directed") {
        label.unwrap_or("links to")
    } else if is_direction("undirected") {
        label.unwrap_or("is linked with")
    } else {
        predicate
    };
    fields::triple([subject, predicate, object])
}

/// The graph that the rows are, if each subject is a resource of RDF or has a label beside it.
fn to_graph(
    rows: &[Row],
    columns: Columns,
    settings: &Settings,
) -> Option<Result<Graph, ReadErrorKind>> {
    let mut graph = Graph::new(settings.limits.capacity());
    for row in rows {
        let [subject, predicate, object] = [0, 1, 2].map(|part| {
            let cell = row.cell(columns.triple[part]);
            // Wikidata repeats a literal as its own label.
            let label = filled(row, columns.labels[part]).map(|label| Term::of(label).into_text());
            match Term::of(cell) {
                Term::Literal { value, .. } if part < 2 && label.is_some() => {
                    (Term::Resource(cell), label.or(Some(value.text().into())))
                }
                term => (term, label),
            }
        });
        let mut node = |id: &str, label: Option<String>| {
            let node = graph.resource(id);
            graph.nodes[node].name = label.or(graph.nodes[node].name.take());
            node
        };
        let (Term::Resource(id), label) = subject else { return None };
        let subject = node(id, label);
        let (object, language) = match object {
            (Term::Resource(id), label) => (Object::Node(node(id, label)), None),
            (Term::Literal { value, language }, label) => {
                let value = label.filter(|label| label != value.text()).map_or(value, Value::from);
                (Object::Value(value), language)
            }
        };
        let iri = if let Term::Resource(iri) = predicate.0 { Some(iri) } else { None };
        let key = Key::new(predicate.1.unwrap_or_else(|| predicate.0.into_text()));
        let statement = match graph.add(subject, key, object) {
            Ok(statement) => statement,
            Err(excess) => return Some(Err(excess.into())),
        };
        graph.statements[statement].languages.extend(language.map(String::from));
        if let Some(node) = iri.map(|iri| graph.resource(iri)) {
            graph.set_predicate(statement, node);
        }
    }
    Some(Ok(graph))
}

fn filled(row: &Row, column: Option<usize>) -> Option<&str> {
    Some(row.cell(column?)).filter(|cell| !cell.is_empty())
}

fn distinct_values(rows: &[Row], column: Option<usize>) -> Vec<&str> {
    rows.iter().filter_map(|row| filled(row, column)).unique().collect()
}
