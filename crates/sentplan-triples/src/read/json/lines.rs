//! A JSON object a line. The first one shows whether they are sets, triples or records.

use std::iter;

use serde_json::value::RawValue;

use super::sets::{self, SetParser, cause_in};
use super::{tables, tree};
use crate::TripleSet;
use crate::read::lines::{Line, Lines};
use crate::read::settings::{Layout, Sets, Settings};
use crate::read::{Format, ReadError, ReadErrorKind, nesting};

pub(in crate::read) fn read_lines(lines: Lines<'_>, settings: Settings) -> Sets<'_> {
    let parser = SetParser { format: Format::JsonLines, limits: settings.limits };
    let mut objects = lines.filter_map(move |line| match line {
        Ok(Line { text, .. }) if text.trim().is_empty() => None,
        Ok(Line { number, text }) => Some(
            object(&text, parser)
                .map(|json| (number, json))
                .map_err(|it| ReadError::new(number, it)),
        ),
        Err(error) => Some(Err(error)),
    });
    let mut are_sets = (settings.layout == Some(Layout::Records)).then_some(false);
    let mut is_first = true;
    let next = move || {
        let (number, json) = match objects.next()? {
            Ok(object) => object,
            Err(error) => return Some(Err(error)),
        };
        let at_line = |kind| ReadError::new(number, kind);
        let is_set = sets::is_set(&json);
        // A stray line of metadata above the sets must not make records of them.
        if *are_sets.get_or_insert(is_set) || is_set && json.get().contains("\"triples\"") {
            return Some(parser.object(&json).map_err(at_line));
        }
        Some(tree::parse(&json, parser.format).map_err(at_line).and_then(|data| {
            if std::mem::take(&mut is_first) && tables::is_triple(&data, &settings) {
                return one_set(iter::once(Ok((number, json))).chain(&mut objects), &settings);
            }
            settings.facts(data).map_err(at_line)
        }))
    };
    Box::new(iter::from_fn(next))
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
        let data = size.and_then(|()| tree::parse(&json, Format::JsonLines));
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
