//! A JSON object a line.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::fields::{self, nfc};
use super::lines::{Line, Lines};
use super::{Format, ReadError, ReadErrorKind};
use crate::{Context, TripleSet};

pub(super) fn read(lines: Lines<'_>) -> impl Iterator<Item = Result<TripleSet, ReadError>> {
    lines.filter_map(|line| match line {
        Ok(Line { text, .. }) if text.trim().is_empty() => None,
        Ok(Line { number, text }) => {
            Some(parse(&text).map_err(|kind| ReadError::new(number, kind)))
        }
        Err(error) => Some(Err(error)),
    })
}

fn parse(line: &str) -> Result<TripleSet, ReadErrorKind> {
    if !line.trim_start().starts_with('{') {
        return Err(syntax("expected one object on each line, such as {\"triples\": […]}"));
    }
    serde_json::from_str::<Record>(line).map_err(|error| describe(&error))?.into_set()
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

#[derive(serde::Deserialize)]
struct Record {
    #[serde(alias = "Triples", alias = "TRIPLES")]
    triples: Vec<Vec<Scalar>>,
    #[serde(alias = "Id", alias = "ID")]
    id: Option<Scalar>,
    #[serde(alias = "Category", alias = "CATEGORY")]
    category: Option<Scalar>,
    #[serde(alias = "Context", alias = "CONTEXT")]
    context: Option<WrittenContext>,
    #[serde(alias = "References", alias = "REFERENCES")]
    references: Option<Vec<Vec<Vec<usize>>>>,
}

impl Record {
    fn into_set(self) -> Result<TripleSet, ReadErrorKind> {
        let triples: Vec<_> =
            self.triples.iter().map(|row| fields::triple(row)).collect::<Result<_, _>>()?;
        let references = self.references.unwrap_or_default();
        if let Some(&index) = references.iter().flatten().flatten().find(|&&i| i >= triples.len()) {
            return Err(ReadErrorKind::ReferenceOutOfRange { index, triples: triples.len() });
        }
        let mut set = TripleSet::new(triples);
        if let Some(Scalar(id)) = self.id {
            set = set.with_id(nfc(&id));
        }
        if let Some(Scalar(category)) = self.category {
            set = set.with_category(nfc(&category));
        }
        if let Some(context) = self.context {
            set = set.with_context(context.into_context());
        }
        Ok(references.into_iter().fold(set, TripleSet::with_reference))
    }
}

#[derive(serde::Deserialize)]
#[serde(untagged, expecting = "expected a string or a list of strings as the context")]
enum WrittenContext {
    Question(String),
    Concepts(Vec<String>),
}

impl WrittenContext {
    fn into_context(self) -> Context {
        let entries = match self {
            Self::Question(question) => vec![question],
            Self::Concepts(concepts) => concepts,
        };
        entries.iter().map(|entry| nfc(entry.trim())).filter(|entry| !entry.is_empty()).collect()
    }
}

/// A string, number or boolean. A number keeps its spelling, so no digit is rounded away.
struct Scalar(String);

impl AsRef<str> for Scalar {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl<'de> Deserialize<'de> for Scalar {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = <&RawValue>::deserialize(deserializer)?.get();
        if json.starts_with('"') {
            let text = serde_json::from_str(json);
            text.map(Self).map_err(|_| de::Error::custom("a string has an unpaired surrogate"))
        } else if json == "null" || json.starts_with(['[', '{']) {
            Err(de::Error::custom("expected a string, a number or a boolean"))
        } else {
            Ok(Self(json.into()))
        }
    }
}
