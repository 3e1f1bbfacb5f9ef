//! Scores triple planners and baselines on a corpus.

use std::collections::BTreeSet;
use std::fmt;
use std::iter::repeat_n;
use std::sync::Arc;

use itertools::Itertools;
use sentplan_cluster::Partition;
use sentplan_triples::{Triple, TripleSet};

use super::corpus::{in_each_order, in_reading_order};
use super::{TripleCorpus, TriplePlanner, TripleScores};
use crate::Error;
use crate::settings::check_fit_for_corpus;

/// Systems' scores on one corpus, beside the all-in-one and same-subject baselines.
///
/// It displays as a Markdown table of percentages in the manner of Bayyarapu's table 1, with F
/// and exact match also for sets of four or more triples, and for unseen categories.
#[derive(Clone, Debug)]
pub struct TripleEvaluation {
    sets: Vec<Arc<TripleSet>>,
    is_in_order: bool,
    rows: Vec<(String, TripleScores)>,
    seen_categories: BTreeSet<String>,
}

impl TripleEvaluation {
    /// Scores the baselines: every fact in one sentence, and one sentence for each subject.
    ///
    /// # Errors
    /// If the corpus is empty.
    pub fn new(corpus: &TripleCorpus) -> Result<Self, Error> {
        Self::of(corpus, false)
    }

    /// Puts each set in the order of its first reference, for planners that keep the order. This
    /// is an easier task, and its scores stand apart.
    ///
    /// # Errors
    /// If the corpus is empty.
    pub fn in_reading_order(corpus: &TripleCorpus) -> Result<Self, Error> {
        Self::of(corpus, true)
    }

    /// Makes a set of each reference, in its own order, so that a plan is exact only if it breaks
    /// where that writer did. A third baseline gives each set the sentence sizes that are commonest
    /// in `train` for its number of facts.
    ///
    /// # Errors
    /// If the corpus is empty.
    pub fn in_each_order(corpus: &TripleCorpus, train: &TripleCorpus) -> Result<Self, Error> {
        corpus.check_not_empty()?;
        let mut evaluation = Self::of_sets(corpus.sets().iter().flat_map(in_each_order), true);
        let references = train.sets().iter().flat_map(TripleSet::complete_references);
        let counts = references.map(|groups| groups.iter().map(Vec::len).collect_vec()).counts();
        let commonest = (counts.into_iter().map(|(sizes, count)| (count, sizes)))
            .into_grouping_map_by(|(_, sizes)| sizes.iter().sum::<usize>())
            .max();
        let plans = evaluation.sets.iter().map(|set| {
            let whole = [set.triples().len()];
            let sizes = commonest.get(&whole[0]).map_or(&whole[..], |(_, sizes)| sizes);
            Partition::from_labels(
                sizes.iter().enumerate().flat_map(|(label, &size)| repeat_n(label, size)),
            )
        });
        evaluation.add_scores(
            "Commonest sizes",
            TripleScores::new(&evaluation.sets, &plans.collect_vec()),
        );
        Ok(evaluation)
    }

    fn of(corpus: &TripleCorpus, is_in_order: bool) -> Result<Self, Error> {
        corpus.check_not_empty()?;
        let arrange = if is_in_order { in_reading_order } else { TripleSet::clone };
        Ok(Self::of_sets(corpus.sets().iter().map(arrange), is_in_order))
    }

    fn of_sets(sets: impl Iterator<Item = TripleSet>, is_in_order: bool) -> Self {
        let sets: Vec<_> = sets.map(Arc::new).collect();
        let baseline = |name: &str, label: fn(&Triple) -> &str| {
            let plan =
                |set: &Arc<TripleSet>| Partition::from_labels(set.triples().iter().map(label));
            (name.into(), TripleScores::new(&sets, &Vec::from_iter(sets.iter().map(plan))))
        };
        let rows = vec![baseline("All in one", |_| ""), baseline("Same subject", Triple::subject)];
        Self { sets, is_in_order, rows, seen_categories: BTreeSet::new() }
    }

    /// Names the training data, so that the table can show the categories that it lacks.
    #[must_use]
    pub fn trained_on(self, train: &TripleCorpus) -> Self {
        let seen_categories =
            train.sets().iter().filter_map(TripleSet::category).map(String::from).collect();
        Self { seen_categories, ..self }
    }

    /// Scores a planner, and adds its row.
    ///
    /// # Errors
    /// If it fails on a set, or has `together` or `apart`.
    pub fn add(&mut self, name: &str, planner: &TriplePlanner<'_>) -> Result<(), Error> {
        check_fit_for_corpus(&planner.settings.constraints())?;
        let plans = self.sets.iter().map(|set| Ok(planner.plan_set(set)?.partition()));
        let plans = plans.collect::<Result<Vec<_>, Error>>()?;
        self.add_scores(name, TripleScores::new(&self.sets, &plans));
        Ok(())
    }

    /// Adds a row that is scored already, as by cross-validation.
    pub fn add_scores(&mut self, name: &str, scores: TripleScores) {
        self.rows.push((name.into(), scores));
    }

    /// The scores of the row with this name.
    pub fn scores(&self, name: &str) -> Option<&TripleScores> {
        self.rows.iter().find(|(own, _)| own == name).map(|(_, scores)| scores)
    }

    fn is_unseen(&self, set: &TripleSet) -> bool {
        !self.seen_categories.is_empty()
            && set.category().is_some_and(|own| !self.seen_categories.contains(own))
    }
}

impl TriplePlanner<'_> {
    /// Scores the planner on a corpus, as the row "Model" beside the baselines.
    ///
    /// # Errors
    /// If the corpus is empty, or as for [`TripleEvaluation::add`].
    pub fn evaluate(&self, corpus: &TripleCorpus) -> Result<TripleEvaluation, Error> {
        let mut evaluation = TripleEvaluation::of(corpus, self.settings.keep_order)?;
        evaluation.add("Model", self)?;
        Ok(evaluation)
    }
}

impl fmt::Display for TripleEvaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const COLUMNS: [&str; 8] = [
            "Recall",
            "Precision",
            "    F",
            "Exact",
            "F, n >= 4",
            "Exact, n >= 4",
            "F, unseen",
            "Exact, unseen",
        ];
        let has_unseen = self.sets.iter().any(|set| self.is_unseen(set));
        let rows = self.rows.iter().map(|(name, all)| {
            let (large, unseen) =
                (all.filter(|set| set.triples().len() >= 4), all.filter(|set| self.is_unseen(set)));
            let pairs = all.pairs();
            let f_and_exact = [all, &large, &unseen].map(|scores| {
                [scores.pairs().f1(), scores.exact()]
                    .map(|score| (scores.set_count() > 0).then_some(score))
            });
            let scores = [Some(pairs.recall()), Some(pairs.precision())]
                .into_iter()
                .chain(f_and_exact.into_iter().flatten());
            (
                name.as_str(),
                scores
                    .map(|score| score.map_or(String::new(), |s| format!("{:.1}", 100.0 * s)))
                    .collect(),
            )
        });
        if self.is_in_order {
            f.write_str("In reading order:\n\n")?;
        }
        crate::table::write(
            f,
            &COLUMNS[..if has_unseen { 8 } else { 6 }],
            &rows.collect::<Vec<_>>(),
        )
    }
}
