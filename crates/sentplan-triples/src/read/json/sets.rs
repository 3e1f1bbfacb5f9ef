//! A set of triples as a JSON object, or as a bare list.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use crate::read::json_tree::Members;
use crate::read::limits::Limits;
use crate::read::{Format, ReadErrorKind, fields};
use crate::spelling::nfc;
use crate::{Context, Entity, Triple, TripleSet};

const KEYS: [&str; 6] =
    ["triples", "id", "category", "context", "references", "entity_descriptions"];

/// DART's name for `triples`.
const TRIPLE_SET: &str = "tripleset";

/// Whether an object is meant as a set, and is no record. One that has only a set's other keys, or
/// has triples under another key, is a faulty set.
pub(super) fn is_set(json: &RawValue) -> bool {
    let Ok(Members(members)) = serde_json::from_str(json.get()) else { return false };
    let holds_triples = |(key, value): &(String, &RawValue)| {
        let rows = serde_json::from_str::<Vec<(IgnoredAny, String, IgnoredAny)>>(value.get());
        // Under `data` are the rows of a table.
        names_triples(key) || key != "data" && rows.is_ok_and(|rows| !rows.is_empty())
    };
    members.iter().any(holds_triples) || members.iter().all(|(key, _)| place_of(key).is_some())
}

/// Whether an object has a list under `triples`. A baseball player has a number there.
pub(super) fn has_triples(json: &RawValue) -> bool {
    let Members(members) = serde_json::from_str(json.get()).unwrap_or_default();
    members.iter().any(|(key, value)| names_triples(key) && value.get().starts_with('['))
}

fn names_triples(key: &str) -> bool {
    [KEYS[0], TRIPLE_SET].iter().any(|name| key.trim().eq_ignore_ascii_case(name))
}

fn place_of(key: &str) -> Option<usize> {
    KEYS.iter().position(|known| key.trim().eq_ignore_ascii_case(known))
}

#[derive(Clone, Copy)]
pub(super) struct SetParser {
    pub(super) format: Format,
    pub(super) limits: Limits,
}

impl SetParser {
    pub(super) fn object(self, json: &RawValue) -> Result<TripleSet, ReadErrorKind> {
        let [triples, id, category, context, references, entities] = self.values(json)?;
        let mut set =
            self.list(triples.ok_or_else(|| self.syntax("the object has no `triples`"))?)?;
        if let Some(id) = id {
            set = set.with_id(nfc(&self.scalar(id)?));
        }
        if let Some(category) = category {
            set = set.with_category(nfc(&self.scalar(category)?));
        }
        if let Some(context) = context {
            set = set.with_context(self.context(context)?);
        }
        for (term, entity) in
            entities.map(|json| self.entities(json)).transpose()?.into_iter().flatten()
        {
            set = set.with_entity(nfc(term.trim()), entity);
        }
        let references = references.map(|json| self.references(json, set.triples().len()));
        Ok(references.transpose()?.into_iter().flatten().fold(set, TripleSet::with_reference))
    }

    pub(super) fn list(self, json: &RawValue) -> Result<TripleSet, ReadErrorKind> {
        // Lists of `IgnoredAny` take no memory, so everything is counted before anything is stored.
        self.limits.check_triples(self.convert::<Vec<IgnoredAny>>(json, TRIPLES_RULE)?.len())?;
        let rows = self.convert::<Vec<&RawValue>>(json, TRIPLES_RULE)?;
        Ok(TripleSet::of(rows.into_iter().map(|row| self.triple(row)).collect::<Result<_, _>>()?))
    }

    pub(super) fn triple(self, row: &RawValue) -> Result<Triple, ReadErrorKind> {
        let found = self.convert::<Vec<IgnoredAny>>(row, TRIPLES_RULE)?.len();
        if found != 3 {
            return Err(self.syntax(format!("a triple needs 3 values, and has {found}")));
        }
        let values = self.convert::<[&RawValue; 3]>(row, TRIPLES_RULE)?;
        let [subject, predicate, object] = values.map(|value| self.scalar(value));
        fields::triple([subject?, predicate?, object?])
    }

    /// The values of the [`KEYS`], in any letter case, that are there and are not null.
    fn values(self, json: &RawValue) -> Result<[Option<&RawValue>; KEYS.len()], ReadErrorKind> {
        let Members(members) =
            self.convert(json, "expected an object, such as {\"triples\": […]}")?;
        let mut values = [None; KEYS.len()];
        for (key, value) in members.iter().filter(|(_, value)| value.get() != "null") {
            if let Some(place) = place_of(key)
                && values[place].replace(*value).is_some()
            {
                return Err(self.syntax(format!("duplicate field `{}`", KEYS[place])));
            }
        }
        let alias = members.iter().find(|(key, _)| key.eq_ignore_ascii_case(TRIPLE_SET));
        values[0] = values[0].or(alias.map(|&(_, value)| value));
        Ok(values)
    }

    fn context(self, json: &RawValue) -> Result<Context, ReadErrorKind> {
        const RULE: &str = "`context` must be a string or a list of strings";
        let question = || self.convert(json, RULE).map(|question| vec![question]);
        let entries: Vec<String> = self.convert(json, RULE).or_else(|_| question())?;
        Ok(entries
            .iter()
            .map(|entry| nfc(entry.trim()))
            .filter(|entry| !entry.is_empty())
            .collect())
    }

    fn entities(self, json: &RawValue) -> Result<BTreeMap<String, Entity>, ReadErrorKind> {
        // The place of a fault is one in the value, and not in the file.
        serde_json::from_str(json.get())
            .map_err(|error| self.syntax(format!("in `entity_descriptions`: {}", cause_of(&error))))
    }

    fn references(
        self,
        json: &RawValue,
        triples: usize,
    ) -> Result<Vec<Vec<Vec<usize>>>, ReadErrorKind> {
        const RULE: &str =
            "`references` must hold each person's lists of indices, as in [[[0, 1], [2]]]";
        let references: Vec<Vec<Vec<usize>>> = self.convert(json, RULE)?;
        match references.iter().flatten().flatten().find(|&&index| index >= triples) {
            Some(&index) => Err(ReadErrorKind::ReferenceOutOfRange { index, triples }),
            None => Ok(references),
        }
    }

    /// A string, number or boolean. A number keeps its spelling, so no digit is rounded away.
    fn scalar(self, json: &RawValue) -> Result<String, ReadErrorKind> {
        match json.get() {
            text if text.starts_with('"') => {
                self.convert(json, "a string has an unpaired surrogate")
            }
            text if text == "null" || text.starts_with(['[', '{']) => {
                Err(self.syntax("expected a string, a number or a boolean"))
            }
            text => Ok(text.into()),
        }
    }

    fn convert<'a, T: Deserialize<'a>>(
        self,
        json: &'a RawValue,
        rule: &str,
    ) -> Result<T, ReadErrorKind> {
        serde_json::from_str(json.get()).map_err(|_| self.syntax(rule))
    }

    pub(super) fn syntax(self, message: impl fmt::Display) -> ReadErrorKind {
        ReadErrorKind::syntax(self.format, message)
    }
}

const TRIPLES_RULE: &str = "`triples` must be a list of [subject, predicate, object] lists";

/// The message of an error, without its place.
fn cause_of(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).into()
}

/// The cause of an error in `json`, and its column.
pub(super) fn cause_in(json: &str, error: &serde_json::Error) -> String {
    let (line, column) = (json.lines().nth(error.line().saturating_sub(1)), error.column());
    let rest = line.and_then(|line| line.get(column.saturating_sub(1)..)).unwrap_or_default();
    // Python writes these unless it is told not to.
    match ["NaN", "Infinity"].iter().find(|word| rest.starts_with(**word)) {
        Some(word) => format!("`{word}` at column {column} is not JSON; write `null`"),
        None => format!("{} at column {column}", cause_of(error)),
    }
}
