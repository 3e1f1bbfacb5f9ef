//! Sets of triples with people's groupings.

use std::path::Path;

use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use sentplan_fragments::Document;
use sentplan_triples::{ReadErrorKind, TripleReader, TripleSet};

use super::treebank;
use crate::Error;

/// Sets of triples that people have grouped, to train or evaluate on.
///
/// It keeps the sets that have two or more triples, with the references that place each triple
/// exactly once, and counts the rest. Triples are shuffled, since their order gives the answer away.
#[derive(Clone, Debug, Default)]
pub struct TripleCorpus {
    sets: Vec<TripleSet>,
    unusable_sets: usize,
    incomplete_references: usize,
}

impl TripleCorpus {
    /// An empty corpus.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads a file, or every file in a folder.
    ///
    /// # Errors
    /// If a file is unreadable or malformed.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::read_with(TripleReader::open(path)?, Err)
    }

    /// Takes every set of a reader, and hands the error of each faulty set or file to `on_fault`.
    /// That returns `Ok` to go on without it, or an error to stop.
    ///
    /// ```
    /// use sentplan::triples::Format;
    /// use sentplan::{TripleCorpus, TripleReader};
    ///
    /// let text = r#"{"triples": [["Rye", "colour"]]}
    /// {"triples": [["Rye", "is_a", "grain"], ["Rye", "colour", "grey"]], "references": [[[0, 1]]]}"#;
    /// let reader = || TripleReader::new(text.as_bytes(), Format::JsonLines);
    /// let mut skipped = Vec::new();
    /// let corpus = TripleCorpus::read_with(reader(), |error| {
    ///     skipped.push(error);
    ///     Ok(())
    /// })?;
    /// assert_eq!((corpus.sets().len(), skipped.len()), (1, 1));
    /// assert!(TripleCorpus::read_with(reader(), Err).is_err());
    /// # Ok::<(), sentplan::Error>(())
    /// ```
    ///
    /// # Errors
    /// What `on_fault` returns, or a failure of the input itself, which leaves the rest unread.
    pub fn read_with(
        reader: TripleReader<'_>,
        mut on_fault: impl FnMut(Error) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let mut corpus = Self::new();
        for set in reader {
            match set {
                Ok(set) => corpus.add(&set),
                Err(error) if matches!(error.kind(), ReadErrorKind::Io(_)) => {
                    return Err(error.into());
                }
                Err(error) => on_fault(error.into())?,
            }
        }
        Ok(corpus)
    }

    /// Adds a set.
    pub fn add(&mut self, set: &TripleSet) {
        let complete = set.complete_references().count();
        self.incomplete_references += set.references().len() - complete;
        if complete == 0 || set.triples().len() < 2 {
            self.unusable_sets += 1;
        } else {
            self.sets.push(shuffled(set, self.sets.len() as u64));
        }
    }

    /// Draws facts from the trees of a parsed English document, and adds each short run of sentences
    /// that are about the same things as a set. Only sentences of two to four facts are used.
    ///
    /// ```
    /// use sentplan::{ConllReader, TripleCorpus};
    ///
    /// let text = "1\tAnn\t_\tPROPN\t_\t_\t2\tnsubj\t_\t_
    /// 2\tsells\tsell\tVERB\t_\t_\t0\troot\t_\t_
    /// 3\ttea\t_\tNOUN\t_\t_\t2\tobj\t_\t_
    /// 4\tin\t_\tADP\t_\t_\t5\tcase\t_\t_
    /// 5\tOslo\t_\tPROPN\t_\t_\t2\tobl\t_\t_\n";
    /// let mut corpus = TripleCorpus::new();
    /// for document in ConllReader::new(text.as_bytes()).documents() {
    ///     corpus.add_document(&document?);
    /// }
    /// let facts = Vec::from_iter(corpus.sets()[0].triples().iter().map(ToString::to_string));
    /// assert!(facts.len() == 2 && facts.contains(&"ann | sell in | oslo".into()));
    /// # Ok::<(), sentplan::Error>(())
    /// ```
    pub fn add_document(&mut self, document: &Document) {
        treebank::sets(document).iter().for_each(|set| self.add(set));
    }

    /// Adds the sets of another corpus.
    pub fn append(&mut self, other: Self) {
        self.sets.extend(other.sets);
        self.unusable_sets += other.unusable_sets;
        self.incomplete_references += other.incomplete_references;
    }

    /// The sets that were kept, shuffled.
    pub fn sets(&self) -> &[TripleSet] {
        &self.sets
    }

    pub(super) fn check_not_empty(&self) -> Result<(), Error> {
        if self.sets.is_empty() { Err(Error::EmptyCorpus) } else { Ok(()) }
    }

    /// How many sets were left out, for having one triple or no complete reference.
    pub fn unusable_sets(&self) -> usize {
        self.unusable_sets
    }

    /// How many references were left out, for omitting or repeating a triple.
    pub fn incomplete_references(&self) -> usize {
        self.incomplete_references
    }
}

impl FromIterator<TripleSet> for TripleCorpus {
    fn from_iter<I: IntoIterator<Item = TripleSet>>(sets: I) -> Self {
        let mut corpus = Self::new();
        sets.into_iter().for_each(|set| corpus.add(&set));
        corpus
    }
}

fn shuffled(set: &TripleSet, seed: u64) -> TripleSet {
    let mut places: Vec<usize> = (0..set.triples().len()).collect();
    places.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    rearranged(set, &places, set.complete_references())
}

/// With its triples in the order in which its first reference says them.
pub(super) fn in_reading_order(set: &TripleSet) -> TripleSet {
    let first = set.complete_references().next().unwrap_or_default();
    rearranged(set, &places_in(first), set.complete_references())
}

/// A set for each reference, with only that one, and in its order.
pub(super) fn in_each_order(set: &TripleSet) -> impl Iterator<Item = TripleSet> {
    set.complete_references().map(|reference| rearranged(set, &places_in(reference), [reference]))
}

fn places_in(reference: &[Vec<usize>]) -> Vec<usize> {
    let facts = reference.iter().flatten().enumerate();
    facts.sorted_by_key(|&(_, fact)| fact).map(|(place, _)| place).collect()
}

/// `places` has the new index of each triple.
fn rearranged<'a>(
    set: &TripleSet,
    places: &[usize],
    references: impl IntoIterator<Item = &'a [Vec<usize>]>,
) -> TripleSet {
    let placed = places.iter().zip(set.triples()).sorted_unstable();
    let mut new = TripleSet::new(placed.map(|(_, triple)| triple)).with_context(set.context());
    new = set.id().into_iter().fold(new, TripleSet::with_id);
    new = set.category().into_iter().fold(new, TripleSet::with_category);
    references.into_iter().fold(new, |new, groups| {
        new.with_reference(
            groups.iter().map(|group| group.iter().map(|&fact| places[fact]).collect::<Vec<_>>()),
        )
    })
}
