//! Splits parsed sentences into fragments, and prints them as CoNLL-U.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use sentplan::fragments::{ConllReader, ConllWriter};
use sentplan_examples::{Output, SplitFlags, StyleFlag};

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
}

fn main() -> ExitCode {
    sentplan_examples::run(split)
}

fn split(args: Args, output: &mut Output) -> anyhow::Result<()> {
    let splitter = args.split.splitter().style(args.style.into());
    let mut writer = ConllWriter::new(output);
    let (mut documents_before, mut sentences_before) = (0, 0);
    for path in &args.files {
        for document in ConllReader::open(path)?.documents() {
            let document = document?;
            let split = splitter.split(&document).with_context(|| path.display().to_string())?;

            writer.write_comment("newdoc id", id_or_number(document.id(), documents_before))?;
            for (fragment, provenance) in split.fragments().iter().zip(split.provenance()) {
                let index = provenance.sentence();
                let id = document.sentences()[index].id();
                writer.write_comment("source", id_or_number(id, sentences_before + index))?;
                writer.write_fragment(fragment)?;
            }
            documents_before += 1;
            sentences_before += document.sentences().len();
        }
    }
    Ok(())
}

fn id_or_number(id: Option<&str>, index: usize) -> String {
    id.filter(|id| !id.is_empty()).map_or_else(|| (index + 1).to_string(), String::from)
}
