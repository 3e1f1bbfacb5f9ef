//! Kruskal's algorithm, and the order of items in which each of its groups is a span.

use crate::distance::Float;

#[derive(Clone, Copy)]
pub(in crate::distance) struct Edge<T> {
    pub(in crate::distance) ends: [u32; 2],
    pub(in crate::distance) length: T,
}

impl<T> Edge<T> {
    #[inline(always)]
    pub(super) fn new(a: usize, b: usize, length: T) -> Self {
        Self { ends: [a as u32, b as u32], length }
    }
}

/// Disjoint sets of items, each named by its lowest member.
pub(super) struct Sets {
    parents: Vec<u32>,
}

impl Sets {
    #[inline]
    pub(super) fn new(item_count: usize) -> Self {
        Self { parents: (0..item_count as u32).collect() }
    }

    /// Unites the sets of two items, and returns their names, lower first, unless they were one.
    #[inline]
    pub(super) fn unite(&mut self, [a, b]: [u32; 2]) -> Option<(usize, usize)> {
        let (a, b) = (self.find(a), self.find(b));
        let (low, high) = (a.min(b), a.max(b));
        self.parents[high as usize] = low;
        (low != high).then_some((low as usize, high as usize))
    }

    #[inline]
    pub(super) fn find(&mut self, mut item: u32) -> u32 {
        loop {
            let parent = self.parents[item as usize];
            let grandparent = self.parents[parent as usize];
            if parent == grandparent {
                return parent;
            }
            self.parents[item as usize] = grandparent;
            item = grandparent;
        }
    }
}

/// The items in the order of a dendrogram's leaves.
pub(super) struct Leaves {
    pub(super) items: Vec<usize>,
    /// For each place, the edge that joins it to the place before; `None` if no edge does.
    pub(super) links: Vec<Option<u32>>,
    /// The item reached by always going down into the larger part.
    pub(super) hub: usize,
}

/// Drops those of the ascending `edges` that close a cycle.
pub(super) fn keep_forest<T: Float>(edges: &mut Vec<Edge<T>>, item_count: usize) -> Leaves {
    /// A group's name is its first leaf.
    #[derive(Clone, Copy)]
    struct Group {
        last: u32,
        size: u32,
        hub: u32,
    }
    let singleton = |item| Group { last: item, size: 1, hub: item };
    let mut groups: Vec<_> = (0..item_count as u32).map(singleton).collect();
    let mut successors = vec![None; item_count];
    let mut links = vec![None; item_count];
    let mut sets = Sets::new(item_count);
    let mut kept = 0;
    edges.retain(|edge| {
        let Some((low, high)) = sets.unite(edge.ends) else { return false };
        let (left, right) = (groups[low], groups[high]);
        successors[left.last as usize] = Some(high as u32);
        links[high] = Some(kept);
        let hub = if left.size >= right.size { left.hub } else { right.hub };
        groups[low] = Group { last: right.last, size: left.size + right.size, hub };
        kept += 1;
        true
    });

    let mut items = Vec::with_capacity(item_count);
    for first in (0..item_count).filter(|&item| links[item].is_none()) {
        let successor = |&item: &usize| successors[item].map(|next| next as usize);
        items.extend(std::iter::successors(Some(first), successor));
    }
    let hub = groups.iter().max_by_key(|group| group.size).map_or(0, |group| group.hub as usize);
    Leaves { links: items.iter().map(|&item| links[item]).collect(), items, hub }
}
