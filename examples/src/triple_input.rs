//! Reads the triples that a program is given.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use sentplan::triples::ReadErrorKind;
use sentplan::{Format, TripleCorpus, TripleReader};

use crate::{Skipped, configure, note, source};

/// The names that `--format` takes for triples.
pub const TRIPLE_FORMATS: [&str; 8] = ["jsonl", "ndjson", "txt", "xml", "csv", "tsv", "nt", "ttl"];

/// The limits that only readers of triples have.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct TripleLimits {
    /// The largest XML, CSV or RDF file [default: 1 GiB]
    #[arg(long, value_name = "N")]
    max_document_bytes: Option<usize>,
    /// The deepest nesting of JSON, XML or Turtle [default: 256]
    #[arg(long, value_name = "N")]
    max_depth: Option<usize>,
    /// The most triples in a set [default: 1000000]
    #[arg(long, value_name = "N")]
    max_triples: Option<usize>,
}

impl TripleLimits {
    /// Gives a reader the limits.
    pub fn limit<'a>(&self, reader: TripleReader<'a>) -> TripleReader<'a> {
        configure!(reader, self => max_document_bytes, max_depth, max_triples)
    }
}

/// The flags that say how triples are read.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct TripleFlags {
    /// What the input holds [default: by its extension]
    #[arg(long, value_name = "NAME", value_parser = TRIPLE_FORMATS)]
    format: Option<String>,
    /// Report each faulty set or file on stderr, and go on without it
    #[arg(long)]
    skip_bad: bool,
    /// The longest line [default: 64 MiB]
    #[arg(long, value_name = "N")]
    max_line_bytes: Option<usize>,
    #[command(flatten)]
    limits: TripleLimits,
}

impl TripleFlags {
    /// Starts the count of skipped sets.
    pub fn tally(&self) -> Skipped {
        Skipped::new(self.skip_bad)
    }

    /// Opens a file, a folder or standard input.
    ///
    /// # Errors
    /// If it cannot be opened.
    pub fn open(&self, path: &Path) -> anyhow::Result<TripleReader<'static>> {
        let reader = open_triples(path, self.format.as_deref())?;
        Ok(self.limits.limit(configure!(reader, self => max_line_bytes)))
    }

    /// Reads files or folders as one corpus, and reports what it leaves out.
    ///
    /// # Errors
    /// If a file cannot be read, or a faulty set is not to be skipped.
    pub fn corpus(&self, paths: &[PathBuf], skipped: &mut Skipped) -> anyhow::Result<TripleCorpus> {
        let mut corpus = TripleCorpus::new();
        for path in paths {
            let part = TripleCorpus::read_with(self.open(path)?, |error| skipped.report(error))?;
            note(format_args!(
                "{}: {} sets; left out {} incomplete references, and {} sets with one triple or \
                 no complete reference",
                path.display(),
                part.sets().len(),
                part.incomplete_references(),
                part.unusable_sets()
            ));
            corpus.append(part);
        }
        Ok(corpus)
    }
}

/// Opens the input in the format of this name, or else of its extension.
pub(crate) fn open_triples(
    path: &Path,
    name: Option<&str>,
) -> anyhow::Result<TripleReader<'static>> {
    match (name.and_then(Format::from_extension), source::is_stdin(path)) {
        (Some(format), true) => Ok(TripleReader::new(source::stdin(), format)),
        (Some(format), false) => Ok(TripleReader::open_as(path, format)?),
        (None, true) => bail!("-: name the format with `--format`: {}", TRIPLE_FORMATS.join(", ")),
        (None, false) => TripleReader::open(path).map_err(|error| match error.kind() {
            ReadErrorKind::UnknownFormat => anyhow!("{error}, or name the format with `--format`"),
            _ => error.into(),
        }),
    }
}
