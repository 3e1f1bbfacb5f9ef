//! Decides which fragments share a sentence, and prints a line of JSON for each document.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use sentplan::{ConllReader, Fragment, FragmentModel, FragmentPlanner};
use sentplan_examples::Output;

/// Decides which fragments share a sentence, and prints a line of JSON for each document
#[derive(clap::Parser)]
struct Args {
    /// keep-conj, split-conj or a model file
    #[arg(long, default_value = "split-conj")]
    model: PathBuf,
    /// A CoNLL file with one fragment in each block
    file: PathBuf,
}

fn main() -> ExitCode {
    sentplan_examples::run(group)
}

fn group(args: Args, output: &mut Output) -> anyhow::Result<()> {
    let planner = match args.model.to_str() {
        Some("keep-conj") => FragmentPlanner::keep_conj(),
        Some("split-conj") => FragmentPlanner::split_conj(),
        _ => FragmentPlanner::new(FragmentModel::load(&args.model)?),
    };
    for document in ConllReader::open(&args.file)?.documents() {
        let fragments =
            Fragment::from_document(&document?).with_context(|| args.file.display().to_string())?;
        writeln!(output, "{}", serde_json::to_string(&planner.plan(&fragments)?)?)?;
    }
    Ok(())
}
