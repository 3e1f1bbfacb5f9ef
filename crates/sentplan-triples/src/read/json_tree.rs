//! Reads JSON into a tree that keeps the order of keys and the spelling of numbers.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::RecordError;
use crate::key::Key;
use crate::read::{Format, ReadErrorKind};
use crate::record::{Data, MAX_DEPTH};
use crate::spelling::{is_year, nfc};

/// Each level scans the text under it again, which is the price of raw numbers. The depth is
/// bounded, so the time is still linear.
pub(super) fn parse(json: &RawValue, format: Format) -> Result<Data, ReadErrorKind> {
    parse_within(json, format, MAX_DEPTH)
}

fn parse_within(json: &RawValue, format: Format, levels: usize) -> Result<Data, ReadErrorKind> {
    let part = |json| match levels.checked_sub(1) {
        Some(levels) => parse_within(json, format, levels),
        None => Err(RecordError::TooDeep { path: String::new(), limit: MAX_DEPTH }.into()),
    };
    // The syntax has been checked, but not what the escapes spell.
    let invalid = |_| ReadErrorKind::syntax(format, "a string has an unpaired surrogate");
    Ok(match json.get() {
        "null" => Data::Missing,
        text @ ("true" | "false") => Data::Value((text == "true").into()),
        text if text.starts_with('"') => {
            Data::text(&serde_json::from_str::<String>(text).map_err(invalid)?)
        }
        text if text.starts_with('[') => {
            let members: Vec<&RawValue> = serde_json::from_str(text).map_err(invalid)?;
            Data::List(members.into_iter().map(part).collect::<Result<_, _>>()?)
        }
        text if text.starts_with('{') => {
            let Members(members) = serde_json::from_str(text).map_err(invalid)?;
            let fields =
                members.into_iter().map(|(key, json)| Ok((Key::new(nfc(key.trim())), part(json)?)));
            Data::record(fields.collect::<Result<_, ReadErrorKind>>()?)
        }
        // pandas makes floats of a column of years if one is missing.
        number => Data::Value(
            number.strip_suffix(".0").filter(|whole| is_year(whole)).unwrap_or(number).into(),
        ),
    })
}

/// The keys and values of an object, in order and with any repeats.
#[derive(Default)]
pub(super) struct Members<'a>(pub(super) Vec<(String, &'a RawValue)>);

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some(member) = object.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
