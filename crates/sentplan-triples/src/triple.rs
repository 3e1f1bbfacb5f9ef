//! One fact, and the types that convert to one.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::Datatype;

const SEPARATOR: &str = " | ";

/// A fact: subject, predicate and object, each as the source wrote it.
///
/// Names may be spelled `Harbour_Mill`, `birthPlace` or in plain words. With serde it is a list
/// of three strings.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Triple([String; 3]);

impl Triple {
    /// Makes a triple.
    ///
    /// ```
    /// let triple = sentplan_triples::Triple::new("Harbour_Mill", "floorCount", "4");
    /// assert_eq!(triple.to_string(), "Harbour_Mill | floorCount | 4");
    /// ```
    pub fn new(
        subject: impl Into<String>,
        predicate: impl Into<String>,
        object: impl Into<String>,
    ) -> Self {
        Self([subject.into(), predicate.into(), object.into()])
    }

    /// What the fact is about.
    pub fn subject(&self) -> &str {
        &self.0[0]
    }

    /// The relation.
    pub fn predicate(&self) -> &str {
        &self.0[1]
    }

    /// The entity or value that the subject is related to.
    pub fn object(&self) -> &str {
        &self.0[2]
    }

    /// Where the subject, the predicate and the object are in the text that it displays as.
    ///
    /// ```
    /// let triple = sentplan_triples::Triple::new("Rye", "colour", "grey");
    /// let [_, predicate, _] = triple.parts();
    /// assert_eq!(&triple.to_string()[predicate], "colour");
    /// ```
    pub fn parts(&self) -> [Range<usize>; 3] {
        let mut next = 0;
        self.0.each_ref().map(|part| {
            let start = next;
            next += part.len() + SEPARATOR.len();
            start..start + part.len()
        })
    }
}

impl fmt::Display for Triple {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.join(SEPARATOR))
    }
}

/// A row that states one fact. Implement it to plan your own type.
///
/// ```
/// use sentplan_triples::{ToTriple, Triple};
///
/// struct Reading {
///     station: String,
///     celsius: f32,
/// }
///
/// impl ToTriple for Reading {
///     fn to_triple(&self) -> Triple {
///         Triple::new(&self.station, "temperature", format!("{} °C", self.celsius))
///     }
/// }
/// ```
pub trait ToTriple {
    /// The fact.
    fn to_triple(&self) -> Triple;

    /// The type of its object, if the row knows better than the spelling shows.
    fn datatype(&self) -> Option<Datatype> {
        None
    }
}

impl ToTriple for Triple {
    fn to_triple(&self) -> Triple {
        self.clone()
    }
}

impl<T: ToTriple + ?Sized> ToTriple for &T {
    fn to_triple(&self) -> Triple {
        T::to_triple(self)
    }

    fn datatype(&self) -> Option<Datatype> {
        T::datatype(self)
    }
}

impl<S: fmt::Display, P: fmt::Display, O: fmt::Display> ToTriple for (S, P, O) {
    fn to_triple(&self) -> Triple {
        Triple::new(self.0.to_string(), self.1.to_string(), self.2.to_string())
    }
}

impl<T: AsRef<str>> ToTriple for [T; 3] {
    fn to_triple(&self) -> Triple {
        Triple(self.each_ref().map(|slot| slot.as_ref().into()))
    }
}
