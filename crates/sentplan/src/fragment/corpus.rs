//! Turns parsed text into fragments whose sentences are known.

use std::io::Read;
use std::path::Path;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use sentplan_cluster::Partition;
use sentplan_fragments::{
    ConllReader, Document, Fragment, Mention, Provenance, ReadErrorKind, Sentence, Splitter,
};

use crate::Error;

/// Documents of fragments whose sentences are known, to train or evaluate on.
///
/// Evaluation shuffles each document, since the order would give the answer away.
#[derive(Clone, Debug, Default)]
pub struct FragmentCorpus {
    pub(super) documents: Vec<LabelledDocument>,
}

#[derive(Clone, Debug)]
pub(super) struct LabelledDocument {
    pub(super) fragments: Vec<Fragment>,
    pub(super) gold: Partition,
    /// For each fragment, the entities whose mentions have their head in it.
    pub(super) entities: Vec<Vec<String>>,
    /// What a person wrote for the fragments.
    pub(super) text: Option<String>,
}

impl LabelledDocument {
    pub(super) fn shuffled(&self, seed: u64) -> Self {
        let mut order: Vec<usize> = (0..self.fragments.len()).collect();
        order.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        Self {
            fragments: order.iter().map(|&index| self.fragments[index].clone()).collect(),
            gold: Partition::from_labels(order.iter().map(|&index| self.gold.labels()[index])),
            entities: order.iter().map(|&index| self.entities[index].clone()).collect(),
            text: None,
        }
    }
}

struct LabelledFragment {
    fragment: Fragment,
    sentence: usize,
    entities: Vec<String>,
}

impl FragmentCorpus {
    /// An empty corpus.
    pub fn new() -> Self {
        Self::default()
    }

    /// Splits every document of a CoNLL file.
    ///
    /// # Errors
    /// If the file cannot be read, or a sentence cannot be split.
    pub fn read(path: impl AsRef<Path>, splitter: &Splitter) -> Result<Self, Error> {
        Self::read_with(ConllReader::open(path)?, splitter, Err)
    }

    /// Splits every document of a reader, and hands the error of each faulty one to `on_fault`.
    /// That returns `Ok` to go on without the document, or an error to stop.
    ///
    /// ```
    /// use sentplan::{ConllReader, FragmentCorpus, Splitter};
    ///
    /// let text = "# newdoc\n1\tRain\n\n# newdoc\n1\tSnow\t_\t_\t_\t_\t0\troot\t_\t_\n";
    /// let reader = ConllReader::new(text.as_bytes());
    /// let corpus = FragmentCorpus::read_with(reader, &Splitter::new(), |error| {
    ///     eprintln!("skipped: {error}");
    ///     Ok(())
    /// })?;
    /// assert_eq!(corpus.document_count(), 1);
    /// # Ok::<(), sentplan::Error>(())
    /// ```
    ///
    /// # Errors
    /// What `on_fault` returns, or a failure of the input itself, which leaves the rest unread.
    pub fn read_with(
        reader: ConllReader<impl Read>,
        splitter: &Splitter,
        mut on_fault: impl FnMut(Error) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let mut corpus = Self::new();
        for document in reader.keep_going(true).documents() {
            match document {
                Ok(document) => corpus.add_document(&document, splitter).or_else(&mut on_fault)?,
                Err(error) if matches!(error.kind(), ReadErrorKind::Io(_)) => {
                    return Err(error.into());
                }
                Err(error) => on_fault(error.into())?,
            }
        }
        Ok(corpus)
    }

    /// Splits a parsed document, and adds it with its own sentences as the answer.
    ///
    /// # Errors
    /// If a sentence cannot be split, or its coreference brackets do not match. The corpus is
    /// then unchanged.
    pub fn add_document(&mut self, document: &Document, splitter: &Splitter) -> Result<(), Error> {
        let mentions = document.sentences().iter().map(Sentence::mentions);
        let mentions = mentions.collect::<Result<Vec<_>, _>>()?;
        let split = splitter.split(document)?;
        let labelled =
            split.fragments().iter().zip(split.provenance()).map(|(fragment, origin)| {
                let entities = entities(origin, &mentions[origin.sentence()]);
                LabelledFragment {
                    fragment: fragment.clone(),
                    sentence: origin.sentence(),
                    entities,
                }
            });
        self.add(labelled.collect());
        Ok(())
    }

    /// Adds a document that is given as the fragments of each of its sentences.
    pub fn add_sentences<S>(&mut self, sentences: impl IntoIterator<Item = S>)
    where
        S: IntoIterator<Item = Fragment>,
    {
        let labelled = sentences.into_iter().enumerate().flat_map(|(sentence, fragments)| {
            let label =
                move |fragment| LabelledFragment { fragment, sentence, entities: Vec::new() };
            fragments.into_iter().map(label)
        });
        self.add(labelled.collect());
    }

    /// As [`add_sentences`](Self::add_sentences), with the text that a person wrote for them. From
    /// that, a prose model learns which constructions to choose.
    pub fn add_rewrite<S>(&mut self, sentences: impl IntoIterator<Item = S>, text: &str)
    where
        S: IntoIterator<Item = Fragment>,
    {
        self.add_sentences(sentences);
        if let Some(document) = self.documents.last_mut() {
            document.text = Some(text.into());
        }
    }

    /// Adds the documents of another corpus.
    pub fn append(&mut self, other: Self) {
        self.documents.extend(other.documents);
    }

    /// The same documents without tags or trees.
    #[must_use]
    pub fn to_plain(&self) -> Self {
        let plain = |document: &LabelledDocument| LabelledDocument {
            fragments: document.fragments.iter().map(Fragment::to_plain).collect(),
            ..document.clone()
        };
        Self { documents: self.documents.iter().map(plain).collect() }
    }

    /// The number of documents.
    pub fn document_count(&self) -> usize {
        self.documents.len()
    }

    /// The number of sentences in all documents.
    pub fn sentence_count(&self) -> usize {
        self.documents.iter().map(|document| document.gold.group_count()).sum()
    }

    /// The number of fragments in all documents.
    pub fn fragment_count(&self) -> usize {
        self.documents.iter().map(|document| document.fragments.len()).sum()
    }

    fn add(&mut self, labelled: Vec<LabelledFragment>) {
        let gold = Partition::from_labels(labelled.iter().map(|item| item.sentence));
        let (fragments, entities) =
            labelled.into_iter().map(|item| (item.fragment, item.entities)).unzip();
        self.documents.push(LabelledDocument { fragments, gold, entities, text: None });
    }
}

fn entities(origin: &Provenance, mentions: &[Mention]) -> Vec<String> {
    let is_held =
        |mention: &&Mention| mention.head().is_some() && origin.tokens().contains(&mention.head());
    mentions.iter().filter(is_held).map(|mention| mention.entity().into()).collect()
}
