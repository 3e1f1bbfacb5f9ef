//! The one place that knows whether rayon is there.

use std::collections::TryReserveError;

#[cfg(feature = "parallel")]
use rayon::prelude::*;

/// `vec![value; len]` that does not abort. If `worthwhile`, several threads share the page faults.
pub(crate) fn try_filled(
    len: usize,
    value: f32,
    worthwhile: bool,
) -> Result<Vec<f32>, TryReserveError> {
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
