//! Prints table 1 of Bayyarapu's paper for any corpus, with sentplan's own model beside it.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressIterator};
use sentplan::{
    PatternRule, TripleEvaluation, TripleFeatures, TripleMethod, TriplePlanner, TripleTrainer,
};
use sentplan_examples::{Output, TripleFlags};

/// Trains the paper's systems and sentplan's, and scores them beside the baselines
#[derive(clap::Parser)]
struct Args {
    /// A file or folder of grouped triples; may be repeated
    #[arg(long, value_name = "PATH", required = true)]
    train: Vec<PathBuf>,
    /// The same, to tune sentence length on
    #[arg(long, value_name = "PATH", requires = "test")]
    dev: Vec<PathBuf>,
    /// The same, to score. Without it, the training data is cross-validated
    #[arg(long, value_name = "PATH")]
    test: Vec<PathBuf>,
    /// The number of folds for cross-validation
    #[arg(long, value_name = "N", default_value_t = 5, conflicts_with = "test")]
    folds: usize,
    /// Score only the sentence breaks, given the order of each reference
    #[arg(long, requires = "test")]
    keep_order: bool,
    #[command(flatten)]
    input: TripleFlags,
}

fn main() -> ExitCode {
    sentplan_examples::run(evaluate)
}

fn evaluate(args: Args, output: &mut Output) -> anyhow::Result<()> {
    let mut skipped = args.input.tally();
    let mut read = |paths| args.input.corpus(paths, &mut skipped);
    let (train, dev, test) = (read(&args.train)?, read(&args.dev)?, read(&args.test)?);
    if args.keep_order {
        let mut table = TripleEvaluation::in_each_order(&test, &train)?;
        table.add("Built-in model", &TriplePlanner::default().keep_order(true))?;
        return Ok(writeln!(output, "{table}")?);
    }
    let paper = TripleTrainer::new().features(TripleFeatures::Paper);
    let systems = [
        ("GC", paper.clone().method(TripleMethod::GreedyCover)),
        ("HGP", paper.clone().use_context(false)),
        ("HGPC", paper),
        ("Full features", TripleTrainer::new()),
    ];

    let is_cross_validated = args.test.is_empty();
    let mut table =
        TripleEvaluation::new(if is_cross_validated { &train } else { &test })?.trained_on(&train);
    table.add("HC", &TriplePlanner::rules_only().rule(PatternRule::shared_slots(2)))?;
    for (name, trainer) in systems.iter().progress_with(ProgressBar::new(systems.len() as u64)) {
        if is_cross_validated {
            table.add_scores(name, trainer.cross_validate(&train, args.folds)?);
        } else {
            table.add(name, &TriplePlanner::new(trainer.fit(&train, &dev)?))?;
        }
    }
    table.add("Built-in model", &TriplePlanner::default())?;
    writeln!(output, "{table}")?;
    Ok(())
}
