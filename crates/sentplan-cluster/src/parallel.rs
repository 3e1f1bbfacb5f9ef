//! The one place that knows whether rayon is there.

use std::collections::TryReserveError;

#[cfg(feature = "parallel")]
use rayon::prelude::*;

/// `vec![value; len]` that does not abort. If `worthwhile`, several threads share the page faults.
pub(crate) fn try_filled<T: Copy + Send + Sync>(
    len: usize,
    value: T,
    worthwhile: bool,
) -> Result<Vec<T>, TryReserveError> {
    let mut values = Vec::new();
    values.try_reserve_exact(len)?;
    if worthwhile {
        #[cfg(feature = "parallel")]
        values.par_extend((0..len).into_par_iter().map(|_| value));
    }
    values.resize(len, value);
    Ok(values)
}

/// Calls `visit` with the index and contents of each chunk, on several threads if `worthwhile`.
///
/// The error is that of the first chunk to fail in slice order, whatever the scheduling.
pub(crate) fn try_for_each_chunk<T: Send, E: Send>(
    values: &mut [T],
    chunk_len: usize,
    worthwhile: bool,
    visit: impl Fn(usize, &mut [T]) -> Result<(), E> + Sync,
) -> Result<(), E> {
    let chunk_len = chunk_len.max(1);
    let visit = |(index, chunk)| visit(index, chunk);
    if worthwhile {
        #[cfg(feature = "parallel")]
        {
            let outcomes = values.par_chunks_mut(chunk_len).enumerate().map(visit);
            return outcomes.find_first(Result::is_err).unwrap_or(Ok(()));
        }
    }
    values.chunks_mut(chunk_len).enumerate().try_for_each(visit)
}

/// `task(0)`, `task(1)` and so on, in order, computed on several threads if `worthwhile`.
pub(crate) fn map<T: Send>(
    count: usize,
    worthwhile: bool,
    task: impl Fn(usize) -> T + Sync + Send,
) -> Vec<T> {
    if worthwhile {
        #[cfg(feature = "parallel")]
        return (0..count).into_par_iter().with_max_len(1).map(task).collect();
    }
    (0..count).map(task).collect()
}

/// How many threads can share a job: one unless it is `worthwhile`.
pub(crate) fn worker_count(worthwhile: bool) -> usize {
    if worthwhile {
        #[cfg(feature = "parallel")]
        return rayon::current_num_threads();
    }
    1
}

/// Calls `visit` on each item, on several threads if `worthwhile`.
pub(crate) fn for_each<T: Send>(items: &mut [T], worthwhile: bool, visit: impl Fn(&mut T) + Sync) {
    if worthwhile {
        #[cfg(feature = "parallel")]
        return items.par_iter_mut().with_max_len(1).for_each(&visit);
    }
    items.iter_mut().for_each(visit);
}

/// Gives each of the `workers` an equal stretch of `items`, and a thread.
pub(crate) fn share<W: Send, T: Send>(
    workers: &mut [W],
    items: &mut [T],
    visit: impl Fn(&mut W, &mut [T]) + Sync,
) {
    if let [worker] = workers {
        return visit(worker, items);
    }
    let stretches = items.chunks_mut(items.len().div_ceil(workers.len()).max(1));
    let mut shares: Vec<_> = workers.iter_mut().zip(stretches).collect();
    for_each(&mut shares, true, |(worker, items)| visit(worker, items));
}
