//! Prints table 3 of Chenal and Cheung (2016) for any treebank.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use sentplan::{
    Conjuncts, FragmentEvaluation, FragmentMethod, FragmentPlanner, FragmentTrainer, Splitter,
};
use sentplan_examples::{FragmentFeaturesFlag, InputFlags, Output, StyleFlag};

const DATASETS: [(&str, Conjuncts); 2] =
    [("KeepConj", Conjuncts::Keep), ("SplitConj", Conjuncts::Split)];
const METHODS: [(&str, FragmentMethod); 4] = [
    ("Single-link", FragmentMethod::Single),
    ("Complete-link", FragmentMethod::Complete),
    ("Average-link", FragmentMethod::Average),
    ("Iterative", FragmentMethod::Iterative),
];

/// Trains each linkage on both datasets, and scores it beside the baselines
#[derive(clap::Parser)]
struct Args {
    /// The treebank to learn the similarity from
    #[arg(long, value_name = "FILE")]
    train: PathBuf,
    /// The treebank to tune the thresholds on
    #[arg(long, value_name = "FILE")]
    dev: PathBuf,
    /// The treebank to score
    #[arg(long, value_name = "FILE")]
    test: PathBuf,
    /// What the models see of a pair
    #[arg(long, default_value = "full")]
    features: FragmentFeaturesFlag,
    /// How the scored fragments are worded
    #[arg(long, default_value = "sentence")]
    style: StyleFlag,
    #[command(flatten)]
    input: InputFlags,
}

fn main() -> ExitCode {
    sentplan_examples::run(evaluate)
}

fn evaluate(args: Args, output: &mut Output) -> anyhow::Result<()> {
    let mut skipped = args.input.tally();
    let progress = ProgressBar::new((DATASETS.len() * METHODS.len()) as u64)
        .with_style(ProgressStyle::with_template("{bar:32} {pos}/{len} {msg}")?)
        .with_finish(ProgressFinish::AndClear);
    for (dataset, conjuncts) in DATASETS {
        progress.set_message(format!("{dataset}: splitting"));
        let splitter = Splitter::new().conjuncts(conjuncts).style(args.style.into());
        let train = args.input.corpus_in_both_styles(&args.train, &splitter, &mut skipped)?;
        let dev = args.input.corpus_in_both_styles(&args.dev, &splitter, &mut skipped)?;
        let test = args.input.corpus(&args.test, &splitter, &mut skipped)?;

        let mut table = FragmentEvaluation::new(&test)?;
        for (name, method) in METHODS {
            progress.set_message(format!("{dataset}: {name}"));
            let trainer = FragmentTrainer::new().features(args.features.into()).method(method);
            table.add(name, &FragmentPlanner::new(trainer.fit(&train, &dev)?))?;
            progress.inc(1);
        }
        let (fragments, sentences) = (test.fragment_count(), test.sentence_count());
        writeln!(
            output,
            "{dataset}: {fragments} fragments from {sentences} sentences\n\n{table}\n"
        )?;
    }
    Ok(())
}
