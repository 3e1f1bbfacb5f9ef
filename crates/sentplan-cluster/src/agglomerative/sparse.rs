//! Agglomeration that looks only at related groups, under hard constraints.

use std::cmp::Ordering;
use std::collections::{BTreeSet, BinaryHeap};

use super::{Dendrogram, GroupSimilarity, Join, checked_threshold};
use crate::constraints::{Order, Rules};
use crate::{ClusterError, Constraints};

/// Merges the most similar pair of related groups again and again, as
/// [`Iterative`](crate::Iterative) does with all pairs.
///
/// Two groups are related if any of their items are. Time and memory follow the related pairs:
/// a merge rescores only the new group, against those related to it. Merges that constraints
/// force come first in the dendrogram, with a similarity of `f32::MAX`.
///
/// ```
/// use sentplan_cluster::{Constraints, GroupSimilarity, SparseClustering};
///
/// struct Closeness;
///
/// impl GroupSimilarity for Closeness {
///     type Group = f32;
///
///     fn similarity(&self, a: &f32, b: &f32) -> f32 {
///         -(a - b).abs()
///     }
///
///     fn merge(&self, a: f32, b: f32) -> f32 {
///         a.midpoint(b)
///     }
/// }
///
/// let clustering = SparseClustering::new([[0, 1], [1, 2]]).constraints(Constraints::new().max_items(2));
/// let dendrogram = clustering.cluster(&Closeness, vec![1.0, 3.0, 4.0])?;
/// assert_eq!(dendrogram.cut_at(-9.0)?.to_groups(), [vec![0], vec![1, 2]]);
/// # Ok::<(), sentplan_cluster::ClusterError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct SparseClustering<'a> {
    related: Vec<[usize; 2]>,
    constraints: Constraints<'a>,
    threshold: f32,
    order: Order,
    largest_group: usize,
}

impl<'a> SparseClustering<'a> {
    /// Merges along these pairs of items until no allowed merge is left.
    pub fn new(related: impl IntoIterator<Item = [usize; 2]>) -> Self {
        let (related, constraints) = (related.into_iter().collect(), Constraints::new());
        Self {
            related,
            constraints,
            threshold: f32::NEG_INFINITY,
            order: Order::Free,
            largest_group: usize::MAX,
        }
    }

    /// Stops as soon as no allowed merge has a similarity of at least `threshold`.
    pub fn stop_at(self, threshold: f32) -> Self {
        Self { threshold, ..self }
    }

    /// Sets the hard constraints.
    pub fn constraints(self, constraints: Constraints<'a>) -> Self {
        Self { constraints, ..self }
    }

    /// Makes every group a run of consecutive items.
    pub fn keep_order(self, keeps_order: bool) -> Self {
        Self { order: if keeps_order { Order::Kept } else { Order::Free }, ..self }
    }

    /// Makes no larger group than this. Unlike a constraint, it yields to groups that are forced.
    pub fn largest_group(self, largest_group: usize) -> Self {
        Self { largest_group, ..self }
    }

    /// Clusters `groups`, each of which is one item.
    ///
    /// # Errors
    /// If the constraints contradict each other, a related item does not exist, the threshold
    /// is NaN, or a similarity is not finite.
    pub fn cluster<S: GroupSimilarity + ?Sized>(
        &self,
        scorer: &S,
        groups: Vec<S::Group>,
    ) -> Result<Dendrogram, ClusterError> {
        let (item_count, threshold) = (groups.len(), checked_threshold(self.threshold)?);
        if let Some(&item) = self.related.iter().flatten().find(|&&item| item >= item_count) {
            return Err(ClusterError::UnknownItem { item, item_count });
        }
        let rules = Rules::new(&self.constraints, item_count, self.order)?;
        let node =
            |(item, group)| Some(Node { group, items: vec![item], related: BTreeSet::new() });
        let mut run = Run {
            scorer,
            nodes: groups.into_iter().enumerate().map(node).collect(),
            joins: Vec::new(),
        };
        for [a, b] in
            self.related.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).filter(|[a, b]| a != b)
        {
            run.nodes[a].iter_mut().for_each(|node| _ = node.related.insert(b));
        }
        for unit in rules.units.groups() {
            unit[1..]
                .iter()
                .for_each(|&high| run.merge(Join { low: unit[0], high, similarity: f32::MAX }));
        }

        let mut offers = BinaryHeap::new();
        for low in 0..item_count {
            run.offer(low, low, threshold, &mut offers)?;
        }
        while let Some(Offer { join, sizes }) = offers.pop() {
            let (Some(a), Some(b)) = (&run.nodes[join.low], &run.nodes[join.high]) else {
                continue;
            };
            if sizes == [a.items.len(), b.items.len()] && self.allows(&rules, &a.items, &b.items) {
                run.merge(join);
                run.offer(join.low, 0, threshold, &mut offers)?;
            }
        }
        Ok(Dendrogram::new(item_count, &run.joins, threshold))
    }

    fn allows(&self, rules: &Rules<'_>, a: &[usize], b: &[usize]) -> bool {
        let mut items = [a, b].concat();
        items.sort_unstable();
        let is_run = items[items.len() - 1] - items[0] < items.len();
        items.len() <= self.largest_group
            && (is_run || self.order == Order::Free)
            && rules.violation(&items).is_none()
    }
}

struct Node<G> {
    group: G,
    items: Vec<usize>,
    related: BTreeSet<usize>,
}

struct Run<'a, S: GroupSimilarity + ?Sized> {
    scorer: &'a S,
    /// Each group stands at its lowest member.
    nodes: Vec<Option<Node<S::Group>>>,
    joins: Vec<Join>,
}

impl<S: GroupSimilarity + ?Sized> Run<'_, S> {
    /// Scores a group against the related groups whose names are at least `from`.
    fn offer(
        &self,
        name: usize,
        from: usize,
        threshold: f32,
        offers: &mut BinaryHeap<Offer>,
    ) -> Result<(), ClusterError> {
        for &other in self.nodes[name].iter().flat_map(|node| node.related.range(from..)) {
            let (low, high) = (name.min(other), name.max(other));
            let (Some(a), Some(b)) = (&self.nodes[low], &self.nodes[high]) else { continue };
            let similarity = self.scorer.similarity(&a.group, &b.group) + 0.0;
            if !similarity.is_finite() {
                return Err(ClusterError::NotFinite {
                    first: low,
                    second: high,
                    value: similarity,
                });
            }
            if similarity >= threshold {
                offers.push(Offer {
                    join: Join { low, high, similarity },
                    sizes: [a.items.len(), b.items.len()],
                });
            }
        }
        Ok(())
    }

    fn merge(&mut self, join @ Join { low, high, .. }: Join) {
        let (Some(mut a), Some(b)) = (self.nodes[low].take(), self.nodes[high].take()) else {
            return;
        };
        for other in b.related {
            if let Some(node) = &mut self.nodes[other] {
                node.related.remove(&high);
                node.related.insert(low);
                a.related.insert(other);
            }
        }
        a.related.remove(&high);
        a.items.extend(b.items);
        self.nodes[low] = Some(Node {
            group: self.scorer.merge(a.group, b.group),
            items: a.items,
            related: a.related,
        });
        self.joins.push(join);
    }
}

/// A possible merge. It is stale once either group has grown.
struct Offer {
    join: Join,
    sizes: [usize; 2],
}

impl Ord for Offer {
    fn cmp(&self, other: &Self) -> Ordering {
        let (own, other) = (self.join, other.join);
        own.similarity
            .total_cmp(&other.similarity)
            .then((other.low, other.high).cmp(&(own.low, own.high)))
    }
}

impl PartialOrd for Offer {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Offer {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Offer {}
