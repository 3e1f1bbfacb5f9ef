//! Ward's linkage of vectors, from centroids and without a matrix.
//!
//! Each round merges all reciprocal nearest neighbours. A group keeps only a [`Shortlist`], and
//! its row is computed when it is made or its list runs empty. That comes to little over twice
//! the distances of a matrix.

use fearless_simd::prelude::*;

use super::panels::{Panels, QUERIES};
use super::shortlist::Shortlist;
use crate::distance::scan::{Lanes, load, ones, splat};
use crate::distance::{Float, Join, sort_joins};
use crate::parallel;
use crate::simd::with_simd;

/// The panels are packed again once one place in this many is empty.
const PLACES_PER_GAP: usize = 12;

/// The merges in order, at squared distances.
pub(super) fn joins<T: Float>(coordinates: Vec<T>, dimensions: usize) -> Vec<Join<T>> {
    let item_count = coordinates.len() / dimensions;
    let mut groups = Centroids::new(coordinates, dimensions);
    let mut joins = Vec::with_capacity(item_count);
    let mut is_new = vec![true; item_count];
    let mut queries: Vec<usize> = (0..item_count).collect();
    while joins.len() + 1 < item_count {
        groups.measure(&queries, &is_new);

        is_new.fill(false);
        let round = joins.len();
        joins.extend(groups.reciprocal());
        for join in &joins[round..] {
            groups.merge(join.low, join.high);
            is_new[join.low] = true;
        }
        queries = groups.forget(&is_new);
        groups.close_gaps(item_count - joins.len());
    }
    sort_joins(&mut joins, item_count);
    joins
}

struct Centroids<T> {
    dimensions: usize,
    /// The centroid of each group, by name.
    coordinates: Vec<T>,
    /// The place of each group, by name; `None` once it is taken in.
    places: Vec<Option<usize>>,
    /// By place, as all that follows. Groups that are gone leave gaps, whose size is zero.
    names: Vec<usize>,
    sizes: Vec<T>,
    shortlists: Vec<Shortlist<T>>,
    /// A copy of each list's horizon, to be compared a vector at a time.
    horizons: Vec<T>,
    panels: Panels<T>,
}

impl<T: Float> Centroids<T> {
    fn new(coordinates: Vec<T>, dimensions: usize) -> Self {
        let count = coordinates.len() / dimensions;
        Self {
            dimensions,
            places: (0..count).map(Some).collect(),
            names: (0..count).collect(),
            sizes: vec![T::one(); count],
            shortlists: vec![Shortlist::new(); count],
            horizons: vec![T::infinity(); count],
            panels: Panels::new(&coordinates.chunks(dimensions).collect::<Vec<_>>()),
            coordinates,
        }
    }

    fn centroid(&self, name: usize) -> &[T] {
        &self.coordinates[name * self.dimensions..][..self.dimensions]
    }

    /// Makes the lists of the groups named in `queries` anew, and offers the new groups among
    /// them to all other lists.
    fn measure(&mut self, queries: &[usize], is_new: &[bool]) {
        let count = self.names.len();
        // At first every group is new, so each pair is computed once and offered both ways.
        let is_first = count == is_new.len() && is_new.iter().all(|&is_new| is_new);
        let queries: Vec<usize> = queries.iter().filter_map(|&name| self.places[name]).collect();
        for &place in &queries {
            self.shortlists[place] = Shortlist::new();
            self.horizons[place] = if is_first { T::infinity() } else { T::neg_infinity() };
        }

        let worker_count = parallel::worker_count(self.panels.is_worth_threads(queries.len()));
        let mut memory = vec![T::zero(); queries.len().min(worker_count * QUERIES) * count];
        for batch in queries.chunks(worker_count * QUERIES) {
            let vectors: Vec<_> = batch.iter().map(|&at| self.centroid(self.names[at])).collect();
            let rows = memory.chunks_mut(count).zip(batch);
            let mut rows: Vec<_> =
                rows.map(|(row, &at)| if is_first { &mut row[at + 1..] } else { row }).collect();
            let share = batch.len().div_ceil(worker_count);
            let mut blocks: Vec<_> = vectors.chunks(share).zip(rows.chunks_mut(share)).collect();
            parallel::for_each(&mut blocks, worker_count > 1, |(vectors, rows)| {
                self.panels.fill(vectors, rows, None);
            });
            for (&place, row) in batch.iter().zip(rows) {
                let is_new = is_new[self.names[place]];
                with_simd!(simd => note_row(simd, self, place, row, is_new));
            }
        }
        for &place in &queries {
            self.horizons[place] = self.shortlists[place].horizon();
        }
    }

    fn reciprocal(&self) -> impl Iterator<Item = Join<T>> {
        self.names.iter().zip(&self.shortlists).filter_map(|(&low, shortlist)| {
            let (distance, high) = shortlist.nearest()?;
            let high = high as usize;
            let (_, back) = self.shortlists[self.places[high]?].nearest()?;
            (low < high && back as usize == low).then_some(Join { low, high, distance })
        })
    }

    fn merge(&mut self, low: usize, high: usize) {
        let (Some(kept), Some(gone)) = (self.places[low], self.places[high].take()) else { return };
        self.sizes[kept] = self.sizes[kept] + self.sizes[gone];
        let share = std::mem::replace(&mut self.sizes[gone], T::zero()) / self.sizes[kept];
        (self.shortlists[gone], self.horizons[gone]) = (Shortlist::new(), T::neg_infinity());

        let (before, after) = self.coordinates.split_at_mut(high * self.dimensions);
        let centroid = &mut before[low * self.dimensions..][..self.dimensions];
        for (x, &y) in centroid.iter_mut().zip(&*after) {
            *x = *x + (y - *x) * share;
        }
        self.panels.set(kept, centroid);
    }

    /// Drops merged groups from all lists, and returns the names of those that need a new list.
    fn forget(&mut self, is_new: &[bool]) -> Vec<usize> {
        let mut queries = Vec::new();
        for (&name, shortlist) in self.names.iter().zip(&mut self.shortlists) {
            shortlist.forget(|other| is_new[other] || self.places[other].is_none());
            if self.places[name].is_some() && (is_new[name] || shortlist.nearest().is_none()) {
                queries.push(name);
            }
        }
        queries
    }

    fn close_gaps(&mut self, group_count: usize) {
        if (self.names.len() - group_count) * PLACES_PER_GAP < self.names.len() {
            return;
        }
        let kept: Vec<usize> = self.names.iter().filter_map(|&name| self.places[name]).collect();
        self.names = kept.iter().map(|&place| self.names[place]).collect();
        self.sizes = kept.iter().map(|&place| self.sizes[place]).collect();
        self.shortlists = kept.iter().map(|&place| self.shortlists[place].clone()).collect();
        self.horizons = self.shortlists.iter().map(Shortlist::horizon).collect();
        for (place, &name) in self.names.iter().enumerate() {
            self.places[name] = Some(place);
        }
        let centroids: Vec<_> = self.names.iter().map(|&name| self.centroid(name)).collect();
        self.panels = Panels::new(&centroids);
    }
}

/// Fills the list at `place` from its squared distances to the last groups. If the group
/// `is_new`, it is offered to their lists too.
#[inline(always)]
fn note_row<T: Float, S: Simd>(
    simd: S,
    groups: &mut Centroids<T>,
    place: usize,
    row: &mut [T],
    is_new: bool,
) {
    let (first, size) = (groups.names.len() - row.len(), groups.sizes[place]);
    for (value, &other) in row.iter_mut().zip(&groups.sizes[first..]) {
        let product = size * other;
        let distance = *value * ((product + product) / (size + other));
        *value = if other > T::zero() { distance } else { T::infinity() };
    }
    if let Some(own) = place.checked_sub(first) {
        row[own] = T::infinity();
    }

    let step = Lanes::<T, S>::LEN;
    for (start, values) in (first..).step_by(step).zip(row.chunks(step)) {
        let mut wanted = (1 << values.len()) - 1;
        if values.len() == step {
            let own = splat(simd, groups.shortlists[place].horizon());
            let theirs = if is_new { load(simd, &groups.horizons, start) } else { own };
            wanted = load(simd, values, 0).simd_le(own.max(theirs)).to_bitmask();
        }
        for lane in ones(wanted) {
            let (other, value) = (start + lane, values[lane]);
            groups.shortlists[place].offer((value, groups.names[other] as u32));
            if is_new && value <= groups.horizons[other] {
                groups.shortlists[other].offer((value, groups.names[place] as u32));
                groups.horizons[other] = groups.shortlists[other].horizon();
            }
        }
    }
}
