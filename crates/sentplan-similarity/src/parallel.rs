//! The one place that knows whether rayon is there.

/// `convert` of each item, in order. Threads take at least `chunk` items at a time.
pub(crate) fn map<T: Sync, U: Send>(
    items: &[T],
    chunk: usize,
    convert: impl Fn(&T) -> U + Sync + Send,
) -> Vec<U> {
    if items.len() >= 2 * chunk {
        #[cfg(feature = "parallel")]
        {
            use rayon::prelude::*;
            return items.par_iter().with_min_len(chunk).map(convert).collect();
        }
    }
    items.iter().map(convert).collect()
}
