//! The priority queue from which refinement takes its moves.

use crate::multilevel::{NONE, Weight};

/// A max-heap of vertices by gain, in which a gain can be changed.
///
/// Of equal gains, the one set last comes first. That keeps a search on one region, which FM
/// is known to need. Gain buckets would do the same, but only for small whole weights.
pub(in crate::multilevel) struct GainQueue {
    heap: Vec<Entry>,
    places: Vec<u32>,
    clock: u32,
    /// The first `marked_count` are the vertices whose gain is to be set. There is one spare slot.
    marked: Vec<u32>,
    marked_count: usize,
    /// When each of those was last marked, and 0 for any other.
    times: Vec<u32>,
}

/// Gain, time and vertex in one number, so that comparing takes no branch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(i128);

impl Entry {
    fn gain(self) -> Weight {
        (self.0 >> 64) as Weight
    }

    fn vertex(self) -> u32 {
        self.0 as u32
    }
}

impl GainQueue {
    pub(in crate::multilevel) fn new(vertex_count: usize) -> Self {
        Self {
            heap: Vec::new(),
            places: vec![NONE; vertex_count],
            clock: 0,
            marked: vec![0; vertex_count + 1],
            marked_count: 0,
            times: vec![0; vertex_count],
        }
    }

    pub(super) fn peek(&self) -> Option<(u32, Weight)> {
        self.heap.first().map(|entry| (entry.vertex(), entry.gain()))
    }

    pub(super) fn gain(&self, vertex: u32) -> Option<Weight> {
        self.heap.get(self.places[vertex as usize] as usize).map(|entry| entry.gain())
    }

    /// Adds the vertex, or changes its gain.
    pub(in crate::multilevel) fn set(&mut self, vertex: u32, gain: Weight) {
        self.clock = self.clock.wrapping_add(1);
        self.set_at(vertex, gain, self.clock);
    }

    /// Notes that the gain of `vertex` is changing. A move may change it through many edges, and
    /// this costs less than a [`set`](Self::set) for each.
    pub(in crate::multilevel) fn mark(&mut self, vertex: u32) {
        self.clock = self.clock.wrapping_add(1);
        let earlier = std::mem::replace(&mut self.times[vertex as usize], self.clock.max(1));
        self.marked[self.marked_count] = vertex;
        self.marked_count += usize::from(earlier == 0);
    }

    /// Sets the gain of each marked vertex, as of its last mark.
    pub(in crate::multilevel) fn set_marked(&mut self, gain: impl Fn(u32) -> Weight) {
        for place in 0..std::mem::take(&mut self.marked_count) {
            let vertex = self.marked[place];
            let time = std::mem::take(&mut self.times[vertex as usize]);
            self.set_at(vertex, gain(vertex), time);
        }
    }

    fn set_at(&mut self, vertex: u32, gain: Weight, time: u32) {
        let entry = Entry(i128::from(gain) << 64 | i128::from(time) << 32 | i128::from(vertex));
        let place = self.places[vertex as usize] as usize;
        match self.heap.get(place) {
            Some(&old) if old > entry => self.sink(place, entry),
            Some(_) => self.raise(place, entry),
            None => {
                self.heap.push(entry);
                self.raise(self.heap.len() - 1, entry);
            }
        }
    }

    pub(in crate::multilevel) fn pop(&mut self) -> Option<(u32, Weight)> {
        let (vertex, gain) = self.peek()?;
        let last = self.heap.pop()?;
        if !self.heap.is_empty() {
            self.sink(0, last);
        }
        self.places[vertex as usize] = NONE;
        Some((vertex, gain))
    }

    pub(super) fn clear(&mut self) {
        for entry in self.heap.drain(..) {
            self.places[entry.vertex() as usize] = NONE;
        }
    }

    fn raise(&mut self, mut place: usize, entry: Entry) {
        while place > 0 && self.heap[(place - 1) / 2] < entry {
            self.put(place, self.heap[(place - 1) / 2]);
            place = (place - 1) / 2;
        }
        self.put(place, entry);
    }

    fn sink(&mut self, mut place: usize, entry: Entry) {
        while let Some(&left) = self.heap.get(2 * place + 1) {
            let goes_right = self.heap.get(2 * place + 2).is_some_and(|&right| right > left);
            let child = 2 * place + 1 + usize::from(goes_right);
            if self.heap[child] < entry {
                break;
            }
            self.put(place, self.heap[child]);
            place = child;
        }
        self.put(place, entry);
    }

    fn put(&mut self, place: usize, entry: Entry) {
        self.heap[place] = entry;
        self.places[entry.vertex() as usize] = place as u32;
    }
}
