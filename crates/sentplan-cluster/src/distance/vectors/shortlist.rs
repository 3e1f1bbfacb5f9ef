//! A group's few nearest neighbours, which stand in for its row of the matrix.

use crate::distance::Float;

/// With more, fewer lists run empty and need their row again, but each costs more to keep.
const CAPACITY: usize = 12;

/// A distance and the name of a group, which compare as the tie rule has it.
pub(super) type Neighbour<T> = (T, u32);

/// All the groups that are nearer than a horizon, nearest first.
#[derive(Clone)]
pub(super) struct Shortlist<T> {
    neighbours: [Neighbour<T>; CAPACITY],
    len: usize,
    horizon: Neighbour<T>,
}

impl<T: Float> Shortlist<T> {
    /// A list that is yet to be offered every group.
    pub(super) fn new() -> Self {
        let horizon = (T::infinity(), 0);
        Self { neighbours: [horizon; CAPACITY], len: 0, horizon }
    }

    pub(super) fn nearest(&self) -> Option<Neighbour<T>> {
        self.neighbours[..self.len].first().copied()
    }

    /// The distance beyond which offers are turned down.
    #[inline]
    pub(super) fn horizon(&self) -> T {
        self.horizon.0
    }

    #[inline]
    pub(super) fn offer(&mut self, neighbour: Neighbour<T>) {
        if neighbour >= self.horizon {
            return;
        }
        let mut place = self.len;
        while place > 0 && neighbour < self.neighbours[place - 1] {
            self.neighbours[place] = self.neighbours[place - 1];
            place -= 1;
        }
        self.neighbours[place] = neighbour;
        if self.len + 1 == CAPACITY {
            self.horizon = self.neighbours[self.len];
        } else {
            self.len += 1;
        }
    }

    /// Drops the groups that have merged.
    pub(super) fn forget(&mut self, has_merged: impl Fn(usize) -> bool) {
        for place in 0..std::mem::take(&mut self.len) {
            self.neighbours[self.len] = self.neighbours[place];
            self.len += usize::from(!has_merged(self.neighbours[place].1 as usize));
        }
    }
}
