//! Splits raw text or parsed sentences into fragments, and prints them as CoNLL-U.

use std::fmt::Display;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use sentplan::Fragment;
use sentplan::fragments::ConllWriter;
use sentplan_examples::{InputFlags, Output, SplitFlags, StyleFlag, note, read_text};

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
    #[command(flatten)]
    input: InputFlags,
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
        if args.input.is_text(path)? {
            let text = read_text(path)?;
            if text.trim().is_empty() {
                note(format_args!("{}: the file has no sentences", path.display()));
                continue;
            }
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
        for document in args.input.treebank(path)? {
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
