//! The memory of a matrix.
//!
//! Every batch makes and drops a few megabytes of matrices. Allocators hand that much back to the
//! system each time, and clearing it and faulting it in again took a third of the parser's time.
//! So each thread keeps a few buffers for its next matrices.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut, Range, RangeInclusive};

/// Vector loads are fastest when they do not cross a cache line.
const ALIGNMENT_BYTES: usize = 64;
/// The lengths that are worth keeping, and how many buffers a thread keeps.
const KEPT_LENGTHS: RangeInclusive<usize> = 1 << 12..=1 << 18;
const MAX_KEPT: usize = 32;

thread_local! {
    static SPARES: RefCell<Vec<Vec<f32>>> = const { RefCell::new(Vec::new()) };
}

#[derive(Debug)]
pub(super) struct Buffer {
    storage: Vec<f32>,
    used: Range<usize>,
}

impl Buffer {
    /// A buffer that holds whatever its last user left in it.
    pub(super) fn stale(length: usize) -> Self {
        let padding = ALIGNMENT_BYTES / size_of::<f32>();
        let mut size = length + padding;
        let mut spare = None;
        if KEPT_LENGTHS.contains(&size) {
            size = size.next_power_of_two();
            let take = |spares: &RefCell<Vec<Vec<f32>>>| {
                let mut spares = spares.borrow_mut();
                spares.iter().rposition(|spare| spare.len() == size).map(|at| spares.remove(at))
            };
            spare = SPARES.try_with(take).ok().flatten();
        }
        let storage = spare.unwrap_or_else(|| vec![0.0; size]);
        let start = storage.as_ptr().align_offset(ALIGNMENT_BYTES).min(padding);
        Self { storage, used: start..start + length }
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if KEPT_LENGTHS.contains(&self.storage.len()) {
            // This fails only while the thread ends, when nothing needs keeping.
            let _ = SPARES.try_with(|spares| {
                let mut spares = spares.borrow_mut();
                if spares.len() == MAX_KEPT {
                    spares.remove(0);
                }
                spares.push(std::mem::take(&mut self.storage));
            });
        }
    }
}

impl Clone for Buffer {
    fn clone(&self) -> Self {
        let mut clone = Self::stale(self.len());
        clone.copy_from_slice(self);
        clone
    }
}

impl Deref for Buffer {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.storage[self.used.clone()]
    }
}

impl DerefMut for Buffer {
    fn deref_mut(&mut self) -> &mut [f32] {
        &mut self.storage[self.used.clone()]
    }
}
