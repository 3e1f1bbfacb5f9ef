//! The seven methods of SciPy.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::LinkageError;

/// How the distance of two groups follows from the distances of their members.
///
/// Ward, centroid and median linkage take the distances to be Euclidean. Under the last two, a
/// merge may be lower than the one before it.
///
/// ```
/// use sentplan_cluster::Method;
///
/// assert_eq!("ward".parse(), Ok(Method::Ward));
/// assert_eq!(Method::Ward.to_string(), "ward");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Method {
    /// That of their closest pair.
    Single,
    /// That of their farthest pair.
    Complete,
    /// The mean over all their pairs (UPGMA).
    Average,
    /// The mean of the distances of a group's two parts, whatever their sizes (WPGMA).
    Weighted,
    /// The root of twice what merging them adds to the sum of squares within groups.
    Ward,
    /// That of their centroids (UPGMC).
    Centroid,
    /// That of their centres, where a centre is midway between those of the two parts (WPGMC).
    Median,
}

impl Method {
    /// Every method.
    pub const ALL: [Self; 7] = [
        Self::Single,
        Self::Complete,
        Self::Average,
        Self::Weighted,
        Self::Ward,
        Self::Centroid,
        Self::Median,
    ];

    /// Whether the method's formula holds for squared distances.
    pub(super) fn works_on_squares(self) -> bool {
        matches!(self, Self::Ward | Self::Centroid | Self::Median)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Complete => "complete",
            Self::Average => "average",
            Self::Weighted => "weighted",
            Self::Ward => "ward",
            Self::Centroid => "centroid",
            Self::Median => "median",
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Method {
    type Err = LinkageError;

    fn from_str(name: &str) -> Result<Self, LinkageError> {
        let known = Self::ALL.into_iter().find(|method| method.name() == name);
        known.ok_or_else(|| LinkageError::UnknownMethod { name: name.to_owned() })
    }
}
