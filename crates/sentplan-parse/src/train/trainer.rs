//! The training loop.

use itertools::Itertools;
use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sentplan_syntax::Sentence;

use super::corpus::Corpus;
use super::evaluation::{self, Accuracy};
use super::optimizer::Optimizer;
use super::parameters::{Parameters, Shape};
use super::{example, gradient, lexicon, tables};
use crate::lemmatizer::Lemmatizer;
use crate::model::{BREAK_CLASSES, MAX_WORDS, Model};
use crate::network::Dropout;
use crate::tagset::Tagset;
use crate::vocabulary::Vocabulary;
use crate::{ModelError, Parser, format};

/// Learns a [`Parser`] from sentences with Universal Dependencies trees.
///
/// The same sentences, settings and seed give the same model, with one version of this library and
/// on one kind of processor.
///
/// ```
/// use sentplan_parse::Trainer;
/// use sentplan_syntax::{Sentence, Upos, Word};
///
/// let treebank = [Sentence::from_words([
///     Word::new("Otters").upos(Upos::Noun).depends_on(1, "nsubj"),
///     Word::new("swim").upos(Upos::Verb).root(),
/// ])?];
/// let parser = Trainer::new().epochs(20).fit(&treebank, &[], |_| {})?;
/// let parsed = parser.parse("Otters swim");
/// assert_eq!(parsed[0].tokens().next().and_then(|token| token.relation()), Some("nsubj"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Trainer {
    epochs: usize,
    seed: u64,
    fragments: Vec<Sentence>,
}

/// How far training has come.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The share of the work that is done, from 0 to 1.
    pub done: f32,
    /// The epoch, counted from 1.
    pub epoch: usize,
    /// At the end of an epoch, the accuracy on the dev sentences if there are any.
    pub dev: Option<Accuracy>,
    /// At the end of an epoch, the parser so far. Its confidences are not yet calibrated.
    pub checkpoint: Option<Parser>,
}

/// Why no parser was trained.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TrainError {
    /// No training sentence has from 1 to [`Parser::MAX_WORDS`] words.
    #[error("there are no sentences to train on")]
    NoSentences,
    /// A sentence lacks its tree or a part of speech.
    #[error("the sentence that starts with \"{start}\" lacks heads or UPOS tags")]
    #[non_exhaustive]
    Unannotated {
        /// Its first words.
        start: String,
    },
    /// A model file cannot hold what was learnt, such as a tag with a control character.
    #[error("the trained model cannot be stored")]
    Unstorable(#[source] ModelError),
}

impl Default for Trainer {
    fn default() -> Self {
        Self { epochs: 36, seed: 0, fragments: Vec::new() }
    }
}

impl Trainer {
    /// The settings of the built-in model.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the number of passes over the treebank. The default is 36.
    pub fn epochs(self, epochs: usize) -> Self {
        Self { epochs, ..self }
    }

    /// Seeds the first weights, the batches and the noise. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Adds trees that were derived from the treebank's, such as a splitter's fragments. Each epoch
    /// takes a sample of them, and they do not count towards the vocabulary.
    pub fn fragments(self, fragments: Vec<Sentence>) -> Self {
        Self { fragments, ..self }
    }

    /// Trains on one thread, and calls `report` after each batch.
    ///
    /// `train` should be in reading order, from which sentence breaks are learnt. `dev` is scored
    /// after each epoch and calibrates the confidences; it may be empty. Sentences of more than
    /// [`Parser::MAX_WORDS`] are left out.
    ///
    /// # Errors
    /// If there is nothing to train on, or a sentence lacks heads or UPOS tags.
    pub fn fit(
        &self,
        train: &[Sentence],
        dev: &[Sentence],
        mut report: impl FnMut(Progress),
    ) -> Result<Parser, TrainError> {
        train.iter().chain(dev).chain(&self.fragments).try_for_each(Self::check)?;
        let tagset = example::tagset(train);
        let [train, dev, fragments] = [train, dev, &self.fragments].map(|sentences| {
            let fitting = sentences.iter().filter(|sentence| sentence.tokens().len() <= MAX_WORDS);
            fitting.map(|sentence| tagset.example(sentence)).collect_vec()
        });
        if train.is_empty() {
            return Err(TrainError::NoSentences);
        }
        let mut entries = lexicon::entries();
        entries.retain(|entry| tagset.tags.iter().any(|tag| tag.xpos == entry.xpos));
        let vocabulary = tables::vocabulary(&train, &entries);
        let corpus = Corpus::new(&train, &fragments, &entries, &vocabulary, &tagset);

        let random = &mut ChaCha8Rng::seed_from_u64(self.seed);
        let lemmatizer = tables::lemmatizer(&train, &entries, &tagset);
        let mut model = untrained(vocabulary.clone(), tagset.clone(), lemmatizer, random);
        let (mut breaks, mut trees) =
            (Optimizer::new(model.breaks.clone()), Optimizer::new(model.trees.clone()));
        for epoch in 1..=self.epochs {
            let done = |batch: usize, batches: usize| {
                (epoch as f32 - 1.0 + (batch as f32 + 0.5) / batches as f32) / self.epochs as f32
            };
            // The smaller network needs half as many passes.
            let batches = if (self.epochs - epoch).is_multiple_of(2) {
                corpus.breaks(random)
            } else {
                Vec::new()
            };
            for (index, (batch, answers)) in batches.iter().enumerate() {
                let dropout = Dropout { rate: 0.2, seed: random.random() };
                gradient::of_breaks(&breaks.network, &mut breaks.gradient, batch, answers, dropout);
                breaks.step(done(index, batches.len()));
            }
            let batches = corpus.trees(random);
            for (index, (batch, answers)) in batches.iter().enumerate() {
                let dropout = Dropout { rate: 0.3, seed: random.random() };
                gradient::of_trees(&trees.network, &mut trees.gradient, batch, answers, dropout);
                trees.step(done(index, batches.len()));
                report(Progress {
                    done: done(index, batches.len()),
                    epoch,
                    dev: None,
                    checkpoint: None,
                });
            }
            (model.breaks, model.trees) = (breaks.network.clone(), trees.network.clone());
            let dev = evaluation::accuracy(&model, &dev);
            let checkpoint = Some(Parser { model: model.clone().into() });
            report(Progress { done: epoch as f32 / self.epochs as f32, epoch, dev, checkpoint });
        }
        evaluation::calibrate(&mut model, &dev);
        // Storing rounds the weights, and the result must equal what its file gives.
        Parser::from_bytes(&format::write(&model)).map_err(TrainError::Unstorable)
    }

    /// Whether [`fit`](Self::fit) takes the sentence, for a caller who knows where it came from.
    ///
    /// # Errors
    /// If it lacks heads or UPOS tags.
    pub fn check(sentence: &Sentence) -> Result<(), TrainError> {
        if sentence.is_parsed() && sentence.tokens().all(|token| token.upos().is_some()) {
            return Ok(());
        }
        let start = sentence.tokens().take(6).map(|token| token.form()).join(" ");
        Err(TrainError::Unannotated { start })
    }
}

/// A model with its tables, and with networks of the built-in sizes that have learnt nothing.
fn untrained(
    vocabulary: Vocabulary,
    tagset: Tagset,
    lemmatizer: Lemmatizer,
    random: &mut impl Rng,
) -> Model {
    let features = vocabulary.features.len();
    let breaks = Shape { features, embedding: 32, width: 48, layers: 2 }.tagger(BREAK_CLASSES);
    let trees = Shape { features, embedding: 96, width: 128, layers: 3 };
    let trees = trees.biaffine(96, tagset.tags.len(), tagset.labels.len());
    let (breaks, trees) = (breaks.randomized(random), trees.randomized(random));
    Model { vocabulary, tagset, lemmatizer, breaks, trees, temperature: 1.0 }
}
