//! A minimum spanning forest of the rows seen so far, which turns most new pairs away at a glance.
//!
//! A pair matters only if it is shorter than its bottleneck: the longest edge on the forest's path
//! between its ends. With rows in random order, about n log n pairs are. They wait in a buffer,
//! and Kruskal's algorithm renews the forest whenever that is full.

use fearless_simd::prelude::*;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::kruskal::{self, Edge, Leaves};
use crate::distance::Float;
use crate::distance::scan::{Lanes, higher, load, ones, splat};

/// The items in a fixed random order. In sorted input, each row would improve on the last.
pub(in crate::distance) fn scattered(item_count: usize) -> Vec<usize> {
    let mut order: Vec<usize> = (0..item_count).collect();
    order.shuffle(&mut ChaCha8Rng::seed_from_u64(0));
    order
}

pub(in crate::distance) struct Forest<T> {
    /// Shortest first.
    edges: Vec<Edge<T>>,
    waiting: Vec<Edge<T>>,
    /// Each item's bottleneck to one central item. That of a pair is at most the higher of its two.
    to_hub: Vec<T>,
    /// Each item's place among the leaves. A pair's bottleneck is the longest link between its two.
    places: Vec<u32>,
    /// `longest[k][place]` is the longest of the 2ᵏ links after `place`.
    longest: Vec<Vec<T>>,
}

impl<T: Float> Forest<T> {
    /// A forest that has seen the pairs `seeds`.
    pub(in crate::distance) fn new(item_count: usize, seeds: Vec<Edge<T>>) -> Self {
        let mut forest = Self {
            edges: Vec::new(),
            waiting: seeds,
            to_hub: vec![T::infinity(); item_count],
            places: vec![0; item_count],
            longest: vec![Vec::new(); item_count.max(1).ilog2() as usize + 1],
        };
        forest.renew();
        forest
    }

    /// Considers the pairs of `item` with each item after it, whose distances are in `row`.
    #[inline(always)]
    pub(in crate::distance) fn offer<S: Simd>(&mut self, simd: S, item: usize, row: &[T]) {
        let own = splat(simd, self.to_hub[item]);
        let whole = row.len() - row.len() % Lanes::<T, S>::LEN;
        for start in (0..whole).step_by(Lanes::<T, S>::LEN) {
            let bounds = load(simd, &self.to_hub, item + 1 + start).max(own);
            for lane in ones(load(simd, row, start).simd_lt(bounds).to_bitmask()) {
                self.consider(item, item + 1 + start + lane, row[start + lane]);
            }
        }
        for (other, &length) in (item + 1..).zip(row).skip(whole) {
            self.consider(item, other, length);
        }
        if self.waiting.len() >= self.places.len() {
            self.renew();
        }
    }

    /// The spanning tree, shortest edge first, of forests that together have seen every row.
    pub(in crate::distance) fn tree(forests: Vec<Self>) -> Vec<Edge<T>> {
        let pool = |mut all: Self, part: Self| {
            all.waiting.extend(part.edges.into_iter().chain(part.waiting));
            all
        };
        forests.into_iter().reduce(pool).map_or_else(Vec::new, |mut all| {
            all.take_in_waiting();
            all.edges
        })
    }

    #[inline(always)]
    fn consider(&mut self, a: usize, b: usize, length: T) {
        let (x, y) = (self.places[a] as usize, self.places[b] as usize);
        let (from, to) = (x.min(y), x.max(y));
        let level = (to - from).ilog2();
        let longest = &self.longest[level as usize];
        if length < higher(longest[from], longest[to - (1 << level)]) {
            self.waiting.push(Edge::new(a, b, length));
        }
    }

    fn take_in_waiting(&mut self) -> Leaves {
        self.waiting.sort_unstable_by_key(|edge| edge.length.ordinal());
        self.edges.append(&mut self.waiting);
        // The stable sort finds the two runs, and only merges them.
        self.edges.sort_by_key(|edge| edge.length.ordinal());
        kruskal::keep_forest(&mut self.edges, self.places.len())
    }

    fn renew(&mut self) {
        let Leaves { items, links, hub } = self.take_in_waiting();
        for (place, &item) in items.iter().enumerate() {
            self.places[item] = place as u32;
        }
        let length = |link: &Option<u32>| link.map(|edge| self.edges[edge as usize].length);
        let lengths = links.iter().skip(1).map(|link| length(link).unwrap_or(T::infinity()));
        self.longest[0] = lengths.collect();
        for level in 1..self.longest.len() {
            let halves = &self.longest[level - 1];
            let pairs = halves.iter().zip(&halves[1 << (level - 1)..]);
            self.longest[level] = pairs.map(|(&left, &right)| higher(left, right)).collect();
        }

        let Some(&centre) = self.places.get(hub) else { return };
        let (centre, lengths) = (centre as usize, &self.longest[0]);
        self.to_hub[hub] = T::neg_infinity();
        for place in (0..centre).rev() {
            self.to_hub[items[place]] = higher(self.to_hub[items[place + 1]], lengths[place]);
        }
        for place in centre + 1..items.len() {
            self.to_hub[items[place]] = higher(self.to_hub[items[place - 1]], lengths[place - 1]);
        }
    }
}
