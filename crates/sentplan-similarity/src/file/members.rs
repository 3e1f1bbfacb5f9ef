//! Splits a JSON object into its members without interpreting their values.

use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

/// A key, and the text of its value.
pub(super) type Member<'a> = (String, &'a RawValue);

/// The members in the order written, repeated keys included. Those before a fault are returned
/// with it, so that a damaged file can still tell its version.
pub(super) fn members(object: &str) -> (Vec<Member<'_>>, serde_json::Result<()>) {
    let mut members = Vec::new();
    let mut parser = serde_json::Deserializer::from_str(object);
    let outcome = parser.deserialize_map(Collector(&mut members)).and_then(|()| parser.end());
    (members, outcome)
}

struct Collector<'m, 'a>(&'m mut Vec<Member<'a>>);

impl<'a> Visitor<'a> for Collector<'_, 'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<(), A::Error> {
        while let Some(member) = object.next_entry()? {
            self.0.push(member);
        }
        Ok(())
    }
}
