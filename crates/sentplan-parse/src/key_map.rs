//! A hash map that is stored as a sorted list, so that equal models are equal files.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Values by key. Each also has a rank, which is its key's place in the stored list.
#[derive(Clone)]
pub(crate) struct KeyMap<V> {
    entries: Vec<(u32, V)>,
    ranks: FxHashMap<u32, u32>,
}

impl<V> KeyMap<V> {
    fn new(entries: Vec<(u32, V)>) -> Self {
        Self { ranks: entries.iter().map(|entry| entry.0).zip(0..).collect(), entries }
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn rank(&self, key: u32) -> Option<u32> {
        self.ranks.get(&key).copied()
    }

    pub(crate) fn get(&self, key: u32) -> Option<&V> {
        self.rank(key).map(|rank| &self.entries[rank as usize].1)
    }

    pub(crate) fn values(&self) -> impl Iterator<Item = &V> {
        self.entries.iter().map(|entry| &entry.1)
    }
}

impl<V> FromIterator<(u32, V)> for KeyMap<V> {
    fn from_iter<I: IntoIterator<Item = (u32, V)>>(entries: I) -> Self {
        Self::new(entries.into_iter().sorted_by_key(|entry| entry.0).collect())
    }
}

impl<V: Serialize> Serialize for KeyMap<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.entries.serialize(serializer)
    }
}

impl<'de, V: Deserialize<'de>> Deserialize<'de> for KeyMap<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Self::new)
    }
}
