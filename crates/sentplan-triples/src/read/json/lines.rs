//! A JSON object a line. The first one shows whether they are sets, triples or records.

use std::iter;

use itertools::Itertools;
use serde_json::value::RawValue;

use super::sets::{self, SetParser, cause_in};
use super::tables;
use crate::TripleSet;
use crate::read::lines::{Line, Lines};
use crate::read::settings::{Layout, Sets, Settings};
use crate::read::{Format, ReadError, ReadErrorKind, json_tree, nesting};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Contents {
    Sets,
    Triples,
    Records,
}

impl Contents {
    fn of(first: &RawValue, settings: &Settings) -> Self {
        let is_triple = |data| tables::is_triple(&data, settings);
        if settings.layout != Some(Layout::Records) && sets::is_set(first) {
            Self::Sets
        } else if json_tree::parse(first, Format::JsonLines).is_ok_and(is_triple) {
            Self::Triples
        } else {
            Self::Records
        }
    }
}

pub(in crate::read) fn read_lines(lines: Lines<'_>, settings: Settings) -> Sets<'_> {
    let parser = SetParser { format: Format::JsonLines, limits: settings.limits };
    let filled = lines.filter_ok(|line| !line.text.trim().is_empty());
    let mut objects = filled.map(move |line| {
        let Line { number, text } = line?;
        Ok((number, object(&text, parser).map_err(|kind| ReadError::new(number, kind))?))
    });
    let mut contents = None;
    Box::new(iter::from_fn(move || {
        let (number, json) = match objects.next().filter(|_| contents != Some(Contents::Triples))? {
            Ok(object) => object,
            Err(error) => return Some(Err(error)),
        };
        let set = match contents.get_or_insert_with(|| Contents::of(&json, &settings)) {
            Contents::Triples => {
                return Some(one_set(
                    iter::once(Ok((number, json))).chain(&mut objects),
                    &settings,
                ));
            }
            // A stray line of metadata above the sets must not make records of them.
            Contents::Records if !sets::has_triples(&json) => {
                json_tree::parse(&json, parser.format).and_then(|data| settings.facts(data))
            }
            _ => parser.object(&json),
        };
        Some(set.map_err(|kind| ReadError::new(number, kind)))
    }))
}

/// A triple a line, as in `{"subject": …, "predicate": …, "object": …}`.
fn one_set(
    objects: impl Iterator<Item = Result<(usize, Box<RawValue>), ReadError>>,
    settings: &Settings,
) -> Result<TripleSet, ReadError> {
    let mut bytes = 0;
    let triples = objects.map(|object| {
        let (line, json) = object?;
        bytes += json.get().len();
        let size = settings.limits.check_document_bytes(bytes);
        let data = size.and_then(|()| json_tree::parse(&json, Format::JsonLines));
        data.map(|data| (line, data)).map_err(|kind| ReadError::new(line, kind))
    });
    tables::triples(triples, Format::JsonLines, settings).map_err(ReadError::ending_file)
}

fn object(line: &str, parser: SetParser) -> Result<Box<RawValue>, ReadErrorKind> {
    if !line.trim_start().starts_with('{') {
        return Err(parser.syntax("expected one object on each line, such as {\"triples\": […]}"));
    }
    nesting::json_depths(line).try_for_each(|depth| parser.limits.check_depth(depth))?;
    serde_json::from_str(line).map_err(|error| {
        if error.is_eof() {
            return parser.syntax("the line ends inside the object; write each set on one line");
        }
        // The parser sees one line at a time, so its line number would mislead.
        parser.syntax(cause_in(line, &error))
    })
}
