//! The one place that knows whether rayon is there.

/// The result of `task` for each item, in order. A single item stays on the caller's thread.
pub(crate) fn map<T: Sync, R: Send>(items: &[T], task: impl Fn(&T) -> R + Sync + Send) -> Vec<R> {
    #[cfg(feature = "parallel")]
    if items.len() > 1 {
        use rayon::prelude::*;
        return items.par_iter().map(task).collect();
    }
    items.iter().map(task).collect()
}
