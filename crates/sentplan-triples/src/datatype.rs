//! The types that an object can be given.

use serde::{Deserialize, Serialize};

/// How the object of a [`Triple`](crate::Triple) is to be read. Without one, a realizer goes by its spelling.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Datatype {
    /// `true` or `false`, `1` or `0`.
    Boolean,
    /// A count or an amount, even if it looks like a year.
    Number,
    /// A number of this unit or currency, such as `kg`, `square metre` or `EUR`.
    Quantity(String),
    /// An ISO 8601 date of any precision, with perhaps a time.
    Date,
    /// An ISO 8601 duration.
    Duration,
    /// A code or an address, which is never altered.
    Identifier,
    /// Words, even if they look like a number, a date or an answer.
    Text,
}
