//! The result of every clustering method.

use std::collections::HashMap;
use std::fmt;
use std::hash::Hash;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// The items `0..n`, each in exactly one group.
///
/// Groups are ordered by their lowest member and members ascend, so two partitions are equal
/// exactly when they group alike. With serde it is a list of groups, checked when loaded.
///
/// ```
/// use sentplan_cluster::Partition;
///
/// let partition = Partition::from_labels(["fungi", "bacteria", "fungi"]);
/// assert_eq!(partition.labels(), [0, 1, 0]);
/// assert_eq!(partition.to_groups(), [vec![0, 2], vec![1]]);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Partition {
    labels: Vec<usize>,
    /// All items, group after group.
    members: Vec<usize>,
    /// Group `g` is `members[offsets[g]..offsets[g + 1]]`.
    offsets: Vec<usize>,
}

/// Why a list of groups is not a [`Partition`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PartitionError {
    /// A group has no member.
    #[error("group {group} is empty")]
    #[non_exhaustive]
    EmptyGroup {
        /// The group's position in the list.
        group: usize,
    },
    /// An item is listed twice.
    #[error("item {item} is listed more than once")]
    #[non_exhaustive]
    RepeatedItem {
        /// The item.
        item: usize,
    },
    /// An item is absent although a higher one is listed.
    #[error("item {item} is in no group")]
    #[non_exhaustive]
    MissingItem {
        /// The lowest such item.
        item: usize,
    },
}

impl Partition {
    /// Groups the items whose labels are equal; item `i` has the `i`th label.
    pub fn from_labels(labels: impl IntoIterator<Item = impl Hash + Eq>) -> Self {
        let mut numbers = HashMap::new();
        let number = |label| {
            let next = numbers.len();
            *numbers.entry(label).or_insert(next)
        };
        Self::from_canonical_labels(labels.into_iter().map(number).collect())
    }

    /// Takes groups, and their members, in any order.
    ///
    /// # Errors
    ///
    /// If a group is empty, or the groups do not list each of `0..n` exactly once.
    ///
    /// ```
    /// use sentplan_cluster::{Partition, PartitionError};
    ///
    /// assert_eq!(Partition::from_groups([vec![1], vec![2, 0]])?.labels(), [0, 1, 0]);
    /// assert!(matches!(Partition::from_groups([[0, 2]]), Err(PartitionError::MissingItem { item: 1, .. })));
    /// # Ok::<(), PartitionError>(())
    /// ```
    pub fn from_groups(
        groups: impl IntoIterator<Item = impl AsRef<[usize]>>,
    ) -> Result<Self, PartitionError> {
        let mut memberships = Vec::new();
        for (group, members) in groups.into_iter().enumerate() {
            if members.as_ref().is_empty() {
                return Err(PartitionError::EmptyGroup { group });
            }
            memberships.extend(members.as_ref().iter().map(|&item| (item, group)));
        }
        memberships.sort_unstable();
        for (expected, &(item, _)) in memberships.iter().enumerate() {
            if item < expected {
                return Err(PartitionError::RepeatedItem { item });
            }
            if item > expected {
                return Err(PartitionError::MissingItem { item: expected });
            }
        }
        let labels = memberships.into_iter().map(|(_, group)| group);
        Ok(Self::from_labels(labels))
    }

    /// Puts each of `item_count` items in a group of its own.
    ///
    /// Like any `Vec`, it needs the memory to be there: three words an item.
    ///
    /// ```
    /// assert_eq!(sentplan_cluster::Partition::singletons(2).to_groups(), [[0], [1]]);
    /// ```
    pub fn singletons(item_count: usize) -> Self {
        Self::from_canonical_labels((0..item_count).collect())
    }

    /// `labels` must number the groups from 0 in order of first appearance.
    fn from_canonical_labels(labels: Vec<usize>) -> Self {
        let group_count = labels.iter().max().map_or(0, |last| last + 1);
        let mut offsets = vec![0; group_count + 1];
        for &label in &labels {
            offsets[label] += 1;
        }
        for group in 0..group_count {
            offsets[group + 1] += offsets[group];
        }
        // Filling each group from its end moves its offset back to its start.
        let mut members = vec![0; labels.len()];
        for (item, &label) in labels.iter().enumerate().rev() {
            offsets[label] -= 1;
            members[offsets[label]] = item;
        }
        Self { labels, members, offsets }
    }

    /// For each item, the position of its group in [`groups`](Self::groups).
    pub fn labels(&self) -> &[usize] {
        &self.labels
    }

    /// The groups in order of their lowest member, each ascending.
    pub fn groups(&self) -> impl ExactSizeIterator<Item = &[usize]> + DoubleEndedIterator + Clone {
        let spans = self.offsets.windows(2);
        spans.map(|span| &self.members[span[0]..span[1]])
    }

    /// An owned copy of [`groups`](Self::groups).
    pub fn to_groups(&self) -> Vec<Vec<usize>> {
        self.groups().map(<[usize]>::to_vec).collect()
    }

    /// The number of items.
    pub fn item_count(&self) -> usize {
        self.labels.len()
    }

    /// The number of groups.
    pub fn group_count(&self) -> usize {
        self.offsets.len() - 1
    }
}

impl fmt::Debug for Partition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.groups()).finish()
    }
}

impl Serialize for Partition {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.groups())
    }
}

impl<'de> Deserialize<'de> for Partition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let groups = Vec::<Vec<usize>>::deserialize(deserializer)?;
        Self::from_groups(groups).map_err(de::Error::custom)
    }
}
