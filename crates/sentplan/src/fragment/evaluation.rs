//! Scores fragment planners and baselines on a corpus.

use std::fmt;

use sentplan_cluster::Partition;
use sentplan_fragments::Fragment;
use sentplan_metrics::{ClusterScores, MetricError, PairScores, TestResult, paired_t_test};

use super::corpus::LabelledDocument;
use super::{FragmentCorpus, FragmentPlanner};
use crate::Error;
use crate::settings::check_fit_for_corpus;

/// Systems' scores on one corpus, beside the Singleton and SameRoot baselines.
///
/// It displays as a Markdown table in the manner of table 3 of Chenal and Cheung (2016). The
/// last two columns hold the p-values against the better baseline and against the best row.
#[derive(Clone, Debug)]
pub struct FragmentEvaluation {
    pub(super) documents: Vec<LabelledDocument>,
    is_in_order: bool,
    baselines: [FragmentScores; 2],
    systems: Vec<FragmentScores>,
}

impl FragmentEvaluation {
    /// Shuffles each document, and scores the baselines: every fragment alone, and fragments
    /// grouped by their root word, or by their first word if they have no tree.
    ///
    /// # Errors
    /// If the corpus is empty.
    pub fn new(corpus: &FragmentCorpus) -> Result<Self, Error> {
        Self::of(
            corpus
                .documents
                .iter()
                .zip(0..)
                .map(|(document, seed)| document.shuffled(seed))
                .collect(),
            false,
        )
    }

    /// Leaves the documents in reading order, for planners that keep it. SameRoot then joins
    /// neighbours only. This is a far easier task, and its scores stand apart.
    ///
    /// # Errors
    /// If the corpus is empty.
    pub fn in_reading_order(corpus: &FragmentCorpus) -> Result<Self, Error> {
        Self::of(corpus.documents.clone(), true)
    }

    fn of(documents: Vec<LabelledDocument>, is_in_order: bool) -> Result<Self, Error> {
        if documents.iter().all(|document| document.fragments.is_empty()) {
            return Err(Error::EmptyCorpus);
        }
        let singleton = |fragments: &[Fragment]| Ok(Partition::singletons(fragments.len()));
        let same_root = |fragments: &[Fragment]| {
            let root = |fragment: &Fragment| {
                Some(fragment.root().or(fragment.tokens().next())?.form().to_lowercase())
            };
            let roots: Vec<_> = fragments.iter().map(root).collect();
            let runs = roots
                .chunk_by(|a, b| a == b)
                .enumerate()
                .flat_map(|(run, roots)| roots.iter().map(move |_| run));
            Ok(if is_in_order {
                Partition::from_labels(runs)
            } else {
                Partition::from_labels(&roots)
            })
        };
        let baselines = [
            FragmentScores::new("Singleton", &documents, singleton)?,
            FragmentScores::new("SameRoot", &documents, same_root)?,
        ];
        Ok(Self { documents, is_in_order, baselines, systems: Vec::new() })
    }

    /// Scores a planner, and adds its row.
    ///
    /// # Errors
    /// If it fails on a document, or has `together` or `apart`.
    pub fn add(&mut self, name: &str, planner: &FragmentPlanner<'_>) -> Result<(), Error> {
        check_fit_for_corpus(&planner.settings.constraints())?;
        let group = |fragments: &[Fragment]| planner.group(fragments);
        self.systems.push(FragmentScores::new(name, &self.documents, group)?);
        Ok(())
    }

    /// The row with this name. That of [`FragmentPlanner::evaluate`] is "Model".
    pub fn scores(&self, name: &str) -> Option<&FragmentScores> {
        self.baselines.iter().chain(&self.systems).find(|scores| scores.name == name)
    }

    /// The baselines' rows.
    pub fn baselines(&self) -> &[FragmentScores] {
        &self.baselines
    }

    /// The planners' rows, in the order in which they were added.
    pub fn systems(&self) -> &[FragmentScores] {
        &self.systems
    }

    /// The baseline with the higher F1-LOW.
    pub fn better_baseline(&self) -> &FragmentScores {
        let [singleton, same_root] = &self.baselines;
        singleton.or_better(same_root)
    }
}

impl FragmentPlanner<'_> {
    /// Scores the planner on a corpus, beside the baselines. The documents are shuffled, unless
    /// the planner keeps their order or plans all of them with a prose model.
    ///
    /// # Errors
    /// If the corpus is empty, or as for [`FragmentEvaluation::add`].
    pub fn evaluate(&self, corpus: &FragmentCorpus) -> Result<FragmentEvaluation, Error> {
        let mut evaluation = self.baselines_on(corpus)?;
        evaluation.add("Model", self)?;
        Ok(evaluation)
    }

    pub(super) fn baselines_on(
        &self,
        corpus: &FragmentCorpus,
    ) -> Result<FragmentEvaluation, Error> {
        let is_prose = |document: &LabelledDocument| {
            !document.fragments.is_empty()
                && self.similarity_for(&document.fragments).is_for_prose()
        };
        if self.settings.keep_order || corpus.documents.iter().all(is_prose) {
            FragmentEvaluation::in_reading_order(corpus)
        } else {
            FragmentEvaluation::new(corpus)
        }
    }
}

impl fmt::Display for FragmentEvaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const COLUMNS: [&str; 9] = [
            "Purity LOW",
            "Collocation",
            "F1 LOW",
            "Purity UP",
            "F1 UP",
            "Pair F",
            "  Gain",
            "p, baseline",
            "p, best",
        ];
        let rows = || self.baselines.iter().chain(&self.systems);
        let baseline = self.better_baseline();
        let best = rows().fold(baseline, FragmentScores::or_better);
        let cells = rows().map(|row| {
            let (low, up) = (row.low, row.up);
            let scores =
                [low.purity(), low.collocation(), low.f1(), up.purity(), up.f1(), row.pairs.f1()];
            let gain =
                row.gain_over(baseline).map_or_else(String::new, |gain| format!("{gain:.3}"));
            let p_values = [baseline, best].map(|other| match row.compare(other) {
                Ok(test) if test.p_value() < 0.001 => "<0.001".into(),
                Ok(test) if !std::ptr::eq(row, other) => format!("{:.3}", test.p_value()),
                _ => String::new(),
            });
            (
                row.name(),
                scores
                    .iter()
                    .map(|score| format!("{score:.3}"))
                    .chain([gain])
                    .chain(p_values)
                    .collect(),
            )
        });
        if self.is_in_order {
            f.write_str("In reading order:\n\n")?;
        }
        crate::table::write(f, &COLUMNS, &cells.collect::<Vec<_>>())
    }
}

/// One system's scores on a corpus, pooled over its documents.
#[derive(Clone, Debug)]
pub struct FragmentScores {
    name: String,
    low: ClusterScores,
    up: ClusterScores,
    pairs: PairScores,
    f1_by_document: Vec<f64>,
}

impl FragmentScores {
    fn new(
        name: &str,
        documents: &[LabelledDocument],
        group: impl Fn(&[Fragment]) -> Result<Partition, Error>,
    ) -> Result<Self, Error> {
        let (mut low, mut up, mut pairs) = (Vec::new(), Vec::new(), Vec::new());
        for document in documents {
            let predicted = group(&document.fragments)?;
            let (gold, predicted) = (document.gold.labels(), predicted.labels());
            low.push(ClusterScores::low(gold, predicted)?);
            up.push(ClusterScores::up(gold, predicted, &document.entities)?);
            pairs.push(PairScores::new(gold, predicted)?);
        }
        Ok(Self {
            name: name.into(),
            f1_by_document: low.iter().map(ClusterScores::f1).collect(),
            low: low.into_iter().sum(),
            up: up.into_iter().sum(),
            pairs: pairs.into_iter().sum(),
        })
    }

    /// The system's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Purity, collocation and F1 against the original sentences.
    pub fn low(&self) -> ClusterScores {
        self.low
    }

    /// The same, where coreferent fragments may share a sentence too.
    pub fn up(&self) -> ClusterScores {
        self.up
    }

    /// Pairwise precision, recall and F against the original sentences.
    pub fn pairs(&self) -> PairScores {
        self.pairs
    }

    /// The share of `other`'s error in F1-LOW that this system removes, if it has any.
    pub fn gain_over(&self, other: &Self) -> Option<f64> {
        let error = 1.0 - other.low.f1();
        (error > 0.0).then(|| (self.low.f1() - other.low.f1()) / error)
    }

    /// The two-tailed paired t-test on the two systems' F1-LOW for each document.
    ///
    /// # Errors
    /// If there are fewer than two documents, or `other` has a different number.
    pub fn compare(&self, other: &Self) -> Result<TestResult, MetricError> {
        paired_t_test(&self.f1_by_document, &other.f1_by_document)
    }

    fn or_better<'a>(&'a self, other: &'a Self) -> &'a Self {
        if other.low.f1() > self.low.f1() { other } else { self }
    }
}
