//! A whole file of JSON: records, sets, triples or a table.

use std::iter;

use itertools::Itertools;
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::sets::{self, SetParser, cause_in};
use super::tables;
use crate::TripleSet;
use crate::key::Key;
use crate::read::lines::LineCounter;
use crate::read::settings::{Layout, Sets, Settings};
use crate::read::{Format, ReadError, json_tree, nesting};
use crate::record::{Data, Record};
use crate::spelling::is_digits;

/// A value, and the line that it starts on.
type Item<'a> = (usize, &'a RawValue);

pub(in crate::read) fn read_document(
    document: &str,
    settings: Settings,
) -> Result<Sets<'static>, ReadError> {
    let parser = SetParser { format: Format::Json, limits: settings.limits };
    for (offset, depth) in nesting::json_depths(document).enumerate() {
        let at_line = |kind| ReadError::new(LineCounter::new(document).line_at(offset), kind);
        settings.limits.check_depth(depth).map_err(at_line)?;
    }
    let items = items(document, parser)?;
    let Some(&(_, first)) = items.first() else { return Ok(Box::new(iter::empty())) };
    let opening = first.get().trim_start_matches(|c: char| c == '[' || c.is_whitespace());
    let brackets = first.get()[..first.get().len() - opening.len()].matches('[').count();

    let sets = match brackets {
        1 => vec![triples(&items, parser)],
        0 if settings.layout == Some(Layout::Records) || !sets::is_set(first) => {
            return records(&items, settings);
        }
        _ => {
            let read = if brackets == 0 { SetParser::object } else { SetParser::list };
            let set = |&(line, json)| read(parser, json).map_err(|kind| ReadError::new(line, kind));
            items.iter().map(set).collect()
        }
    };
    Ok(Box::new(sets.into_iter()))
}

/// The members of a top-level array, or else the top-level values, of which `jq` writes several.
fn items(document: &str, parser: SetParser) -> Result<Vec<Item<'_>>, ReadError> {
    let invalid = |error: serde_json::Error| {
        let line = error.line().min(document.lines().count());
        ReadError::new(line, parser.syntax(cause_in(document, &error)))
    };
    let values = Deserializer::from_str(document).into_iter::<&RawValue>();
    let mut values: Vec<_> = values.try_collect().map_err(invalid)?;
    if let [only] = values[..]
        && only.get().starts_with('[')
    {
        values = serde_json::from_str(only.get()).map_err(invalid)?;
    }
    let mut lines = LineCounter::new(document);
    Ok(values.into_iter().map(|json| (lines.line_of(json.get()), json)).collect())
}

fn triples(rows: &[Item<'_>], parser: SetParser) -> Result<TripleSet, ReadError> {
    let triples = rows.iter().zip(1..).map(|(&(line, row), count)| {
        let triple = parser.limits.check_triples(count).and_then(|()| parser.triple(row));
        triple.map_err(|kind| ReadError::new(line, kind))
    });
    Ok(TripleSet::of(triples.try_collect()?))
}

/// A set for each record, made as it is asked for.
fn records(items: &[Item<'_>], settings: Settings) -> Result<Sets<'static>, ReadError> {
    let parse = |&(line, json): &Item<'_>| {
        let data =
            json_tree::parse(json, Format::Json).map_err(|kind| ReadError::new(line, kind))?;
        Ok((line, data))
    };
    let mut records: Vec<Result<(usize, Data), ReadError>> = items.iter().map(parse).collect();
    if let [Ok((line, Data::Record(only)))] = &mut records[..] {
        if let Some(sets) = tables::read(only, *line, &settings) {
            return sets;
        }
        let line = *line;
        records = contents(std::mem::take(only)).into_iter().map(|data| Ok((line, data))).collect();
    }
    let all = || records.iter().flatten().map(|(_, data)| data);
    if all().next().is_some_and(|first| tables::is_triple(first, &settings)) {
        let set = tables::triples(records.into_iter(), Format::Json, &settings);
        return Ok(Box::new(iter::once(set)));
    }
    // The nodes of JSON-LD refer to each other, and so are one set.
    if all().filter_map(Data::as_record).any(|record| record.get("@id").is_some()) {
        let (lines, nodes): (Vec<_>, _) = records.into_iter().process_results(|all| all.unzip())?;
        records = vec![Ok((lines.first().copied().unwrap_or(1), Data::List(nodes)))];
    }
    Ok(Box::new(records.into_iter().map(move |record| {
        let (line, data) = record?;
        settings.facts(data).map_err(|kind| ReadError::new(line, kind))
    })))
}

/// The records in an object that only holds others, or else that object.
fn contents(mut object: Record) -> Vec<Data> {
    // pandas' `orient="table"` and `orient="index"` number their rows.
    if object
        .get("schema")
        .and_then(Data::as_record)
        .is_some_and(|schema| schema.get("fields").is_some())
        && let Some(Data::List(mut rows)) = object.take("data")
    {
        for row in &mut rows {
            if let Data::Record(row) = row {
                row.fields.retain(|(key, data)| {
                    let is_row_number =
                        key.name == "index" && data.as_text().is_some_and(is_digits);
                    !is_row_number && data.as_text() != Some("NaT")
                });
            }
        }
        return rows;
    }
    if object.is_keyed_by_name() && object.get("0").is_some() {
        return object.fields.into_iter().map(|(_, row)| row).collect();
    }
    // GeoJSON's `FeatureCollection`.
    if object.get("type").and_then(Data::as_text) == Some("FeatureCollection") {
        object.fields.retain(|(key, _)| key.name == "features");
    }
    let is_record = |data: &Data| data.as_record().is_some();
    let alone = |key: &Key, data| Data::record(vec![(key.clone(), data)]);
    if object.is_keyed_by_name() {
        return object.fields.into_iter().map(|field| Data::record(vec![field])).collect();
    }
    match &mut object.fields[..] {
        // Its key stays with each record, as it may say what they are.
        [(key, Data::List(members))]
            if members.iter().all(is_record)
                && !key.name.starts_with('@')
                && key.name.len() < 100 =>
        {
            let is_plain = members.first().is_some_and(tables::has_keys_of_triple);
            members
                .drain(..)
                .map(|member| if is_plain { member } else { alone(key, Data::List(vec![member])) })
                .collect()
        }
        _ => vec![Data::Record(object)],
    }
}
