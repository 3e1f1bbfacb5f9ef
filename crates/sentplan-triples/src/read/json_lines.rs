//! A JSON object a line.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::fields::{self, nfc};
use super::limits::Limits;
use super::lines::{Line, Lines};
use super::{Format, ReadError, ReadErrorKind, nesting};
use crate::{Context, Entity, Triple, TripleSet};

const KEYS: [&str; 6] =
    ["triples", "id", "category", "context", "references", "entity_descriptions"];

pub(super) fn read(
    lines: Lines<'_>,
    limits: Limits,
) -> impl Iterator<Item = Result<TripleSet, ReadError>> {
    lines.filter_map(move |line| match line {
        Ok(Line { text, .. }) if text.trim().is_empty() => None,
        Ok(Line { number, text }) => {
            Some(parse(&text, limits).map_err(|kind| ReadError::new(number, kind)))
        }
        Err(error) => Some(Err(error)),
    })
}

fn parse(line: &str, limits: Limits) -> Result<TripleSet, ReadErrorKind> {
    if !line.trim_start().starts_with('{') {
        return Err(syntax("expected one object on each line, such as {\"triples\": […]}"));
    }
    nesting::json_depths(line).try_for_each(|depth| limits.check_depth(depth))?;
    let Record([triples, id, category, context, references, entities]) =
        serde_json::from_str(line).map_err(|error| describe(&error))?;

    let triples = triples.ok_or_else(|| syntax("the object has no `triples`"))?;
    let mut set = TripleSet::of(parse_triples(triples, limits)?);
    if let Some(id) = id {
        set = set.with_id(nfc(&scalar(id)?));
    }
    if let Some(category) = category {
        set = set.with_category(nfc(&scalar(category)?));
    }
    if let Some(context) = context {
        set = set.with_context(parse_context(context)?);
    }
    for (term, entity) in entities.map(parse_entities).transpose()?.into_iter().flatten() {
        set = set.with_entity(nfc(term.trim()), entity);
    }
    let references = references.map(|json| parse_references(json, set.triples().len()));
    Ok(references.transpose()?.into_iter().flatten().fold(set, TripleSet::with_reference))
}

fn parse_triples(json: &RawValue, limits: Limits) -> Result<Vec<Triple>, ReadErrorKind> {
    const RULE: &str = "`triples` must be a list of [subject, predicate, object] lists";
    // Lists of `IgnoredAny` take no memory, so everything is counted before anything is stored.
    limits.check_triples(convert::<Vec<IgnoredAny>>(json, RULE)?.len())?;
    let rows = convert::<Vec<&RawValue>>(json, RULE)?.into_iter().map(|row| {
        let found = convert::<Vec<IgnoredAny>>(row, RULE)?.len();
        if found != 3 {
            return Err(syntax(format!("a triple needs 3 values, and has {found}")));
        }
        let [subject, predicate, object] = convert::<[&RawValue; 3]>(row, RULE)?.map(scalar);
        fields::triple([subject?, predicate?, object?])
    });
    rows.collect()
}

fn parse_context(json: &RawValue) -> Result<Context, ReadErrorKind> {
    const RULE: &str = "`context` must be a string or a list of strings";
    let entries: Vec<String> =
        convert(json, RULE).or_else(|_| convert(json, RULE).map(|question| vec![question]))?;
    Ok(entries.iter().map(|entry| nfc(entry.trim())).filter(|entry| !entry.is_empty()).collect())
}

fn parse_entities(json: &RawValue) -> Result<BTreeMap<String, Entity>, ReadErrorKind> {
    serde_json::from_str(json.get()).map_err(|error| {
        let message = error.to_string();
        // The place is one in the value, and not in the line.
        syntax(format!(
            "in `entity_descriptions`: {}",
            message.split(" at line ").next().unwrap_or("")
        ))
    })
}

fn parse_references(
    json: &RawValue,
    triples: usize,
) -> Result<Vec<Vec<Vec<usize>>>, ReadErrorKind> {
    const RULE: &str =
        "`references` must hold each person's lists of indices, as in [[[0, 1], [2]]]";
    let references: Vec<Vec<Vec<usize>>> = convert(json, RULE)?;
    match references.iter().flatten().flatten().find(|&&index| index >= triples) {
        Some(&index) => Err(ReadErrorKind::ReferenceOutOfRange { index, triples }),
        None => Ok(references),
    }
}

/// A string, number or boolean. A number keeps its spelling, so no digit is rounded away.
fn scalar(json: &RawValue) -> Result<String, ReadErrorKind> {
    match json.get() {
        text if text.starts_with('"') => convert(json, "a string has an unpaired surrogate"),
        text if text == "null" || text.starts_with(['[', '{']) => {
            Err(syntax("expected a string, a number or a boolean"))
        }
        text => Ok(text.into()),
    }
}

fn convert<'a, T: Deserialize<'a>>(json: &'a RawValue, rule: &str) -> Result<T, ReadErrorKind> {
    serde_json::from_str(json.get()).map_err(|_| syntax(rule))
}

fn describe(error: &serde_json::Error) -> ReadErrorKind {
    if error.is_eof() {
        return syntax("the line ends inside the object; write each set on one line");
    }
    // The parser sees one line at a time, so its line number would mislead.
    syntax(error.to_string().replace(" at line 1 column ", " at column "))
}

fn syntax(message: impl fmt::Display) -> ReadErrorKind {
    ReadErrorKind::syntax(Format::JsonLines, message)
}

/// The values of the [`KEYS`], in any letter case, that are there and are not null.
#[derive(Default)]
struct Record<'a>([Option<&'a RawValue>; KEYS.len()]);

impl<'a> Deserialize<'a> for Record<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'a> Visitor<'a> for Record<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = object.next_entry::<String, Option<&RawValue>>()? {
            let place = KEYS.iter().position(|known| key.trim().eq_ignore_ascii_case(known));
            if let Some((place, value)) = place.zip(value)
                && self.0[place].replace(value).is_some()
            {
                return Err(de::Error::duplicate_field(KEYS[place]));
            }
        }
        Ok(self)
    }
}
