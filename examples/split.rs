//! Splits parsed sentences into fragments, and prints them as CoNLL-U.

use std::path::PathBuf;
use std::process::ExitCode;

use sentplan::fragments::ConllWriter;
use sentplan_examples::{InputFlags, Output, SplitFlags, StyleFlag};

/// Splits parsed sentences into fragments, and prints them as CoNLL-U
#[derive(clap::Parser)]
struct Args {
    #[command(flatten)]
    split: SplitFlags,
    /// How fragments are worded
    #[arg(long, default_value = "sentence")]
    style: StyleFlag,
    /// CoNLL-U, CoNLL-X or CoreNLP files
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
    let mut writer = ConllWriter::new(output);
    let (mut document_number, mut sentences_before) = (0, 0);
    for path in &args.files {
        for document in args.input.treebank(path)? {
            document_number += 1;
            let both = document.and_then(|whole| Ok((splitter.split(&whole)?, whole)));
            let Some((split, document)) = skipped.unless_bad(both, path, document_number)? else {
                continue;
            };

            writer.write_comment("newdoc id", id_or_number(document.id(), document_number))?;
            for (fragment, provenance) in split.fragments().iter().zip(split.provenance()) {
                let index = provenance.sentence();
                let id = document.sentences()[index].id();
                writer.write_comment("source", id_or_number(id, sentences_before + index + 1))?;
                writer.write_fragment(fragment)?;
            }
            sentences_before += document.sentences().len();
        }
    }
    Ok(())
}

fn id_or_number(id: Option<&str>, number: usize) -> String {
    id.filter(|id| !id.is_empty()).map_or_else(|| number.to_string(), String::from)
}
