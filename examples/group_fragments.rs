//! Decides which fragments share a sentence, and prints a line of JSON for each document.

use std::path::PathBuf;
use std::process::ExitCode;

use sentplan::FragmentPlanner;
use sentplan_examples::{InputFlags, Output, WordingFlags, fragment_planner, write_plan};

/// Decides which fragments share a sentence, and prints a line of JSON for each document
#[derive(clap::Parser)]
struct Args {
    /// prose, keep-conj, split-conj or a model file [default: prose for English text, else split-conj]
    #[arg(long)]
    model: Option<PathBuf>,
    /// Above 0 makes sentences longer, and below 0 shorter
    #[arg(long, default_value_t = 0.0, allow_negative_numbers = true)]
    length: f32,
    /// The most fragments in one sentence
    #[arg(long, value_name = "N")]
    max_fragments: Option<usize>,
    /// Join neighbours only
    #[arg(long)]
    keep_order: bool,
    /// CoNLL with a fragment a block, or .txt with a fragment a line and blank lines between
    /// documents; - is standard input
    file: PathBuf,
    #[command(flatten)]
    wording: WordingFlags,
    #[command(flatten)]
    input: InputFlags,
}

fn main() -> ExitCode {
    sentplan_examples::run(group)
}

fn group(args: Args, output: &mut Output) -> anyhow::Result<()> {
    let planner = fragment_planner(args.model.as_deref())?;
    let planner = args.max_fragments.into_iter().fold(planner, FragmentPlanner::max_fragments);
    let planner =
        planner.length(args.length).keep_order(args.keep_order).fuser(args.wording.fuser());

    let mut skipped = args.input.tally();
    for (plan, number) in planner.plan_all(args.input.fragments(&args.file)?).zip(1..) {
        write_plan(output, skipped.unless_bad(plan, &args.file, number)?.as_ref())?;
    }
    Ok(())
}
