//! Building and clustering must fit in one n × n matrix of `f32`, plus O(n).

#![expect(unsafe_code, reason = "a global allocator has no safe interface")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use sentplan_cluster::{Agglomerative, Linkage, SimilarityMatrix};

const ITEMS: usize = 2_000;
const SPARE_BYTES_PER_ITEM: usize = 256;

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

// SAFETY: every call goes to the system allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let before = IN_USE.fetch_add(layout.size(), Relaxed);
        PEAK.fetch_max(before + layout.size(), Relaxed);
        // SAFETY: the caller upholds the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        IN_USE.fetch_sub(layout.size(), Relaxed);
        // SAFETY: the caller upholds the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn the_peak_is_one_matrix_and_a_little_for_each_item() {
    // Two halves that are apart above 0, with many ties inside each.
    let similarity = |i: usize, j: usize| ((i + j + 1) % 2 * (i * j % 1009)) as f32;
    // The thread pool starts here, outside the measurement.
    SimilarityMatrix::from_fn(ITEMS, similarity).unwrap();

    for linkage in [Linkage::Single, Linkage::Complete, Linkage::Average] {
        for threshold in [f32::NEG_INFINITY, 1.0] {
            let before = IN_USE.load(Relaxed);
            PEAK.store(before, Relaxed);
            let matrix = SimilarityMatrix::from_fn(ITEMS, similarity).unwrap();
            let settings = Agglomerative::new(linkage).stop_at(threshold);
            settings.cluster(matrix).unwrap();

            let used = PEAK.load(Relaxed) - before;
            let allowed = ITEMS * (ITEMS * size_of::<f32>() + SPARE_BYTES_PER_ITEM);
            assert!(used <= allowed, "{settings:?} took {used} bytes");
        }
    }
}
