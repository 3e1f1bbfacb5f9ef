//! Lists, maps and lengths of time in one cell, as JSON or pandas spells them.

use std::time::Duration;

use itertools::Itertools;

use crate::read::{Format, json_tree};
use crate::record::Data;

/// What a cell such as `['a', 2]`, `{"a": null}` or `0 days 01:30:00` holds.
pub(super) fn parse(cell: &str) -> Option<Data> {
    if !cell.starts_with(['[', '{']) {
        return timedelta(cell).map(|duration| Data::Value(duration.into()));
    }
    json_tree::parse(serde_json::from_str(&to_json(cell)?).ok()?, Format::Json).ok()
}

/// Python differs from JSON in its quotes and its constants.
fn to_json(python: &str) -> Option<String> {
    let (mut json, mut rest) = (String::new(), python.chars());
    while let Some(first) = rest.next() {
        if matches!(first, '\'' | '"') {
            push_string(&mut json, &mut rest, first)?;
        } else if first.is_ascii_alphabetic() {
            let others = rest.take_while_ref(char::is_ascii_alphabetic);
            json += match &*String::from_iter([first].into_iter().chain(others)) {
                "True" => "true",
                "False" => "false",
                "None" | "nan" => "null",
                word => word,
            };
        } else {
            json.push(first);
        }
    }
    Some(json)
}

/// Copies a string whose opening quote has been read.
fn push_string(json: &mut String, rest: &mut std::str::Chars<'_>, quote: char) -> Option<()> {
    json.push('"');
    loop {
        match rest.next()? {
            last if last == quote => break,
            '"' => json.push_str("\\\""),
            '\\' => match rest.next()? {
                '\'' => json.push('\''),
                'x' => json.push_str("\\u00"),
                escaped => json.extend(['\\', escaped]),
            },
            other => json.push(other),
        }
    }
    json.push('"');
    Some(())
}

fn timedelta(cell: &str) -> Option<Duration> {
    let (days, clock) = cell.split_once(" days ")?;
    let [hours, minutes, seconds] = clock.split(':').collect_array()?;
    let [days, hours, minutes] = [days, hours, minutes].map(|part| part.parse::<u32>().ok());
    let minutes = (u64::from(days?) * 24 + u64::from(hours?)) * 60 + u64::from(minutes?);
    let seconds = Duration::try_from_secs_f64(seconds.parse().ok()?).ok()?;
    Duration::from_secs(minutes * 60).checked_add(seconds)
}
