//! Seeded inputs and settings that the benchmarks share.

use std::path::PathBuf;
use std::time::{Duration, Instant};

mod distances;
mod facts;
mod hypergraphs;

pub use distances::{Distances, Shape};
pub use facts::{knowledge_graph, one_subject};
pub use hypergraphs::Topology;
use rayon::{ThreadPool, ThreadPoolBuilder};

/// True under `cargo bench`, and false under `cargo test`.
pub fn is_measuring() -> bool {
    std::env::args().any(|argument| argument == "--bench")
}

/// `size` under `cargo bench`, and a token size under `cargo test`.
pub fn scaled(size: usize) -> usize {
    if is_measuring() { size } else { size.min(40) }
}

/// The path of a corpus, if it is there and this is a measuring run.
pub fn corpus(name: &str) -> Option<PathBuf> {
    let beside_checkout = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/corpora");
    let folder = std::env::var_os("SENTPLAN_CORPORA").unwrap_or(beside_checkout.into());
    Some(PathBuf::from(folder).join(name)).filter(|path| is_measuring() && path.exists())
}

/// The least time of `runs` runs, and the last result.
pub fn best_time<T, E>(runs: usize, run: impl Fn() -> Result<T, E>) -> Result<(Duration, T), E> {
    let mut best = Duration::MAX;
    let mut timed = || {
        let start = Instant::now();
        run().inspect(|_| best = start.elapsed().min(best))
    };
    let first = timed()?;
    let last = (1..runs).try_fold(first, |_, _| timed())?;
    Ok((best, last))
}

/// A pool of this many threads.
pub fn pool(threads: usize) -> ThreadPool {
    let builder = ThreadPoolBuilder::new().num_threads(threads);
    builder.build().expect("threads can be started")
}
