//! Objects that say what type they have.

use std::time::Duration;

use crate::{Datatype, ToTriple, Triple};

/// An object with its [`Datatype`]. Rust's numbers, booleans and durations convert to one, and so
/// do strings, which have no datatype.
///
/// ```
/// use sentplan_triples::{Datatype, Value};
///
/// assert_eq!(Value::from(true).datatype(), Some(&Datatype::Boolean));
/// assert_eq!(Value::quantity(4.5, "kg").text(), "4.5");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Value {
    text: String,
    datatype: Option<Datatype>,
}

impl Value {
    /// A text that is to be read as this type.
    pub fn new(text: impl Into<String>, datatype: Datatype) -> Self {
        Self { text: text.into(), datatype: Some(datatype) }
    }

    /// So many of a unit or a currency.
    pub fn quantity(amount: impl Into<Self>, unit: impl Into<String>) -> Self {
        Self::new(amount.into().text, Datatype::Quantity(unit.into()))
    }

    /// The value as the object of a triple.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its type, if it was given one.
    pub fn datatype(&self) -> Option<&Datatype> {
        self.datatype.as_ref()
    }
}

macro_rules! value_from {
    ($datatype:expr => $($source:ty),*) => {$(
        impl From<$source> for Value {
            fn from(value: $source) -> Self {
                Self { text: value.to_string(), datatype: $datatype }
            }
        }
    )*};
}

value_from!(None => &str, &String, String);
value_from!(Some(Datatype::Boolean) => bool);
value_from!(Some(Datatype::Number) => u8, u16, u32, u64, u128, usize, f32, f64);
value_from!(Some(Datatype::Number) => i8, i16, i32, i64, i128, isize);

impl From<Duration> for Value {
    fn from(duration: Duration) -> Self {
        let (whole, nanoseconds) = (duration.as_secs(), duration.subsec_nanos());
        let (hours, minutes) = (whole / 3600, whole / 60 % 60);
        let seconds = Duration::new(whole % 60, nanoseconds).as_secs_f64();
        Self::new(format!("PT{hours}H{minutes}M{seconds}S"), Datatype::Duration)
    }
}

/// A row whose object is a [`Value`], so that facts of several types fit in one list.
///
/// ```
/// use sentplan_triples::{Datatype, Fact, TripleSet, Value};
///
/// let set = TripleSet::new([
///     Fact::new("Kettle", "cordless", true),
///     Fact::new("Kettle", "price", Value::quantity(39.5, "EUR")),
/// ]);
/// assert_eq!(set.triples()[0].object(), "true");
/// assert_eq!(set.datatype(0), Some(&Datatype::Boolean));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fact {
    triple: Triple,
    datatype: Option<Datatype>,
}

impl Fact {
    /// Makes a fact.
    pub fn new(
        subject: impl Into<String>,
        predicate: impl Into<String>,
        object: impl Into<Value>,
    ) -> Self {
        let Value { text, datatype } = object.into();
        Self { triple: Triple::new(subject, predicate, text), datatype }
    }
}

impl ToTriple for Fact {
    fn to_triple(&self) -> Triple {
        self.triple.clone()
    }

    fn datatype(&self) -> Option<Datatype> {
        self.datatype.clone()
    }
}
