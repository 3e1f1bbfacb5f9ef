//! Scores a fragment model on a treebank in every way that it can be used.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use sentplan::{FragmentEvaluation, FragmentFeatures, Style};
use sentplan_examples::{InputFlags, Output, SplitFlags, fragment_planner};

/// Scores a fragment model on a treebank, with trees, as plain text and in reading order
#[derive(clap::Parser)]
struct Args {
    /// prose, keep-conj, split-conj or a model file
    #[arg(long)]
    model: PathBuf,
    #[command(flatten)]
    split: SplitFlags,
    /// The treebank, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    input: InputFlags,
}

fn main() -> ExitCode {
    sentplan_examples::run(score)
}

fn score(args: Args, output: &mut Output) -> anyhow::Result<()> {
    let planner = fragment_planner(Some(&args.model))?;
    let mut skipped = args.input.tally();
    let mut read =
        |style| args.input.corpus(&args.file, &args.split.splitter().style(style), &mut skipped);
    let sentences = read(Style::Sentence)?;
    if planner.model().is_some_and(|model| model.features() == FragmentFeatures::Prose) {
        // It reads words alone, and a shuffled document is no prose.
        return Ok(writeln!(output, "{}", planner.evaluate(&sentences)?)?);
    }
    let bare = read(Style::Bare)?;
    for (name, corpus) in [
        ("Sentence style", &sentences),
        ("Bare style", &bare),
        ("Plain text", &sentences.to_plain()),
    ] {
        let mut table = FragmentEvaluation::new(corpus)?;
        table.add("Model", &planner)?;
        table.add("All pairs", &planner.clone().all_pairs(true))?;
        writeln!(output, "{name}:\n\n{table}\n")?;
    }
    writeln!(output, "{}", planner.keep_order(true).evaluate(&sentences)?)?;
    Ok(())
}
