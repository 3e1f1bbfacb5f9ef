//! Clustering needs O(n) memory beside its matrix, if it has one.

#![expect(unsafe_code, reason = "a global allocator has no safe interface")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use sentplan_cluster::{
    Agglomerative, Linkage, Method, Metric, SimilarityMatrix, Vectors, linkage,
};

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

/// The most bytes that `job` holds at once.
fn peak_of<T>(job: impl FnOnce() -> T) -> usize {
    let before = IN_USE.load(Relaxed);
    PEAK.store(before, Relaxed);
    job();
    PEAK.load(Relaxed) - before
}

/// One test, because the counters would add up those that run together.
#[test]
fn the_peak_is_a_little_for_each_item() {
    similarities_take_one_square_matrix();
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    one_thread.install(distances_take_no_matrix);
}

fn distances_take_no_matrix() {
    let items = 2 * ITEMS;
    let coordinates: Vec<f32> = (0..2 * items).map(|k| (k as f32).powi(2).sin()).collect();
    let vectors = Vectors::new(&coordinates, 2).unwrap();
    let condensed = vectors.distances(Metric::Euclidean).unwrap();
    for method in [Method::Single, Method::Ward] {
        let mut copy = condensed.clone();
        let used = peak_of(|| linkage(&mut copy, items, method).unwrap());
        assert!(used <= items * SPARE_BYTES_PER_ITEM, "{method} took {used} bytes");
        let used = peak_of(|| vectors.linkage(Metric::Euclidean, method).unwrap());
        assert!(used <= items * 3 * SPARE_BYTES_PER_ITEM, "{method} of vectors took {used} bytes");
    }
}

fn similarities_take_one_square_matrix() {
    // Two halves that are apart above 0, with many ties inside each.
    let similarity = |i: usize, j: usize| ((i + j + 1) % 2 * (i * j % 1009)) as f32;
    // The thread pool starts here, outside the measurement.
    SimilarityMatrix::from_fn(ITEMS, similarity).unwrap();

    for linkage in [Linkage::Single, Linkage::Complete, Linkage::Average] {
        for threshold in [f32::NEG_INFINITY, 1.0] {
            let settings = Agglomerative::new(linkage).stop_at(threshold);
            let used = peak_of(|| {
                settings.cluster(SimilarityMatrix::from_fn(ITEMS, similarity).unwrap()).unwrap()
            });
            let allowed = ITEMS * (ITEMS * size_of::<f32>() + SPARE_BYTES_PER_ITEM);
            assert!(used <= allowed, "{settings:?} took {used} bytes");
        }
    }
}
