//! What a wording may ask about the subject of its fact.

use rustc_hash::FxHashMap;

use crate::lexicalize::predicate::Predicate;
use crate::lexicalize::sort::Sorts;
use crate::lexicalize::value::{Kind, Value};

/// Stands among a line's siblings for the last fact that has a figure.
const ANY_AMOUNT: &str = "any amount";

#[derive(Clone, Debug, Default)]
pub(crate) struct Bearer {
    pub(crate) sorts: Sorts,
    /// What its name says that it is: "account", for "Account 55019".
    pub(crate) noun: Option<String>,
    /// Whether it is a whole kind of thing, as "insulin" is.
    pub(crate) is_generic: bool,
    /// Its facts, by their keys and by their keys with a state: "status", "status sold".
    fields: FxHashMap<String, usize>,
}

impl Bearer {
    pub(crate) fn new(sorts: Sorts, noun: Option<String>, is_generic: bool) -> Self {
        Self { sorts, noun, is_generic, fields: FxHashMap::default() }
    }

    /// What is denied or not given is nothing to go by.
    pub(crate) fn add(&mut self, fact: usize, predicate: &Predicate, value: &Value) {
        if matches!(value.kind, Kind::Truth(false) | Kind::Missing) || value.denies() {
            return;
        }
        let state = (value.is_nominal() && !value.text.contains(' '))
            .then(|| format!("{} {}", predicate.head(), value.text.to_lowercase()));
        let is_figure = value.is_amount() && !value.is_recent_year();
        let keys = predicate.keys.iter().cloned().chain(state);
        self.fields.extend(keys.chain(is_figure.then(|| ANY_AMOUNT.into())).map(|key| (key, fact)));
    }

    /// Its fact for the first of these keys that it has. They are parted by commas.
    pub(super) fn field(&self, keys: &str) -> Option<usize> {
        keys.split(", ").find_map(|key| self.fields.get(key).copied())
    }
}
