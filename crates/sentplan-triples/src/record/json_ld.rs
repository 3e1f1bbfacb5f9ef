//! The keywords of JSON-LD. Its context is never read, so a term means what its name says.

use super::{Data, Record, RecordError};
use crate::Value;
use crate::key::Key;
use crate::resource::iri;

/// What a field is to a graph.
pub(super) enum Term {
    /// It says nothing of the record.
    Ignored,
    /// Its values are classes.
    Type,
    /// Its values are records of their own.
    Graph,
    Predicate(Key),
}

impl Term {
    pub(super) fn of(key: Key) -> Result<Self, RecordError> {
        Ok(match &*key.name {
            "@context" | "@id" | "@index" | "$schema" | "__typename" => Self::Ignored,
            "@type" => Self::Type,
            "@graph" | "@included" => Self::Graph,
            "@reverse" | "@nest" => {
                return Err(RecordError::UnsupportedKeyword { keyword: key.name });
            }
            name if is_iri(name) => Self::Predicate(Key::new(iri::local_name(name))),
            name if name.trim().is_empty() => Self::Predicate(Key::new("value")),
            _ => Self::Predicate(key),
        })
    }
}

/// In full, or after a prefix as in `schema:name`.
fn is_iri(name: &str) -> bool {
    let is_prefix =
        |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_lowercase());
    !name.contains(' ') && name.split_once(':').is_some_and(|(prefix, _)| is_prefix(prefix))
}

pub(super) fn id(record: &Record) -> Option<&str> {
    record.get("@id")?.as_text()
}

/// The literal that a record stands for, with its language.
pub(super) fn literal(record: &Record) -> Option<(Value, Option<&str>)> {
    let text_of = |keyword| record.get(keyword).and_then(Data::as_text);
    let value = match (record.get("@value")?, text_of("@type")) {
        (Data::Value(value), None) => value.clone(),
        (data, datatype) => iri::literal(data.as_text()?, datatype),
    };
    Some((value, text_of("@language")))
}

/// The members that a record stands for.
pub(super) fn take_list(record: &mut Record) -> Option<Data> {
    record.take("@list").or_else(|| record.take("@set"))
}
