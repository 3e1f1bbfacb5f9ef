//! The ways in, from a value to a set of facts.

use serde::Serialize;

use super::{Data, RecordError, RecordMapping, serializer, statements};
use crate::TripleSet;
use crate::resource::{Capacity, Description};

impl TripleSet {
    /// The facts of any struct, map or list of them that serde can serialize.
    ///
    /// ```
    /// use sentplan_triples::TripleSet;
    ///
    /// #[derive(serde::Serialize)]
    /// struct Hotel {
    ///     name: &'static str,
    ///     stars: u8,
    ///     amenities: Vec<&'static str>,
    ///     pets: Option<bool>,
    /// }
    ///
    /// let hotel = Hotel { name: "Casa", stars: 4, amenities: vec!["pool", "gym"], pets: None };
    /// let set = TripleSet::from_record(&hotel)?;
    /// let facts = Vec::from_iter(set.triples().iter().map(ToString::to_string));
    /// assert_eq!(facts, ["Casa | stars | 4", "Casa | amenities | pool", "Casa | amenities | gym"]);
    /// # Ok::<(), sentplan_triples::RecordError>(())
    /// ```
    ///
    /// A field is a fact, a list gives one for each member, and `None` gives none. A nested struct
    /// is an entity of its own. A record is called by its `name`, `title` or the like, or else by
    /// its type and its `id`. A [`RecordMapping`] overrides these choices.
    ///
    /// # Errors
    /// If the value has no fields, nests more than 64 deep, has more than 1,000,000 parts, or
    /// fails to serialize.
    pub fn from_record(record: &(impl Serialize + ?Sized)) -> Result<Self, RecordError> {
        RecordMapping::new().facts(record)
    }
}

impl RecordMapping {
    /// As [`TripleSet::from_record`], with this mapping.
    ///
    /// # Errors
    /// As for [`TripleSet::from_record`], or if no record has a field that is to name it.
    pub fn facts(&self, record: &(impl Serialize + ?Sized)) -> Result<TripleSet, RecordError> {
        let capacity = Capacity::default();
        to_set(serializer::to_data(record, self, capacity)?, self, capacity, "en")
    }
}

/// One set for all the records in `data`.
pub(crate) fn to_set(
    data: Data,
    mapping: &RecordMapping,
    capacity: Capacity,
    language: &str,
) -> Result<TripleSet, RecordError> {
    Ok(Description::of(statements::to_graph(data, mapping, capacity)?, language)?.into_set())
}
