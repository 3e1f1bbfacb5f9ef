//! Reads the fragments that a program is given.

use std::io::Read;
use std::path::Path;

use anyhow::{bail, ensure};
use itertools::Either;
use sentplan::fragments::{Document, ReadError, ReadErrorKind};
use sentplan::{
    ConllReader, Error, Fragment, FragmentCorpus, Splitter, Style, TextReader, TripleReader,
};

use crate::source::{self, has_extension, is_stdin};
use crate::triple_input::open_triples;
use crate::{Skipped, configure, holds_conll, note};

/// The names of plain text, and then of CoNLL, whose rows show which kind it is.
pub const FRAGMENT_FORMATS: [&str; 5] = ["txt", "conllu", "conllup", "conllx", "conll"];

/// The fragments of each document of a file, read as they are needed.
pub type Documents = Box<dyn Iterator<Item = Result<Vec<Fragment>, Error>>>;

/// The flags that say how CoNLL and plain text are read.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct InputFlags {
    /// What the input holds [default: by its extension and its first lines]
    #[arg(long, value_name = "NAME", value_parser = FRAGMENT_FORMATS)]
    pub format: Option<String>,
    /// Report each faulty document on stderr, and go on without it
    #[arg(long)]
    skip_bad: bool,
    /// The longest line [default: 64 MiB]
    #[arg(long, value_name = "N")]
    max_line_bytes: Option<usize>,
    /// The most text in a CoNLL sentence [default: 64 MiB]
    #[arg(long, value_name = "N")]
    max_sentence_bytes: Option<usize>,
    /// The most tokens in a sentence [default: 2000 with a tree, 100000 as text]
    #[arg(long, value_name = "N")]
    max_sentence_tokens: Option<usize>,
    /// The deepest tree [default: 500]
    #[arg(long, value_name = "N")]
    max_tree_depth: Option<usize>,
    /// The most sentences in a document [default: 1000000]
    #[arg(long, value_name = "N")]
    max_document_sentences: Option<usize>,
    /// The most mentions open at once [default: 100]
    #[arg(long, value_name = "N")]
    max_mention_depth: Option<usize>,
}

impl InputFlags {
    /// Starts the count of skipped documents.
    pub fn tally(&self) -> Skipped {
        Skipped::new(self.skip_bad)
    }

    /// Whether the input is plain text, and not CoNLL.
    ///
    /// # Errors
    /// If it must be read to tell, and cannot be.
    pub fn is_text(&self, path: &Path) -> anyhow::Result<bool> {
        Ok(match &self.format {
            Some(name) => name == "txt",
            None => (is_stdin(path) || has_extension(path, "txt")) && !holds_conll(path)?,
        })
    }

    /// Reads CoNLL. The reader goes on after a fault, so that [`Skipped`] decides.
    ///
    /// # Errors
    /// If the file cannot be opened, or neither its name nor its first row is that of CoNLL.
    pub fn treebank(
        &self,
        path: &Path,
    ) -> anyhow::Result<impl Iterator<Item = Result<Document, Error>> + use<>> {
        let documents = if is_stdin(path) {
            let reader = self.limit_conll(ConllReader::new(source::stdin()));
            Either::Left(reader.keep_going(true).documents())
        } else {
            Either::Right(self.limit_conll(ConllReader::open(path)?).keep_going(true).documents())
        };
        let mut documents = documents.peekable();
        let is_named = FRAGMENT_FORMATS.iter().any(|name| has_extension(path, name));
        let is_guess = self.format.is_none() && !is_named && !self.skip_bad;
        if let Some(Err(error)) = documents.peek().filter(|_| is_guess)
            && matches!(error.kind(), ReadErrorKind::UnknownLayout { .. })
        {
            bail!("{error}; if the file is plain text and not CoNLL, pass `--format txt`");
        }
        Ok(noting_if_empty(documents, path))
    }

    /// Opens a file or folder of triples. Standard input is text unless a format is named.
    ///
    /// # Errors
    /// If it cannot be opened.
    pub fn triples(&self, path: &Path) -> anyhow::Result<TripleReader<'static>> {
        let format = self.format.as_deref().or(is_stdin(path).then_some("txt"));
        Ok(configure!(open_triples(path, format)?, self => max_line_bytes))
    }

    /// Gives a splitter the limits.
    pub fn limit(&self, splitter: Splitter) -> Splitter {
        configure!(splitter, self => max_sentence_tokens, max_tree_depth)
    }

    /// Reads plain text as a fragment a line, with blank lines between documents, and CoNLL as a
    /// fragment a block.
    ///
    /// # Errors
    /// As for [`treebank`](Self::treebank).
    pub fn fragments(&self, path: &Path) -> anyhow::Result<Documents> {
        if self.is_text(path)? {
            return Ok(if is_stdin(path) {
                self.lines(TextReader::new(source::stdin()), path)
            } else {
                self.lines(TextReader::open(path)?, path)
            });
        }
        let whole = self.limit(Splitter::new().max_fragments(1));
        let documents = self.treebank(path)?;
        Ok(Box::new(documents.map(move |document| Ok(whole.split(&document?)?.into_fragments()))))
    }

    /// Splits a treebank.
    ///
    /// # Errors
    /// If the file cannot be read, or a faulty document is not to be skipped.
    pub fn corpus(
        &self,
        path: &Path,
        splitter: &Splitter,
        skipped: &mut Skipped,
    ) -> anyhow::Result<FragmentCorpus> {
        ensure!(self.format.as_deref() != Some("txt"), "a treebank is CoNLL, and not plain text");
        let (splitter, on_fault) = (self.limit(splitter.clone()), |error| skipped.report(error));
        source::hold(path)?;
        Ok(if is_stdin(path) {
            let reader = self.limit_conll(ConllReader::new(source::stdin()));
            FragmentCorpus::read_with(reader, &splitter, on_fault)?
        } else {
            let reader = self.limit_conll(ConllReader::open(path)?);
            FragmentCorpus::read_with(reader, &splitter, on_fault)?
        })
    }

    /// Splits a treebank once in each style, so that a model does not learn one style's habits.
    ///
    /// # Errors
    /// As for [`corpus`](Self::corpus).
    pub fn corpus_in_both_styles(
        &self,
        path: &Path,
        splitter: &Splitter,
        skipped: &mut Skipped,
    ) -> anyhow::Result<FragmentCorpus> {
        let mut corpus = FragmentCorpus::new();
        for style in [Style::Sentence, Style::Bare] {
            corpus.append(self.corpus(path, &splitter.clone().style(style), skipped)?);
        }
        Ok(corpus)
    }

    fn lines(&self, reader: TextReader<impl Read + 'static>, path: &Path) -> Documents {
        let reader = configure!(reader.keep_going(true), self =>
            max_line_bytes, max_sentence_tokens, max_document_sentences);
        Box::new(noting_if_empty(reader, path))
    }

    fn limit_conll<R: Read>(&self, reader: ConllReader<R>) -> ConllReader<R> {
        configure!(reader, self => max_line_bytes, max_sentence_bytes, max_sentence_tokens,
            max_document_sentences, max_mention_depth)
    }
}

/// The documents of a treebank whose id has one of the prefixes, or all if there are none.
///
/// # Errors
/// If the file cannot be read, or has a fault.
pub fn read_treebank(path: &Path, prefixes: &[String]) -> anyhow::Result<Vec<Document>> {
    let mut documents: Vec<Document> = if is_stdin(path) {
        ConllReader::new(source::stdin()).documents().collect::<Result<_, _>>()?
    } else {
        ConllReader::open(path)?.documents().collect::<Result<_, _>>()?
    };
    let is_wanted = |id: &str| prefixes.iter().any(|prefix| id.starts_with(prefix));
    documents.retain(|document| prefixes.is_empty() || is_wanted(document.id().unwrap_or("")));
    Ok(documents)
}

/// An empty file is valid, but more often a failed export.
fn noting_if_empty<T, I: Iterator<Item = Result<T, ReadError>>>(
    documents: I,
    path: &Path,
) -> impl Iterator<Item = Result<T, Error>> + use<T, I> {
    let mut documents = documents.peekable();
    if documents.peek().is_none() {
        note(format_args!("{}: the file has no sentences", path.display()));
    }
    documents.map(|document| Ok(document?))
}
