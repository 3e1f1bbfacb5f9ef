//! A sparse accumulator, for rating a vertex's neighbours.

/// Sums positive amounts by key, and clears in the time that it took to fill.
pub(in crate::multilevel) struct Tally {
    sums: Vec<f32>,
    /// The first `count` are the keys in use. There is one spare slot.
    keys: Vec<u32>,
    count: usize,
}

impl Tally {
    pub(in crate::multilevel) fn new(key_count: usize) -> Self {
        Self { sums: vec![0.0; key_count], keys: vec![0; key_count + 1], count: 0 }
    }

    pub(in crate::multilevel) fn add(&mut self, key: u32, amount: f32) {
        // Whether a key is new cannot be predicted, so this avoids a branch.
        let sum = &mut self.sums[key as usize];
        self.keys[self.count] = key;
        self.count += usize::from(*sum == 0.0);
        *sum += amount;
    }

    /// Each key with its sum, in order of first use.
    pub(in crate::multilevel) fn iter(&self) -> impl Iterator<Item = (u32, f32)> {
        self.keys[..self.count].iter().map(|&key| (key, self.sums[key as usize]))
    }

    /// Visits each key with its sum, in order of first use, and leaves the tally empty.
    #[inline(always)]
    pub(in crate::multilevel) fn drain(&mut self, mut visit: impl FnMut(u32, f32)) {
        for &key in &self.keys[..std::mem::take(&mut self.count)] {
            visit(key, std::mem::take(&mut self.sums[key as usize]));
        }
    }
}
