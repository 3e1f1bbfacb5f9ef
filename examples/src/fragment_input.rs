//! Reads the fragments that a program is given.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use sentplan::fragments::{Document, ReadError};
use sentplan::{
    ConllReader, Error, Fragment, FragmentCorpus, Splitter, Style, TextReader, TripleReader,
};

use crate::{Skipped, configure, note};

/// The fragments of each document of a file, read as they are needed.
pub type Documents = Box<dyn Iterator<Item = Result<Vec<Fragment>, Error>>>;

/// The flags that say how CoNLL and plain text are read.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct InputFlags {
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

    /// Reads a CoNLL file. The reader goes on after a fault, so that [`Skipped`] decides.
    ///
    /// # Errors
    /// If the file cannot be opened.
    pub fn treebank(
        &self,
        path: &Path,
    ) -> Result<impl Iterator<Item = Result<Document, Error>> + use<>, Error> {
        Ok(noting_if_empty(self.conll(path)?.keep_going(true).documents(), path))
    }

    /// As [`treebank`](Self::treebank), for CoNLL that has been read already.
    pub fn treebank_in(
        &self,
        text: String,
    ) -> impl Iterator<Item = Result<Document, Error>> + use<> {
        let reader = self.limit_conll(ConllReader::new(Cursor::new(text)));
        reader.keep_going(true).documents().map(|document| Ok(document?))
    }

    /// Opens a file or folder of triples.
    ///
    /// # Errors
    /// If it cannot be opened.
    pub fn triples(&self, path: &Path) -> Result<TripleReader<'static>, Error> {
        Ok(configure!(TripleReader::open(path)?, self => max_line_bytes))
    }

    /// Gives a splitter the limits.
    pub fn limit(&self, splitter: Splitter) -> Splitter {
        configure!(splitter, self => max_sentence_tokens, max_tree_depth)
    }

    /// Reads `.txt` as a fragment a line, with blank lines between documents, and any other file
    /// as CoNLL with a fragment a block.
    ///
    /// # Errors
    /// If the file cannot be opened.
    pub fn fragments(&self, path: &Path) -> Result<Documents, Error> {
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt")) {
            let reader = configure!(TextReader::open(path)?.keep_going(true), self =>
                max_line_bytes, max_sentence_tokens, max_document_sentences);
            return Ok(Box::new(noting_if_empty(reader, path)));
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
    ) -> Result<FragmentCorpus, Error> {
        let splitter = self.limit(splitter.clone());
        FragmentCorpus::read_with(self.conll(path)?, &splitter, |error| skipped.report(error))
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
    ) -> Result<FragmentCorpus, Error> {
        let mut corpus = FragmentCorpus::new();
        for style in [Style::Sentence, Style::Bare] {
            corpus.append(self.corpus(path, &splitter.clone().style(style), skipped)?);
        }
        Ok(corpus)
    }

    fn conll(&self, path: &Path) -> Result<ConllReader<File>, Error> {
        Ok(self.limit_conll(ConllReader::open(path)?))
    }

    fn limit_conll<R: Read>(&self, reader: ConllReader<R>) -> ConllReader<R> {
        configure!(reader, self => max_line_bytes, max_sentence_bytes, max_sentence_tokens,
            max_document_sentences, max_mention_depth)
    }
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
