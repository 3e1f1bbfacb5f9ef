//! Seeded inputs and settings that the benchmarks share.

mod distances;
mod hypergraphs;

pub use distances::{Distances, Shape};
pub use hypergraphs::Topology;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// `size` under `cargo bench`, and a token size under `cargo test`.
pub fn scaled(size: usize) -> usize {
    let measuring = std::env::args().any(|argument| argument == "--bench");
    if measuring { size } else { 40 }
}

/// A pool of this many threads.
pub fn pool(threads: usize) -> ThreadPool {
    let builder = ThreadPoolBuilder::new().num_threads(threads);
    builder.build().expect("threads can be started")
}
