//! Plans a stream of documents, a batch at a time.

#[cfg(feature = "parallel")]
use rayon::prelude::*;
use sentplan_fragments::Fragment;

use super::FragmentPlanner;
use crate::{Error, Plan};

/// A batch ends once it holds this many fragments, or this many documents.
const BATCH: usize = 8_192;

impl FragmentPlanner<'_> {
    /// Plans each document of a corpus, in order. It reads a few thousand fragments ahead and
    /// plans those documents in parallel, so memory does not grow with the corpus. An error
    /// from the source comes out in its place.
    ///
    /// ```
    /// # #[cfg(feature = "open-models")] {
    /// use sentplan::{Error, FragmentPlanner, TextReader};
    ///
    /// let corpus = TextReader::new("Rye is hardy.\nOtters swim.\n\nLarks sing.\n".as_bytes());
    /// for plan in FragmentPlanner::default().plan_all(corpus.map(|read| read.map_err(Error::from))) {
    ///     println!("{:?}", plan?.partition());
    /// }
    /// # }
    /// # Ok::<(), sentplan::Error>(())
    /// ```
    pub fn plan_all<E: From<Error> + Send>(
        &self,
        documents: impl IntoIterator<Item = Result<Vec<Fragment>, E>>,
    ) -> impl Iterator<Item = Result<Plan, E>> {
        let mut documents = documents.into_iter().fuse();
        let batches = std::iter::from_fn(move || {
            let (mut batch, mut size) = (Vec::new(), 0);
            while size < BATCH
                && let Some(document) = documents.next()
            {
                size += document.as_ref().map_or(BATCH, |fragments| fragments.len().max(1));
                batch.push(document);
            }
            (!batch.is_empty()).then_some(batch)
        });
        batches.flat_map(|batch| {
            #[cfg(feature = "parallel")]
            let batch = batch.into_par_iter();
            #[cfg(not(feature = "parallel"))]
            let batch = batch.into_iter();
            batch.map(|document| Ok(self.plan(&document?)?)).collect::<Vec<_>>()
        })
    }
}
