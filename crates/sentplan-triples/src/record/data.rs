//! The tree that every kind of record is read into.

use std::time::{Duration, UNIX_EPOCH};

use crate::key::Key;
use crate::spelling::{is_year, nfc};
use crate::{Datatype, Value};

/// The deepest nesting of records and lists. It is fixed, as they are walked by recursion.
pub(crate) const MAX_DEPTH: usize = 64;

/// The first second of the year 10000, which no date can spell.
const END_OF_DATES: u64 = 253_402_300_800;

#[derive(Clone, Debug, Default)]
pub(crate) enum Data {
    #[default]
    Missing,
    Value(Value),
    List(Vec<Data>),
    Record(Record),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    /// The name of its struct.
    pub(crate) type_name: Option<&'static str>,
    /// Its key in a map of records.
    pub(crate) key: Option<String>,
    pub(crate) fields: Vec<(Key, Data)>,
}

impl Data {
    /// Blank text is no value.
    pub(crate) fn text(text: &str) -> Self {
        if text.trim().is_empty() { Self::Missing } else { Self::Value(nfc(text.trim()).into()) }
    }

    pub(crate) fn record(fields: Vec<(Key, Self)>) -> Self {
        Record { fields, ..Record::default() }.into()
    }

    pub(crate) fn as_text(&self) -> Option<&str> {
        if let Self::Value(value) = self { Some(value.text()) } else { None }
    }

    pub(crate) fn as_record(&self) -> Option<&Record> {
        if let Self::Record(record) = self { Some(record) } else { None }
    }

    pub(crate) fn as_list(&self) -> Option<&[Self]> {
        if let Self::List(members) = self { Some(members) } else { None }
    }

    /// Whether there is no value in it at any depth.
    pub(crate) fn is_empty(&self) -> bool {
        match self {
            Self::Missing => true,
            Self::Value(_) => false,
            Self::List(members) => members.iter().all(Self::is_empty),
            Self::Record(record) => record.fields.iter().all(|(_, data)| data.is_empty()),
        }
    }
}

impl Record {
    pub(crate) fn get(&self, name: &str) -> Option<&Data> {
        self.fields.iter().find(|(key, _)| key.name == name).map(|(_, data)| data)
    }

    pub(crate) fn take(&mut self, name: &str) -> Option<Data> {
        let place = self.fields.iter().position(|(key, _)| key.name == name)?;
        Some(self.fields.remove(place).1)
    }

    /// Whether it is a map from names or numbers to records, as `{"Ann": {…}, "Bob": {…}}` is.
    pub(crate) fn is_keyed_by_name(&self) -> bool {
        let is_name = |key: &Key| {
            let is_code = key.name.contains(|c: char| c.is_ascii_digit()) && !is_year(&key.name);
            key.name.starts_with(char::is_uppercase) || is_code
        };
        let is_entry = |(key, data): &(Key, Data)| is_name(key) && data.as_record().is_some();
        self.type_name.is_none() && self.key.is_none() && self.fields.iter().all(is_entry)
    }

    /// Serde writes a `Duration` and a `SystemTime` as seconds and nanoseconds.
    fn as_time(&self) -> Option<Value> {
        let [(whole, seconds), (part, nanoseconds)] = &self.fields[..] else { return None };
        let nanoseconds =
            nanoseconds.as_text()?.parse().ok().filter(|&count| count < 1_000_000_000)?;
        let duration = Duration::new(seconds.as_text()?.parse().ok()?, nanoseconds);
        match (&*whole.name, &*part.name) {
            ("secs", "nanos") => Some(duration.into()),
            ("secs_since_epoch", "nanos_since_epoch") if duration.as_secs() < END_OF_DATES => {
                let date = humantime::format_rfc3339_seconds(UNIX_EPOCH.checked_add(duration)?);
                Some(Value::new(date.to_string(), Datatype::Date))
            }
            _ => None,
        }
    }
}

impl From<Record> for Data {
    fn from(record: Record) -> Self {
        record.as_time().map_or(Self::Record(record), Self::Value)
    }
}
