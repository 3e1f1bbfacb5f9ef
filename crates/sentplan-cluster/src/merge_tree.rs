//! SciPy's numbering of clusters, which both kinds of dendrogram use.
//!
//! With `n` items, cluster `i < n` is item `i` and cluster `n + k` is the result of merge `k`.

use crate::{ClusterError, Partition};

/// Gives numbers to groups that are named by their lowest member.
pub(crate) struct Numbering {
    ids_and_sizes: Vec<(usize, usize)>,
    next_id: usize,
}

impl Numbering {
    #[inline]
    pub(crate) fn new(item_count: usize) -> Self {
        Self { ids_and_sizes: (0..item_count).map(|item| (item, 1)).collect(), next_id: item_count }
    }

    /// Lets group `low` take in group `high`. Returns their ids, lower first, and the joint size.
    #[inline]
    pub(crate) fn merge(&mut self, low: usize, high: usize) -> ([usize; 2], usize) {
        let ((a, a_size), (b, b_size)) = (self.ids_and_sizes[low], self.ids_and_sizes[high]);
        self.ids_and_sizes[low] = (self.next_id, a_size + b_size);
        self.next_id += 1;
        ([a.min(b), a.max(b)], a_size + b_size)
    }
}

/// The number of merges after which `count` groups are left.
pub(crate) fn merges_to_leave(count: usize, item_count: usize) -> Result<usize, ClusterError> {
    if !(item_count.min(1)..=item_count).contains(&count) {
        return Err(ClusterError::GroupCount { requested: count, item_count });
    }
    Ok(item_count - count)
}

/// The groups that the first `merges` of a dendrogram make.
pub(crate) fn partition(
    item_count: usize,
    merges: impl DoubleEndedIterator<Item = [usize; 2]> + ExactSizeIterator,
) -> Partition {
    // Going backwards, each cluster hands its root down to its two parts.
    let mut roots: Vec<usize> = (0..item_count + merges.len()).collect();
    for (step, parts) in merges.enumerate().rev() {
        for part in parts {
            roots[part] = roots[item_count + step];
        }
    }
    Partition::from_labels(&roots[..item_count])
}

/// A matrix that SciPy's `is_valid_linkage` accepts, from each merge's clusters, height and size.
pub(crate) fn scipy_linkage(
    merges: impl ExactSizeIterator<Item = ([usize; 2], f64, usize)>,
) -> Result<Vec<[f64; 4]>, ClusterError> {
    if merges.len() == 0 {
        return Err(ClusterError::NoMerges);
    }
    let rows = merges.enumerate().map(|(merge, ([first, second], height, size))| {
        if !(0.0..f64::INFINITY).contains(&height) {
            return Err(ClusterError::InvalidHeight { merge, height });
        }
        Ok([first as f64, second as f64, height, size as f64])
    });
    rows.collect()
}
