//! The way from fragments to groups, and to a plan.

use sentplan_cluster::Partition;
use sentplan_fragments::Fragment;

use super::FragmentPlanner;
use crate::settings::bounded;
use crate::{Error, Plan};

impl FragmentPlanner<'_> {
    /// Groups the fragments of one document, and fuses each group into a sentence.
    ///
    /// # Errors
    /// As for [`group`](Self::group).
    pub fn plan(&self, fragments: &[Fragment]) -> Result<Plan, Error> {
        self.with_problem(fragments, |problem| Ok(problem.say(&problem.similar_groups()?).plan))
    }

    /// Groups the fragments of one document, and writes no text.
    ///
    /// # Errors
    /// If the constraints contradict each other, one of your functions is missing or not finite,
    /// or the fragments pass a limit.
    pub fn group(&self, fragments: &[Fragment]) -> Result<Partition, Error> {
        self.with_problem(fragments, |problem| problem.group())
    }

    /// Plans plain sentences or clauses. A blank one is a sentence with no text.
    ///
    /// # Errors
    /// As for [`plan`](Self::plan), and if a sentence is larger than 64 MiB.
    pub fn plan_text(
        &self,
        sentences: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Plan, Error> {
        self.plan(&self.fragments_of(sentences)?)
    }

    /// Groups plain sentences or clauses, and writes no text.
    ///
    /// # Errors
    /// As for [`plan_text`](Self::plan_text).
    pub fn group_text(
        &self,
        sentences: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Partition, Error> {
        self.group(&self.fragments_of(sentences)?)
    }

    pub(super) fn fragments_of(
        &self,
        sentences: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Vec<Fragment>, Error> {
        let sentences = bounded(sentences, self.settings.max_input_items);
        sentences.map(|sentence| Ok(Fragment::from_text(sentence.as_ref())?)).collect()
    }
}
