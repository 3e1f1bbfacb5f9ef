//! Splits raw text or parsed sentences into fragments, and prints them as CoNLL-U.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use itertools::Either;
use sentplan::Fragment;
use sentplan::fragments::ConllWriter;
use sentplan_examples::{
    InputFlags, Output, SplitFlags, StyleFlag, holds_conll, is_conll, note, read_text,
};

/// Splits raw text or parsed sentences into fragments, and prints them as CoNLL-U
#[derive(clap::Parser)]
struct Args {
    #[command(flatten)]
    split: SplitFlags,
    /// How fragments are worded
    #[arg(long, default_value = "sentence")]
    style: StyleFlag,
    /// Raw .txt, CoNLL-U, CoNLL-X or CoreNLP files, or - for standard input
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// What the files hold [default: by extension]
    #[arg(long, value_name = "NAME")]
    format: Option<Format>,
    #[command(flatten)]
    input: InputFlags,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Txt,
    #[value(aliases = ["conll", "conllx"])]
    Conllu,
}

enum Input {
    Raw(String),
    Conll(String),
    /// A file of CoNLL, which is streamed.
    ConllFile,
}

fn main() -> ExitCode {
    sentplan_examples::run(split)
}

fn split(args: Args, output: &mut Output) -> anyhow::Result<()> {
    let splitter = args.input.limit(args.split.splitter().style(args.style.into()));
    let mut skipped = args.input.tally();
    let mut printer = Printer { writer: ConllWriter::new(output), fragments: 0 };
    let (mut document_number, mut sentences_before) = (0, 0);
    for path in &args.files {
        let documents = match read(path, args.format)? {
            Input::Raw(text) if text.trim().is_empty() => {
                note(format_args!("{}: the file has no sentences", path.display()));
                continue;
            }
            Input::Raw(text) => {
                document_number += 1;
                let splits = sentplan::split_with(&text, &splitter);
                let splits = skipped.unless_bad(splits, path, document_number)?;
                for (index, split) in splits.iter().flatten().enumerate() {
                    if index == 0 {
                        printer.document(document_number)?;
                    }
                    sentences_before += 1;
                    for fragment in split.fragments() {
                        printer.fragment(fragment, sentences_before)?;
                    }
                }
                continue;
            }
            Input::Conll(text) => Either::Left(args.input.treebank_in(text)),
            Input::ConllFile => Either::Right(args.input.treebank(path)?),
        };
        for document in documents {
            document_number += 1;
            let both = document.and_then(|whole| Ok((splitter.split(&whole)?, whole)));
            let Some((split, document)) = skipped.unless_bad(both, path, document_number)? else {
                continue;
            };

            printer.document(id_or_number(document.id(), document_number))?;
            for (fragment, provenance) in split.fragments().iter().zip(split.provenance()) {
                let index = provenance.sentence();
                let id = document.sentences()[index].id();
                printer.fragment(fragment, id_or_number(id, sentences_before + index + 1))?;
            }
            sentences_before += document.sentences().len();
        }
    }
    Ok(())
}

fn read(path: &Path, format: Option<Format>) -> anyhow::Result<Input> {
    if path == Path::new("-") {
        let text = read_text(path)?;
        let is_raw = format.map_or_else(|| !is_conll(&text), |format| format == Format::Txt);
        return Ok(if is_raw { Input::Raw(text) } else { Input::Conll(text) });
    }
    let is_txt = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
    let is_raw =
        format.map_or_else(|| is_txt && !holds_conll(path), |format| format == Format::Txt);
    Ok(if is_raw { Input::Raw(read_text(path)?) } else { Input::ConllFile })
}

/// Writes fragments, and numbers them so that each has a `sent_id` of its own.
struct Printer<'a> {
    writer: ConllWriter<&'a mut Output>,
    fragments: usize,
}

impl Printer<'_> {
    fn document(&mut self, id: impl Display) -> io::Result<()> {
        self.writer.write_comment("newdoc id", id)
    }

    fn fragment(&mut self, fragment: &Fragment, source: impl Display) -> io::Result<()> {
        self.fragments += 1;
        self.writer.write_comment("sent_id", self.fragments)?;
        self.writer.write_comment("source", source)?;
        self.writer.write_fragment(fragment)
    }
}

fn id_or_number(id: Option<&str>, number: usize) -> String {
    id.filter(|id| !id.is_empty()).map_or_else(|| number.to_string(), String::from)
}
