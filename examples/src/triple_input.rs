//! Reads the triples that a program is given.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use sentplan::triples::{Layout, ReadErrorKind};
use sentplan::{Format, RecordMapping, TripleCorpus, TripleReader};

use crate::{DecimalMarkFlag, Skipped, configure, note, source};

/// The names that `--format` takes for triples. The last two say what the rows of a table are.
pub const TRIPLE_FORMATS: [&str; 13] = [
    "json", "jsonl", "ndjson", "jsonld", "txt", "md", "xml", "csv", "tsv", "nt", "ttl", "records",
    "triples",
];

/// The flags that say what the fields of records become.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Records and RDF")]
pub struct RecordFlags {
    /// The field or column that names a record [default: name, title or the like]
    #[arg(long, value_name = "FIELD", value_delimiter = ',')]
    named_by: Vec<String>,
    /// Fields to leave out
    #[arg(long, value_name = "FIELD", value_delimiter = ',')]
    skip: Vec<String>,
    /// Say a field under another name; may be repeated
    #[arg(long, value_name = "FIELD=NAME", value_parser = renaming)]
    rename: Vec<(String, String)>,
    /// What the records are, such as "order"
    #[arg(long, value_name = "NOUN")]
    record_kind: Option<String>,
    /// How to read a number such as 1,500 in a table [default: as its other numbers show]
    #[arg(long, value_name = "MARK")]
    decimal_mark: Option<DecimalMarkFlag>,
    /// The language of the labels to use
    #[arg(long, value_name = "TAG", default_value = "en")]
    language: String,
}

impl RecordFlags {
    /// Gives a reader the choices.
    pub fn apply<'a>(&self, reader: TripleReader<'a>) -> TripleReader<'a> {
        let mut mapping = self.record_kind.iter().fold(RecordMapping::new(), RecordMapping::kind);
        mapping = self.named_by.iter().fold(mapping, |mapping, field| mapping.named_by(field));
        mapping = self.skip.iter().fold(mapping, |mapping, field| mapping.skip(field));
        mapping = self.rename.iter().fold(mapping, |mapping, (old, new)| mapping.rename(old, new));
        let reader =
            self.decimal_mark.map(Into::into).into_iter().fold(reader, TripleReader::decimal_mark);
        reader.mapping(mapping).language(&self.language)
    }
}

fn renaming(text: &str) -> Result<(String, String), &'static str> {
    let (field, name) = text.split_once('=').ok_or("expected FIELD=NAME")?;
    Ok((field.into(), name.into()))
}

/// The limits that only readers of triples have.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Reading")]
pub struct TripleLimits {
    /// The largest XML, JSON, table or RDF file [default: 1 GiB]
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
    /// What the input holds [default: by its extension]; records and triples say what a table's rows are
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
    let layout = match name {
        Some("records") => Layout::Records,
        Some("triples") => Layout::Triples,
        name => return open_as(path, name.and_then(Format::from_extension)),
    };
    // Only the layout was named, so the file is CSV or TSV unless its extension is another table's.
    let extension = path.extension().and_then(|extension| extension.to_str());
    let has_rows =
        |format: &Format| matches!(format, Format::Json | Format::JsonLines | Format::Markdown);
    let format = extension.and_then(Format::from_extension).filter(has_rows);
    Ok(open_as(path, format.or(Some(Format::Csv)))?.layout(layout))
}

fn open_as(path: &Path, format: Option<Format>) -> anyhow::Result<TripleReader<'static>> {
    match (format, source::is_stdin(path)) {
        (Some(format), true) => Ok(TripleReader::new(source::stdin(), format)),
        (Some(format), false) => Ok(TripleReader::open_as(path, format)?),
        (None, true) => bail!("-: name the format with `--format`: {}", TRIPLE_FORMATS.join(", ")),
        (None, false) => TripleReader::open(path).map_err(|error| match error.kind() {
            ReadErrorKind::UnknownFormat => anyhow!("{error}, or name the format with `--format`"),
            _ => error.into(),
        }),
    }
}
